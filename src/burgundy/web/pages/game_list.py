"""A game as one row of "my games"."""

from dataclasses import dataclass

from burgundy.game.names import ROUNDS
from burgundy.tables.listing import Listed
from burgundy.web.pages.labels import ago, seat_label
from burgundy.words import Words

_TAGGED_KINDS = ("practice", "imported")


@dataclass(frozen=True)
class GameRow:
    """`links` are pages of the table, and `deeds` what its menu offers to do."""

    id: str
    url: str
    picture: str
    title: str
    status: str
    tone: str
    details: list[str]
    links: tuple[str, ...]
    deeds: tuple[str, ...]


def game_row(words: Words, game: Listed) -> GameRow:
    """The row for a game, in the visitor's language."""
    status, tone = _outcome(words, game) if game.over else _turn(words, game)
    can_give_up = not game.over and any(seat.mine and not seat.resigned for seat in game.seats)
    farewell = "remove" if game.shared else "delete"
    return GameRow(
        id=game.id,
        url=f"/tables/{game.id}/replay" if game.kind == "imported" else f"/tables/{game.id}",
        picture=_picture(game),
        title=_title(words, game),
        status=status,
        tone=tone,
        details=_details(words, game),
        links=("replay", "review") if game.over else (),
        deeds=("give_up", farewell) if can_give_up else (farewell,),
    )


def _picture(game: Listed) -> str:
    if len(game.seats) == 1:
        return "aaron"
    return "person" if sum(not seat.bot for seat in game.seats) > 1 else "bot"


def _title(words: Words, game: Listed) -> str:
    if len(game.seats) > 1:
        return words.say("game.list.comma").join(seat_label(words, seat) for seat in game.seats)
    if game.kind == "daily":
        return words.say("pages.games.daily", date=game.daily_date)
    if game.kind == "tutorial":
        return words.say("pages.games.tutorial")
    return words.say("pages.games.solo", difficulty=words.difficulty(game.difficulty))


def _details(words: Words, game: Listed) -> list[str]:
    details = [words.say(f"pages.games.{game.kind}")] if game.kind in _TAGGED_KINDS else []
    if game.over:
        scores = [seat.score for seat in game.seats] + [game.aaron_score]
        details.append(" : ".join(str(score) for score in scores if score is not None))
    else:
        details.append(words.say("game.round", round=ROUNDS[game.round]))
    return [*details, ago(words, game.updated_at)]


def _turn(words: Words, game: Listed) -> tuple[str, str]:
    if game.my_turn:
        return words.say("pages.games.your_turn"), "urgent"
    if game.to_move is None or game.seats[game.to_move].open:
        return words.say("pages.games.seats_open"), ""
    return words.say("pages.games.their_turn", name=seat_label(words, game.seats[game.to_move])), ""


def _outcome(words: Words, game: Listed) -> tuple[str, str]:
    mine = [seat for seat in game.seats if seat.mine]
    winners = [seat for seat in game.seats if seat.won]
    if mine and all(seat.resigned for seat in mine):
        return words.say("pages.gave_up"), ""
    if len(mine) == 1 and game.kind != "imported":
        return (words.say("pages.won"), "good") if mine[0].won else (words.say("pages.lost"), "")
    if not winners:
        return words.say("pages.games.ended"), ""
    names = words.all_of(seat_label(words, seat) for seat in winners)
    return words.say("pages.games.winner", name=names), "good"
