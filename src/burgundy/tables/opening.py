"""Open new tables: ordinary ones and the tutorial."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from burgundy.engine.state import MAX_PLAYERS
from burgundy.game.edition.edition import Edition
from burgundy.game.errors import excerpt
from burgundy.game.options import Options
from burgundy.game.plain_text import player_name
from burgundy.game.setup import Setup
from burgundy.match.match import STAND_IN, Match, MatchSeat
from burgundy.tables.errors import Damaged, Invalid, NotFound, Unavailable
from burgundy.tables.household import Player
from burgundy.tables.keys import hashed, new_secret
from burgundy.tables.players import seat_players
from burgundy.tables.service import TableService
from burgundy.tables.storage import errands
from burgundy.tables.table import Kind, Owner, SeatPlan, Table

PUZZLE_TABLES_KEPT = 20


@dataclass(frozen=True)
class Opened:
    """A table, and the tokens of the seats that were made just now. Only hashes are kept."""

    table: Table
    tokens: dict[int, str] = field(default_factory=dict, repr=False)


def open_table(
    service: TableService,
    visitor: str,
    seats: Sequence[SeatPlan],
    *,
    seed: int | None = None,
    options: Options | None = None,
    edition: Edition | None = None,
    hints: bool | None = None,
    open_hands: bool = False,
    practice: bool = False,
    shared: bool = False,
) -> Opened:
    """Deal a game. `shared` says that its tokens may be passed on to other people."""
    if not 1 <= len(seats) <= MAX_PLAYERS:
        raise Invalid("seat_count", count=len(seats), limit=MAX_PLAYERS)
    by_link = any(plan.open for plan in seats)
    if practice and by_link:
        raise Invalid("practice_by_link")
    match = Match.deal(
        Setup.new(len(seats), seed, edition or service.edition, options),
        [_checked_seat(service, plan) for plan in seats],
        chosen_seed=seed is not None,
        practice=practice,
        open_hands=open_hands,
    )
    return host_match(
        service,
        visitor,
        match,
        "practice" if practice else "game",
        shared=shared or by_link,
        invite=new_secret() if by_link else None,
        hints_allowed=match.hints_by_default if hints is None else hints,
    )


def open_tutorial(
    service: TableService,
    visitor: str,
    name: str | None,
    *,
    seed: int,
    options: Options | None = None,
    moves: Iterable[str] = (),
) -> Opened:
    """Deal the tutorial's solo game, with its first moves already made."""
    setup, seat = Setup.new(1, seed, options=options), MatchSeat(checked_name(name))
    match = Match.deal(setup, [seat], chosen_seed=True, practice=True)
    return host_match(service, visitor, match.after(moves), "tutorial")


def host_match(
    service: TableService,
    visitor: str,
    match: Match,
    kind: Kind,
    *,
    players: Sequence[str | None] | None = None,
    **details: Any,
) -> Opened:
    """Store a match as a new table. Its people's seats are the visitor's.

    `players` has a player's id for each of those seats. Without it, they go by their names.
    """
    people = [number for number, seat in enumerate(match.seats) if not (seat.bot or seat.open)]
    tokens = {seat: new_secret() for seat in people}
    with service.database.writing():
        if players is None:
            players = seat_players(service, visitor, [match.seats[seat].name for seat in people])
        owners = {
            seat: Owner(visitor, hashed(tokens[seat]), player_id=player)
            for seat, player in zip(people, players, strict=True)
        }
        by_seat = tuple(map(owners.get, range(len(match.seats))))
        table = Table(kind, visitor, match, by_seat, **details).listed(visitor)
        service.store.add(table)
        if kind == "puzzle":
            errands.delete_old_puzzles(service.database, visitor, PUZZLE_TABLES_KEPT)
    return Opened(table, tokens)


def table_in_play(service: TableService, player: Player, errand: str) -> Table | None:
    """The unfinished table that a player opened for an errand."""
    table_id = errands.latest_in_play(service.database, player, errand)
    return unfinished_table(service, table_id) if table_id else None


def unfinished_table(service: TableService, table_id: str) -> Table | None:
    """A table that is still there, and still in play."""
    try:
        table = service.store.load(table_id)
    except (NotFound, Damaged):
        return None
    return None if table.over else table


def checked_name(name: str | None) -> str | None:
    """Trim a name, or refuse it. A seat needs none."""
    return player_name(name) if name and name.strip() else None


def require_bot(service: TableService, bot: str) -> None:
    """Refuse a bot that is not on offer, that cannot play, or for which there is no time now."""
    if bot not in service.bot_names:
        raise Invalid("bot_not_offered", bot=excerpt(bot), bots=", ".join(service.bot_names))
    service.bots.check()
    if service.host.is_full(service.bots.lane_for(bot)):
        raise Unavailable("ai_busy")


def offered_bot(service: TableService, bot: str | None) -> str:
    """This bot if it is on offer, and else the usual stand-in."""
    return bot if bot and bot in service.bot_names else STAND_IN


def _checked_seat(service: TableService, plan: SeatPlan) -> MatchSeat:
    name = checked_name(plan.name)
    if plan.bot is not None:
        if plan.open:
            raise Invalid("seat_open_and_bot")
        require_bot(service, plan.bot)
    return MatchSeat(name, plan.bot, open=plan.open)
