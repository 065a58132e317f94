"""Opening a puzzle's table, and a player's try at it."""

from collections.abc import Sequence
from datetime import date

from burgundy.game.game import View
from burgundy.game.move import Move
from burgundy.game.record import marks
from burgundy.match.match import Match
from burgundy.puzzles.attempt import Attempt
from burgundy.puzzles.choosing import puzzle_of_the_day
from burgundy.tables.errors import Conflict, NotFound, NotYours
from burgundy.tables.household import Player
from burgundy.tables.opening import host_match
from burgundy.tables.own_turns import OwnTurn, due_turns, keep_second_try, own_turns
from burgundy.tables.players import player_at
from burgundy.tables.practice import match_at
from burgundy.tables.puzzle_errand import DAILY, LADDER, OWN, PuzzleErrand, puzzle_errand
from burgundy.tables.puzzle_results import PuzzleResults, keep_try
from burgundy.tables.service import TableService
from burgundy.tables.table import Table, Who


def open_puzzle(service: TableService, player: Player, series: str, day: date) -> Table:
    """The next of a series. The player's own turns, when they are due, come before the ladder."""
    due = next(due_turns(service, player), None) if series in (LADDER, OWN) else None
    if due:
        key, turn = due
        return _host(service, player, turn.view, PuzzleErrand(key, OWN))
    if series == OWN:
        raise NotFound("no_turn_due")
    if series == DAILY:
        puzzle = puzzle_of_the_day(day)
    else:
        puzzle = PuzzleResults(service, player).next_in(series)
    return _host(service, player, puzzle.view, PuzzleErrand(puzzle.id, series))


def _host(service: TableService, player: Player, view: View, errand: PuzzleErrand) -> Table:
    match = match_at(service, player.name, view)
    details = {"errand": str(errand), "hints_allowed": False}
    opened = host_match(service, player.visitor_id, match, "puzzle", players=[player.id], **details)
    return opened.table


class PuzzleTry:
    """A puzzle's table as its player has it. With a `version`, it must still stand there."""

    def __init__(
        self, service: TableService, table_id: str, who: Who, version: int | None = None
    ) -> None:
        self._service = service
        self._table = table = service.store.load(table_id)
        errand, seats = puzzle_errand(table), table.seats_of(who)
        if errand is None:
            raise Conflict("not_a_puzzle")
        player = player_at(service, table, seats[0]) if seats else None
        if player is None:
            raise NotYours("only_watching")
        if version is not None and version != table.version:
            raise Conflict("stale_version", sent=version, version=table.version)
        self.player = player
        self.puzzle = errand.puzzle
        self._key = errand.key

    @property
    def moves(self) -> Sequence[Move]:
        return self._table.match.progress.moves

    @property
    def is_shown(self) -> bool:
        """Whether the moves are the solution's, and not the player's."""
        return self._table.match.hinted

    @property
    def attempt(self) -> Attempt:
        assert self.puzzle is not None
        return Attempt(self.puzzle, self._table.match.game.view(0), self.moves)

    @property
    def own_turn(self) -> OwnTurn:
        if turn := own_turns(self._service, self.player).get(self._key):
            return turn
        raise Conflict("not_a_puzzle")

    def way_on(self) -> Sequence[Move] | None:
        """The rest of a solution, if the moves so far lead to one."""
        if self.puzzle:
            return self.attempt.way_on()
        turn, done = self.own_turn, len(self.moves)
        better = turn.first_stretch(turn.better)
        return better[done:] if better[:done] == self.moves else None

    def keep(self, *, solved: bool) -> None:
        if self.puzzle:
            keep_try(self._service, self.player, self.puzzle, solved=solved)
        else:
            keep_second_try(self._service, self.player, self._key, self.own_turn, right=solved)

    def start_over(self, *, for_the_solution: bool = False) -> Table:
        def rewind(table: Table) -> Table:
            match = Match.deal(table.match.setup, table.match.seats, practice=True)
            seat = match.to_move
            return table.advanced(match.marked(marks.HINTS, seat) if for_the_solution else match)

        self._table = self._service.store.change(self._table.id, rewind)
        return self._table
