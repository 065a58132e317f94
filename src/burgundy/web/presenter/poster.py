"""A result for the picture to post. static/poster/types.js describes it."""

from collections.abc import Mapping
from itertools import zip_longest

from burgundy.game.game import View
from burgundy.game.names import ROUNDS
from burgundy.match.names import seat_names
from burgundy.tables.pad_game import PadGame
from burgundy.tables.snapshot import SeatInfo, Snapshot
from burgundy.web.presenter.board import Json, present_owner
from burgundy.web.presenter.hosted import present
from burgundy.web.presenter.pad import pad_names, pad_verdict
from burgundy.web.presenter.puzzle import goal_text
from burgundy.words import Words

_BLANK: Json = {
    "rounds": [],
    "stars": [],
    "estate": None,
    "spoils": False,
    "text": None,
    "challenge": None,
}


def featured_seat(snapshot: Snapshot) -> SeatInfo:
    """Whose estate is shown: the viewer's best, or for a spectator the winner's."""
    return min(snapshot.seats, key=lambda seat: (not seat.mine, seat.rank or 0))


def present_poster(snapshot: Snapshot, shields: Mapping[int, str], words: Words) -> Json:
    """It is read by others, so a player without a name is "I", and not "you"."""
    seat, aaron = featured_seat(snapshot), snapshot.view.aaron
    names = seat_names(snapshot.seats, (), words)
    labels = list(names)
    if snapshot.my_seats == (seat.number,) and not seat.name:
        names[seat.number], labels[seat.number] = words.say("post.i"), words.say("post.me")
    table = present(snapshot, words, names)
    result = table["result"] or {"headline": "", "reason": "", "winners": []}
    standings = [
        _standing(
            labels[each.number],
            shields.get(each.number, f"seat-{each.number}"),
            None if each.resigned else table["players"][each.number]["score"]["total"],
            each.number in result["winners"],
        )
        for each in snapshot.seats
    ]
    if aaron:
        standings.append(_aaron(aaron.score.total, "aaron" in result["winners"], words))
    poster = _BLANK | {
        "headline": result["headline"],
        "reason": result["reason"],
        "caption": [*table["hosting"]["tags"], *filter(None, [snapshot.daily_date])],
        "celebrates": seat.number in result["winners"],
        "standings": standings,
        "estate": {"table": table, "owner": table["players"][seat.number]},
    }
    if aaron and snapshot.over and snapshot.kind != "puzzle":
        poster["rounds"] = _rounds(aaron.won_in_round or snapshot.view.round, bool(seat.won))
    stage = table["hosting"]["stage"]
    if stage and any(stars := [goal["earned"] for goal in stage["goals"]]):
        poster["stars"] = stars
    return poster


def tell_of_puzzle(poster: Json, snapshot: Snapshot, start: View, words: Words) -> None:
    """The points gained take the scores' place, by which a solved puzzle may look a lost game."""
    seat = featured_seat(snapshot).number
    owner = start.players[seat]
    # What was built or gained since would give the solution away.
    poster["estate"]["owner"] |= present_owner(start, owner, "", ())
    poster["estate"]["owner"]["animals"] = list(owner.animals)
    if puzzle := snapshot.puzzle and snapshot.puzzle.puzzle:
        gained = snapshot.view.players[seat].score.total - owner.score.total
        solver = poster["standings"][seat] | {"total": gained, "won": True}
        poster.update(reason=goal_text(puzzle, words), standings=[solver])
    else:
        poster.update(reason=words.say("post.own_turn"), standings=[])


def present_pad_poster(game: PadGame, words: Words) -> Json:
    """The pad keeps sums only, so it has no estate to show."""
    names = pad_names(game, words)
    winners = [name for name, player in zip(names, game.players, strict=True) if player.won]
    standings = [
        _standing(names[seat], f"seat-{seat}", player.score.total, player.won)
        for seat, player in enumerate(game.players)
    ]
    caption = [words.say("pages.history.at_the_table")]
    if game.aaron:
        ending = "victory" if winners else "defeat"
        standings.append(_aaron(game.aaron.total, not winners, words))
        caption.append(words.difficulty(game.difficulty))
    else:
        ending = "shared" if len(winners) > 1 else "named"
    return _BLANK | {
        "headline": words.say(f"table.result.{ending}", name="".join(winners)),
        "reason": pad_verdict(game, words),
        "caption": caption,
        "celebrates": bool(winners),
        "standings": standings,
        "rounds": _rounds(game.round, bool(winners)) if game.aaron else [],
    }


def _standing(name: str, picture: str, total: int | None, won: bool) -> Json:
    return {"name": name, "picture": picture, "total": total, "won": won}


def _aaron(total: int, won: bool, words: Words) -> Json:
    return _standing(words.say("game.aaron"), "aaron", total, won)


def _rounds(last: str, won: bool) -> list[Json]:
    fates = ["survived"] * ROUNDS.index(last) + ["survived" if won else "fell"]
    return [
        {"name": name, "fate": fate}
        for name, fate in zip_longest(ROUNDS, fates, fillvalue="unplayed")
    ]
