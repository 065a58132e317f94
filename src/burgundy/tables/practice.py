"""Tables that begin from a record: imported ones, and practice on a finished table's deal."""

from dataclasses import replace

from burgundy.game.game import Game
from burgundy.game.options import Options
from burgundy.game.record import marks
from burgundy.game.record.marks import Mark
from burgundy.game.record.reader import parse_record
from burgundy.match.progress import Progress
from burgundy.tables.errors import Invalid
from burgundy.tables.opening import KEPT_PLAYING, Opened, as_daily, lay_table
from burgundy.tables.playing import finished_table
from burgundy.tables.service import TableService
from burgundy.tables.snapshot import stopped_early
from burgundy.tables.table import Ending, SeatPlan, Table, Who

_GAVE_UP = (marks.RESIGNED, marks.FORFEIT)


def import_record(service: TableService, visitor: str, content: str | bytes) -> Opened:
    """Keep a record as a finished table, to replay, review or play on from."""
    record = parse_record(content)
    game = Game(
        record.setup.players,
        record.setup.seed,
        edition=record.setup.edition,
        options=record.setup.options,
    )
    plans = [SeatPlan(seat.name, seat.bot) for seat in record.seats]
    progress = Progress.start(game).after(record.moves)
    table = lay_table(service, visitor, plans, progress, kind="imported").table
    gave_up = {mark.seat for mark in record.marks if mark.kind in _GAVE_UP}
    seats = tuple(replace(seat, resigned=seat.number in gave_up) for seat in table.seats)
    ended: Ending = "imported"
    if progress.game.over:
        ended = "played"
    elif gave_up:
        ended = "resigned"
    all_marks = record.marks if record.has_mark(marks.CHOSEN_SEED) else record.marks + table.marks
    table = replace(table, seats=seats, marks=all_marks, ended=ended)
    service.store.add(table)
    return Opened(table)


def try_again(service: TableService, table_id: str, visitor: str) -> Opened:
    """Practise a finished table's deal from its start."""
    return play_from(service, table_id, visitor, 0)


def play_from(
    service: TableService, table_id: str, visitor: str, move_count: int, seat: int | None = None
) -> Opened:
    """Practise from a finished table's first moves, in `seat` or else in one's own seats."""
    source = finished_table(service, table_id)
    playable = len(source.game.moves) - source.game.over
    if not 0 <= move_count <= playable:
        raise Invalid("no_such_move", limit=playable)
    if seat is not None and not 0 <= seat < len(source.seats):
        raise Invalid("no_such_seat", seat=seat)
    progress = _replay(source, source.game.options, move_count)
    opened = _practice(service, source, visitor, progress, seat)
    if KEPT_PLAYING in source.marks:
        opened = _as_kept_playing(opened)
    service.store.add(opened.table)
    return opened


def keep_playing(service: TableService, table_id: str, visitor: str) -> Opened:
    """Play a lost solo game on to round E, as practice. It stays a loss."""
    source = finished_table(service, table_id)
    if not stopped_early(source):
        raise Invalid("nothing_left_to_play")
    options = source.game.options
    progress = _replay(source, replace(options, play_on=True), len(source.game.moves))
    opened = _practice(service, source, visitor, progress, seat=0)
    if not options.play_on or KEPT_PLAYING in source.marks:
        opened = _as_kept_playing(opened)
    service.store.add(opened.table)
    return opened


def _replay(source: Table, options: Options, move_count: int) -> Progress:
    game = source.game
    deal = Game(game.players, game.seed, edition=game.edition, options=options)
    return Progress.start(deal).after(game.moves[:move_count])


def _practice(
    service: TableService, source: Table, visitor: str, progress: Progress, seat: int | None
) -> Opened:
    own = [each.number for each in source.seats_of(Who(visitor))] or [progress.game.to_move or 0]
    if seat is not None:
        own = [seat]
    plans = [
        SeatPlan(each.name)
        if each.number in own
        else SeatPlan(
            each.name, each.bot if each.bot in service.bot_names else service.bots.stand_in
        )
        for each in source.seats
    ]
    opened = lay_table(
        service, visitor, plans, progress, kind="practice", open_hands=source.open_hands
    )
    table = replace(opened.table, source_id=source.id, hints_allowed=True)
    return Opened(as_daily(table, source.daily_date) if source.daily_date else table, opened.tokens)


def _as_kept_playing(opened: Opened) -> Opened:
    plain = Mark(marks.PRACTICE)
    changed = tuple(KEPT_PLAYING if mark == plain else mark for mark in opened.table.marks)
    return Opened(replace(opened.table, marks=changed), opened.tokens)
