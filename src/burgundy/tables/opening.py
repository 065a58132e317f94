"""Open new tables: ordinary ones, the daily deal, the tutorial and rematches."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from sqlalchemy import Connection

from burgundy.game.edition.edition import Edition
from burgundy.game.errors import excerpt
from burgundy.game.game import Game
from burgundy.game.options import Options
from burgundy.game.plain_text import player_name
from burgundy.game.record import marks
from burgundy.game.record.marks import Mark
from burgundy.match.progress import Progress
from burgundy.tables.daily import daily_seed, daily_try, require_today
from burgundy.tables.errors import Conflict, Invalid, NotFound, NotYours, Unavailable
from burgundy.tables.keys import hashed, new_secret, new_seed, new_table_id
from burgundy.tables.playing import finished_table
from burgundy.tables.service import TableService
from burgundy.tables.storage.schema import daily_tries
from burgundy.tables.table import Kind, Seat, SeatPlan, Table, Who

MOST_SEATS = 4
KEPT_PLAYING = Mark(marks.PRACTICE, detail="keep-playing")
"""Stands for the plain practice mark where `play_on` was not the player's own option."""

_PRACTICE_MARKS = (Mark(marks.PRACTICE), Mark(marks.FREE_UNDO))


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
    if not 1 <= len(seats) <= MOST_SEATS:
        raise Invalid("seat_count", count=len(seats), limit=MOST_SEATS)
    game = Game(
        len(seats),
        new_seed() if seed is None else seed,
        edition=edition or service.edition,
        options=options,
    )
    opened = lay_table(
        service,
        visitor,
        seats,
        Progress.start(game),
        kind="practice" if practice else "game",
        chosen_seed=seed is not None,
        open_hands=open_hands,
    )
    table = replace(
        opened.table,
        shared=shared or opened.table.shared,
        hints_allowed=opened.table.hints_allowed if hints is None else hints,
    )
    service.store.add(table)
    return Opened(table, opened.tokens)


def open_daily(service: TableService, visitor: str, name: str | None, day: date) -> Opened:
    """Begin or resume the daily deal of the player's date. Every later try is practice."""
    require_today(day)
    first_try = daily_try(service, visitor, day)
    if first_try and (begun := _unfinished(service, first_try)):
        return Opened(begun)
    deal = Progress.start(Game(1, daily_seed(day), edition=Edition.standard()))
    kind: Kind = "practice" if first_try else "daily"
    opened = lay_table(service, visitor, [SeatPlan(name)], deal, kind=kind)
    table = as_daily(opened.table, day.isoformat())

    def claim_first_try(connection: Connection) -> None:
        row = {"visitor_id": visitor, "day": table.daily_date, "table_id": table.id}
        claim = service.database.insert_if_new(daily_tries).values(**row, created_at=time.time())
        if not connection.scalar(claim.returning(daily_tries.c.table_id)):
            raise Conflict("table_busy")

    try:
        service.store.add(table, also=None if first_try else claim_first_try)
    except Conflict:  # Two taps at once: the other one's table is the try.
        return open_daily(service, visitor, name, day)
    return Opened(table, opened.tokens)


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
    game = Game(1, seed, edition=Edition.standard(), options=options)
    deal = Progress.start(game).after(moves)
    opened = lay_table(service, visitor, [SeatPlan(name)], deal, kind="tutorial")
    service.store.add(opened.table)
    return opened


def rematch(service: TableService, table_id: str, who: Who) -> Opened:
    """Deal afresh for the same people, with the next seat starting.

    Everyone at a shared table is sent to the same rematch, where their tokens still work.
    """
    while True:
        table = finished_table(service, table_id)
        if not (table.seats_of(who) or table.created_by(who)):
            raise NotYours("only_watching")
        if table.rematch_id and table.shared:
            return Opened(service.store.load(table.rematch_id))
        if table.rematch_id and (begun := _unfinished(service, table.rematch_id)):
            return Opened(begun)
        sequel = _sequel(service, table)
        if service.store.save(table, replace(table, rematch_id=sequel.id), sequel):
            return Opened(sequel)


def lay_table(
    service: TableService,
    visitor: str,
    plans: Sequence[SeatPlan],
    progress: Progress,
    *,
    kind: Kind,
    chosen_seed: bool = True,
    open_hands: bool = False,
) -> Opened:
    """Check the seats and make a table of them, not yet stored."""
    tokens = {number: new_secret() for number, plan in enumerate(plans) if _is_own(plan)}
    seats = tuple(
        Seat(
            number,
            name=checked_name(plan.name),
            bot=plan.bot,
            visitor_id=visitor if number in tokens else None,
            token_hash=hashed(tokens[number]) if number in tokens else None,
        )
        for number, plan in enumerate(plans)
    )
    for plan in plans:
        _check_plan(service, plan, kind)
    shared = any(seat.open for seat in seats)
    table = Table(
        id=new_table_id(),
        kind=kind,
        creator_id=visitor,
        seats=seats,
        progress=progress,
        shared=shared,
        invite=new_secret() if shared else None,
        open_hands=open_hands and len(tokens) > 1,
        hints_allowed=sum(seat.bot is None for seat in seats) <= 1,
    )
    return Opened(replace(table, marks=_first_marks(table, chosen_seed)), tokens)


def as_daily(table: Table, day: str) -> Table:
    """Say on a table which day's deal it is."""
    return replace(table, daily_date=day, marks=(*table.marks, Mark(marks.DAILY, detail=day)))


def checked_name(name: str | None) -> str | None:
    """Trim a name, or refuse it. A seat needs none."""
    return player_name(name) if name and name.strip() else None


def require_bot(service: TableService, bot: str) -> None:
    """Refuse a bot that is not on offer, or for which there is no time now."""
    if bot not in service.bot_names:
        raise Invalid("bot_not_offered", bot=excerpt(bot), bots=", ".join(service.bot_names))
    if service.bot_turns.lane_for(bot).full:
        raise Unavailable("ai_busy")


def _is_own(plan: SeatPlan) -> bool:
    return plan.bot is None and not plan.open


def _check_plan(service: TableService, plan: SeatPlan, kind: Kind) -> None:
    if plan.open and plan.bot is not None:
        raise Invalid("seat_open_and_bot")
    if plan.open and kind == "practice":
        raise Invalid("practice_by_link")
    if plan.bot is not None and kind != "imported":
        require_bot(service, plan.bot)


def _first_marks(table: Table, chosen_seed: bool) -> tuple[Mark, ...]:
    return (
        *([Mark(marks.CHOSEN_SEED)] if chosen_seed else ()),
        *(_PRACTICE_MARKS if table.practice else ()),
        *([Mark(marks.OPEN_HANDS)] if table.open_hands else ()),
    )


def _unfinished(service: TableService, table_id: str) -> Table | None:
    try:
        table = service.store.load(table_id)
    except NotFound:
        return None
    return None if table.over else table


def _sequel(service: TableService, table: Table) -> Table:
    seats = tuple(
        replace(
            seat,
            number=number,
            bot=seat.bot and (seat.bot if seat.bot in service.bot_names else service.bots.stand_in),
            stand_in=None,
            resigned=False,
            bot_seed=new_seed(),
        )
        for number, seat in enumerate((*table.seats[1:], table.seats[0]))
    )
    game = Game(len(seats), new_seed(), edition=table.game.edition, options=_next_options(table))
    sequel = Table(
        id=new_table_id(),
        kind="practice" if _practice_by_choice(table) else "game",
        creator_id=table.creator_id,
        seats=seats,
        progress=Progress.start(game),
        shared=table.shared,
        invite=table.invite,
        open_hands=table.open_hands,
        hints_allowed=table.hints_allowed,
    )
    return replace(sequel, marks=_first_marks(sequel, chosen_seed=False))


def _practice_by_choice(table: Table) -> bool:
    """Whether practice was an option of the game, and not the price of a second try."""
    return table.kind == "practice" and not (table.source_id or table.daily_date)


def _next_options(table: Table) -> Options:
    """Keep every option that a player chose. A head start moves with its player."""
    options = table.game.options
    if KEPT_PLAYING in table.marks:
        options = replace(options, play_on=False)
    starts = [options.head_start(seat.number) for seat in table.seats]
    return replace(options, head_starts=(*starts[1:], starts[0]))
