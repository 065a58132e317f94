"""A player's costly turn, which comes back until it is played well at the first try."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Annotated

from pydantic import Field, ValidationError

from burgundy.ai.coach import Review
from burgundy.ai.coach.second_tries import is_costly, mends
from burgundy.game.errors import BurgundyError
from burgundy.game.game import Game, View
from burgundy.game.move import Move, normal_notation
from burgundy.game.seeds import ANY_DEAL
from burgundy.match.again import practice_at
from burgundy.match.match import Match
from burgundy.tables.errors import Conflict, Invalid, NotFound
from burgundy.tables.fields import Moment, Text
from burgundy.tables.modes.exercise import LADDER, Attempted, Exercise
from burgundy.tables.notes import Note, Notebook
from burgundy.words import Words

DAY = 24 * 60 * 60
# Half a day short of three, so that whoever plays each evening finds it on the third.
_COMES_BACK_AFTER = 2.5 * DAY
_KEY_BYTES = 6
# Only an edition of one's own comes near these.
_LONGEST_POSITION = 10_000
_LONGEST_LINE = 100

_Moves = Annotated[list[Text], Field(min_length=1, max_length=_LONGEST_LINE)]


class CostlyTurn(Note):
    sort = "own-turn"

    position: str = Field(max_length=_LONGEST_POSITION)
    played: _Moves
    better: _Moves
    due_at: Moment
    mended: bool = False

    @property
    def rank(self) -> tuple[float, ...]:
        return (self.mended, self.due_at)

    @cached_property
    def view(self) -> View:
        return View.from_position(self.position)

    def is_due(self, now: float) -> bool:
        return not self.mended and self.due_at <= now

    def check(self) -> None:
        if self.view.seat is None or self.view.seat != self.view.to_move:
            raise Invalid("position_has_no_seat")
        for line in (self.played, self.better):
            self.first_stretch(line)
            for move in line:
                normal_notation(move)

    def first_stretch(self, line: Iterable[str]) -> tuple[Move, ...]:
        """A line up to its first new card. Raises `BurgundyError` if it cannot be played."""
        game = self.view.sample(ANY_DEAL)
        for move in line:
            game.play(move)
            if not game.can_undo:
                break
        return game.moves


@dataclass(frozen=True)
class OwnTurn(Exercise):
    name = "own-turn"
    astray = "puzzles.nudge.astray.own"

    turn_key: str

    @classmethod
    def chosen(cls, wish: str, notebook: Notebook, today: date) -> "OwnTurn":
        if due := first_due(notebook):
            return due
        raise NotFound("no_turn_due")

    def deal(self, notebook: Notebook, today: date) -> Match:
        return practice_at(self._turn(notebook).view, notebook.player.name)

    def resumes(self, match: Match) -> bool:
        """One that was tried comes back days later, and then begins afresh."""
        return not (match.hinted or match.playthrough.moves)

    def check(self, match: Match) -> None:
        if not all(move.undoable for move in match.playthrough.moves):
            raise Invalid("puzzle_ends_here")

    def title(self, words: Words) -> str:
        return words.say("puzzles.own")

    def standing(self, view: View, moves: Sequence[Move], words: Words) -> Attempted:
        answers = [str(move) for move in view.legal_moves() if not move.undoable]
        goal = words.say("puzzles.goal.own")
        return Attempted(
            goal=goal, count="", finished=False, answers=answers, next=f"puzzle:{LADDER}"
        )

    def way_on(self, match: Match, notebook: Notebook) -> Sequence[Move] | None:
        turn, moves = self._turn(notebook), match.playthrough.moves
        better = turn.first_stretch(turn.better)
        return better[len(moves) :] if better[: len(moves)] == moves else None

    def is_right(self, match: Match, answer: str | None, notebook: Notebook) -> bool:
        turn = self._turn(notebook)
        line = turn.first_stretch([*match.playthrough.moves, *filter(None, [answer])])
        if not line or line[-1].undoable:
            raise Conflict("puzzle_unfinished")
        played, better = turn.first_stretch(turn.played), turn.first_stretch(turn.better)
        return mends(turn.view, line, played, better)

    def keep(self, notebook: Notebook, *, solved: bool) -> None:
        """A wrong try, or help, puts it off, so a right one just afterwards does not mend it."""
        turn = self._turn(notebook)
        if turn.is_due(notebook.now):
            changes = {"mended": solved, "due_at": notebook.now + _COMES_BACK_AFTER}
            notebook.keep(self.turn_key, turn.model_copy(update=changes))

    def praise(self, match: Match, notebook: Notebook, words: Words) -> list[str]:
        is_gone = self._turn(notebook).mended
        return [words.say("puzzles.solved.own" if is_gone else "puzzles.solved.own.again")]

    def console(self, match: Match, words: Words) -> str:
        return words.say("puzzles.failed.own")

    def explain(self, notebook: Notebook, words: Words) -> str:
        turn = self._turn(notebook)
        better, played = words.line(turn.better), words.line(turn.played)
        return words.say("puzzles.shown.own", better=better, played=played)

    def boast(self, words: Words) -> str:
        return words.say("post.own_turn")

    def _turn(self, notebook: Notebook) -> CostlyTurn:
        if turn := notebook.find(CostlyTurn, self.turn_key):
            return turn
        raise Conflict("not_a_puzzle")


def due_turns(notebook: Notebook) -> list[str]:
    """Their keys, the longest due first."""
    turns = notebook.read(CostlyTurn)
    due = (key for key, turn in turns.items() if turn.is_due(notebook.now))
    return sorted(due, key=lambda key: turns[key].due_at)


def first_due(notebook: Notebook) -> OwnTurn | None:
    """One that cannot be played is put away for good."""
    for key in due_turns(notebook):
        own_turn = OwnTurn(key)
        try:
            own_turn._turn(notebook).check()
        except BurgundyError:
            own_turn.keep(notebook, solved=True)
        else:
            return own_turn
    return None


def keep_costly_turns(game: Game, review: Review, notebook: Notebook) -> None:
    """A second review changes nothing."""
    for mistake in filter(is_costly, review.mistakes):
        position = game.rewound(mistake.move_count).view(review.seat).to_position()
        key = hashlib.blake2b(position.encode(), digest_size=_KEY_BYTES).hexdigest()
        with suppress(ValidationError):  # It is too long to keep.
            turn = CostlyTurn(
                position=position,
                played=list(map(str, mistake.played)),
                better=list(map(str, mistake.better)),
                due_at=notebook.now + _COMES_BACK_AFTER,
            )
            if notebook.find(CostlyTurn, key) is None:
                notebook.keep(key, turn)
