"""A game as one row of "my games"."""

from collections.abc import Sequence
from dataclasses import dataclass

from burgundy.game.names import ROUNDS
from burgundy.match.journey.stages import stage_with
from burgundy.tables.household import Household
from burgundy.tables.listing import DamagedTable, ListedSeat, ListedTable
from burgundy.tables.pad_game import PadGame, PadPlayer
from burgundy.web.api.links import pad_game_path, table_path
from burgundy.web.pages.labels import ago, seat_label
from burgundy.web.presenter.pad import pad_names
from burgundy.web.presenter.stage import stage_title
from burgundy.words import Words

_TAGGED_KINDS = ("practice", "imported")
_NO_SCORE = "–"


@dataclass(frozen=True)
class GameRow:
    """`links` are pages of the table, and `deeds` what its menu offers to do."""

    id: str
    url: str
    picture: str
    title: str
    status: str
    tone: str = ""
    details: Sequence[str] = ()
    links: tuple[str, ...] = ()
    deeds: tuple[str, ...] = ()
    my_seats: Sequence[tuple[int, str]] = ()
    """The number and name of each seat that the visitor could give up."""


def game_row(
    words: Words, game: ListedTable | PadGame | DamagedTable, household: Household
) -> GameRow:
    """The row for a game, in the visitor's language."""
    if isinstance(game, DamagedTable):
        title, status = words.say("pages.games.damaged"), words.say("pages.games.damaged.status")
        return GameRow(game.id, table_path(game.id), "ui-info", title, status, deeds=("remove",))
    if isinstance(game, PadGame):
        return _pad_row(words, game, household)
    status, tone = _outcome(words, game) if game.over else _turn(words, game)
    playing = [seat for seat in game.seats if seat.mine and not (seat.resigned or game.over)]
    farewell = "remove" if game.shared else "delete"
    return GameRow(
        id=game.id,
        url=f"/tables/{game.id}/replay" if game.kind == "imported" else f"/tables/{game.id}",
        picture=_picture(game),
        title=_title(words, game),
        status=status,
        tone=tone,
        details=[*_whose(words, game.seats, household), *_details(words, game)],
        links=("replay", "review") if game.over else (),
        deeds=("give_up", farewell) if playing else (farewell,),
        my_seats=[(seat.number, seat_label(words, seat)) for seat in playing],
    )


def _pad_row(words: Words, game: PadGame, household: Household) -> GameRow:
    names, totals = pad_names(game, words), [player.score.total for player in game.players]
    winners = [name for name, player in zip(names, game.players, strict=True) if player.won]
    if game.aaron:
        title = words.say("pages.games.solo", difficulty=words.difficulty(game.difficulty))
        status = words.say("pages.won" if winners else "pages.lost")
        totals.append(game.aaron.total)
    else:
        title = words.say("game.list.comma").join(names)
        status = words.say("pages.games.winner", name=words.all_of(winners))
    where, scores = words.say("pages.history.at_the_table"), " : ".join(map(str, totals))
    return GameRow(
        id=game.id,
        url=pad_game_path(game.id),
        picture="triple",
        title=title,
        status=status,
        tone="good" if winners else "",
        details=[
            *_whose(words, game.players, household),
            where,
            scores,
            *_edition_and_time(words, game),
        ],
        deeds=("delete",),
    )


def _whose(
    words: Words, seats: Sequence[ListedSeat | PadPlayer], household: Household
) -> list[str]:
    """A solo game's title names nobody, which will not do where there are several players."""
    player = household.find(seats[0].player_id)
    if player and len(seats) == 1 and len(household.players) > 1:
        return [player.name or words.say("players.nameless")]
    return []


def _picture(game: ListedTable) -> str:
    if len(game.seats) == 1:
        return "aaron"
    return "person" if sum(not seat.bot for seat in game.seats) > 1 else "bot"


def _title(words: Words, game: ListedTable) -> str:
    if len(game.seats) > 1:
        return words.say("game.list.comma").join(seat_label(words, seat) for seat in game.seats)
    if game.daily_date:
        return words.say("pages.games.daily", date=game.daily_date)
    if stage := stage_with(game.corrected_edition):
        return stage_title(stage, words)
    if game.kind == "tutorial":
        return words.say("pages.games.tutorial")
    return words.say("pages.games.solo", difficulty=words.difficulty(game.difficulty))


def _details(words: Words, game: ListedTable) -> list[str]:
    details = [words.say(f"pages.games.{game.kind}")] if game.kind in _TAGGED_KINDS else []
    if game.over:
        scores = [_NO_SCORE if seat.resigned else seat.score for seat in game.seats]
        scores.append(game.aaron_score)
        details.append(" : ".join(str(score) for score in scores if score is not None))
    else:
        details.append(words.say("game.round", round=ROUNDS[game.round]))
    return [*details, *_edition_and_time(words, game)]


def _edition_and_time(words: Words, game: ListedTable | PadGame) -> list[str]:
    edition = [words.corrected_edition(game.corrected_edition)] if game.corrected_edition else []
    return [*edition, ago(words, game.updated_at)]


def _turn(words: Words, game: ListedTable) -> tuple[str, str]:
    if game.my_turn:
        return words.say("pages.games.your_turn"), "urgent"
    mine = [seat for seat in game.seats if seat.mine]
    if mine and all(seat.resigned for seat in mine):
        return words.say("pages.games.left"), ""
    if any(seat.stand_in and not seat.resigned for seat in mine):
        return words.say("pages.games.stand_in"), "urgent"
    if game.to_move is None or game.seats[game.to_move].open:
        return words.say("pages.games.seats_open"), ""
    return words.say("pages.games.their_turn", name=seat_label(words, game.seats[game.to_move])), ""


def _outcome(words: Words, game: ListedTable) -> tuple[str, str]:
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
