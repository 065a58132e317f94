"""Look at a table, move, undo and ask for a hint."""

from burgundy.game.game import Game, View
from burgundy.game.record import marks
from burgundy.game.record.record import Record
from burgundy.tables.errors import Conflict, Invalid, NoSeat, NotYours
from burgundy.tables.service import TableService
from burgundy.tables.snapshot import Snapshot
from burgundy.tables.storage.store import Edit
from burgundy.tables.table import Table, Who


def seen_by(service: TableService, table: Table, who: Who, log_from: int = 0) -> Snapshot:
    """Filter a table for one viewer."""
    return Snapshot(table, who, service.limits.idle_time, log_from)


def look(service: TableService, table_id: str, who: Who, log_from: int = 0) -> Snapshot:
    """Show a table as it is now."""
    return seen_by(service, service.store.load(table_id), who, log_from)


def move(service: TableService, table_id: str, who: Who, notation: str, version: int) -> Snapshot:
    """Play a move in answer to `version`. It is on disk before this returns."""
    return seen_by(
        service, service.store.change(table_id, moving(service, who, notation, version)), who
    )


def undo(service: TableService, table_id: str, who: Who, version: int) -> Snapshot:
    """Take back the draft's last move; in practice, one's last move and all that followed."""
    return seen_by(service, service.store.change(table_id, undoing(service, who, version)), who)


def moving(service: TableService, who: Who, notation: str, version: int) -> Edit:
    """What `move` does to a table."""

    def play(table: Table) -> Table:
        _require_turn(_seated(service, table, who, version))
        return table.moved(table.progress.after([notation]))

    return play


def undoing(service: TableService, who: Who, version: int) -> Edit:
    """What `undo` does to a table."""

    def take_back(table: Table) -> Table:
        seen = _seated(service, table, who, version)
        if not seen.free_undo:
            _require_turn(seen)
        if not seen.can_undo:
            raise Invalid("no_draft")
        last = max(index for index, seat in enumerate(seen.movers) if seat in seen.my_seats)
        return table.moved(table.progress.moved_to(seen.moves[:last]))

    return take_back


def use_hint(service: TableService, table_id: str, who: Who, version: int) -> View:
    """Mark the game as hinted, and give the view for which the hint is wanted."""

    def mark(table: Table) -> Table:
        seat = _require_turn(_seated(service, table, who, version))
        if not table.hints_allowed:
            raise NotYours("hints_off")
        return table if table.has_mark(marks.HINTS, seat) else table.marked(marks.HINTS, seat)

    return seen_by(service, service.store.change(table_id, mark), who).view


def finished_table(service: TableService, table_id: str) -> Table:
    """Give a table whose secrets no longer matter."""
    table = service.store.load(table_id)
    if not table.over:
        raise Conflict("table_not_over")
    return table


def finished_game(service: TableService, table_id: str) -> Game:
    """Give a copy of a finished table's game."""
    return finished_table(service, table_id).game.copy()


def finished_record(service: TableService, table_id: str) -> Record:
    """Give a finished table's record."""
    return finished_table(service, table_id).to_record()


def _seated(service: TableService, table: Table, who: Who, version: int) -> Snapshot:
    seen = seen_by(service, table, who)
    if not seen.my_seats:
        raise NotYours("only_watching") if who.visitor else NoSeat("token_needed")
    if version != table.version:
        raise Conflict("stale_version", sent=version, version=table.version)
    if table.over:
        raise Conflict("table_over")
    return seen


def _require_turn(seen: Snapshot) -> int:
    if seen.my_turn and seen.seat is not None:
        return seen.seat
    if seen.hand_over is not None:
        raise NotYours("hand_over_first")
    raise NotYours("bot_has_seat" if seen.to_move in seen.my_seats else "out_of_turn")
