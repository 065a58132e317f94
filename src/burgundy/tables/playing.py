"""Look at a table, move, undo and ask for a hint."""

from burgundy.game import marks
from burgundy.game.game import Game
from burgundy.game.record import Record
from burgundy.game.view import View
from burgundy.tables.errors import Conflict, Invalid, NoSeat, NotYours
from burgundy.tables.hall import Hall
from burgundy.tables.snapshot import Snapshot
from burgundy.tables.storage.store import Edit
from burgundy.tables.table import Table, Who


def seen_by(hall: Hall, table: Table, who: Who, log_from: int = 0) -> Snapshot:
    """Filter a table for one viewer."""
    return Snapshot(table, who, hall.limits.idle_time, log_from)


def look(hall: Hall, table_id: str, who: Who, log_from: int = 0) -> Snapshot:
    """Show a table as it is now."""
    return seen_by(hall, hall.store.load(table_id), who, log_from)


def move(hall: Hall, table_id: str, who: Who, notation: str, version: int) -> Snapshot:
    """Play a move in answer to `version`. It is on disk before this returns."""
    return seen_by(hall, hall.store.change(table_id, moving(hall, who, notation, version)), who)


def undo(hall: Hall, table_id: str, who: Who, version: int) -> Snapshot:
    """Take back the draft's last move; in practice, one's last move and all that followed."""
    return seen_by(hall, hall.store.change(table_id, undoing(hall, who, version)), who)


def moving(hall: Hall, who: Who, notation: str, version: int) -> Edit:
    """What `move` does to a table."""

    def play(table: Table) -> Table:
        _require_turn(_seated(hall, table, who, version))
        return table.moved(table.progress.after([notation]))

    return play


def undoing(hall: Hall, who: Who, version: int) -> Edit:
    """What `undo` does to a table."""

    def take_back(table: Table) -> Table:
        seen = _seated(hall, table, who, version)
        if not seen.free_undo:
            _require_turn(seen)
        if not seen.can_undo:
            raise Invalid("no_draft")
        last = max(index for index, seat in enumerate(seen.movers) if seat in seen.my_seats)
        return table.moved(table.progress.moved_to(seen.moves[:last]))

    return take_back


def use_hint(hall: Hall, table_id: str, who: Who, version: int) -> View:
    """Mark the game as hinted, and give the view for which the hint is wanted."""

    def mark(table: Table) -> Table:
        seat = _require_turn(_seated(hall, table, who, version))
        if not table.hints_allowed:
            raise NotYours("hints_off")
        return table if table.has_mark(marks.HINTS, seat) else table.marked(marks.HINTS, seat)

    return seen_by(hall, hall.store.change(table_id, mark), who).view


def finished_table(hall: Hall, table_id: str) -> Table:
    """Give a table whose secrets no longer matter."""
    table = hall.store.load(table_id)
    if not table.over:
        raise Conflict("table_not_over")
    return table


def finished_game(hall: Hall, table_id: str) -> Game:
    """Give a copy of a finished table's game."""
    return finished_table(hall, table_id).game.copy()


def finished_record(hall: Hall, table_id: str) -> Record:
    """Give a finished table's record."""
    return finished_table(hall, table_id).to_record()


def _seated(hall: Hall, table: Table, who: Who, version: int) -> Snapshot:
    seen = seen_by(hall, table, who)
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
