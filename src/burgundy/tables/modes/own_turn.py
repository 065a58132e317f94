"""A turn that a review found costly, to be played again.

It is a moment of that review. If it was the player's own, it also comes back among the puzzles
until it is played well at the first try.
"""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from burgundy.ai.bots.levels import BOT_NAMES
from burgundy.ai.coach import Mistake, Review
from burgundy.ai.coach.second_tries import is_costly, mends
from burgundy.engine.state import MAX_PLAYERS
from burgundy.game.errors import BurgundyError
from burgundy.game.game import View
from burgundy.game.move import Move, normal_notation
from burgundy.game.plain_text import player_name
from burgundy.game.seeds import ANY_DEAL
from burgundy.match.again import practice_at
from burgundy.match.match import STAND_IN, Match, MatchSeat
from burgundy.tables.errors import Conflict, Invalid, NotFound
from burgundy.tables.fields import Moment, Text
from burgundy.tables.modes.exercise import (
    LADDER,
    Attempted,
    Cost,
    Exercise,
    TwoLines,
    Way,
    way_to_puzzles,
    way_to_series,
)
from burgundy.tables.notes import Note, Notebook
from burgundy.words import Words

DAY = 24 * 60 * 60
# Half a day short of three, so that whoever plays each evening finds it on the third.
_COMES_BACK_AFTER = 2.5 * DAY
_KEY_BYTES = 6
# Only an edition of one's own comes near these.
_LONGEST_POSITION = 10_000
_LONGEST_LINE = 100
_MOST_POINTS = 10_000


def _sound_cost(cost: Cost) -> Cost:
    is_a_chance = 0 <= cost.chance <= 1 and -1 <= cost.chance_cost <= 1
    if not (is_a_chance and abs(cost.points_cost) <= _MOST_POINTS):
        raise ValueError("no review finds such a cost")
    return cost


_Moves = Annotated[list[Text], Field(min_length=1, max_length=_LONGEST_LINE)]


class Sitter(BaseModel, frozen=True, defer_build=True):
    """Who sat in a seat. A rival is there to be recognised, and never gets to move."""

    name: Text | None
    bot: Text | None

    @property
    def as_rival(self) -> MatchSeat:
        return MatchSeat(self.name, self.bot and (self.bot if self.bot in BOT_NAMES else STAND_IN))


class CostlyTurn(Note):
    sort = "own-turn"

    position: str = Field(max_length=_LONGEST_POSITION)
    played: _Moves
    better: _Moves
    due_at: Moment
    mended: bool = False
    """It comes back no more. So it is from the start, unless it was the player's own and costly."""
    cost: Annotated[Cost, AfterValidator(_sound_cost)] | None = None
    sitters: list[Sitter] = Field([], max_length=MAX_PLAYERS)
    telling: int = Field(0, ge=0)
    """One more each time that a review tells it differently, as after another try at the deal."""

    @property
    def rank(self) -> tuple[float, ...]:
        return (self.mended, self.due_at, self.telling)

    @cached_property
    def view(self) -> View:
        return View.from_position(self.position)

    def is_due(self, now: float) -> bool:
        return not self.mended and self.due_at <= now

    def check(self) -> None:
        if self.view.seat is None or self.view.seat != self.view.to_move:
            raise Invalid("position_has_no_seat")
        for name in filter(None, (sitter.name for sitter in self.sitters)):
            player_name(name)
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


class InReview(NamedTuple):
    """A moment's place: the `number`, from 1, of the `moments` known in a seat's review."""

    table_id: str
    seat: int
    number: int
    moments: int

    def way_back(self, words: Words) -> Way:
        path = f"/tables/{self.table_id}/review?seat={self.seat}#moment-{self.number}"
        return Way(label=words.say("puzzles.moment.back"), path=path, order=None)

    def way_on(self, words: Words) -> Way:
        if self.number == self.moments:
            return self.way_back(words)
        path = f"/web/tables/{self.table_id}/review/moments/{self.number + 1}?seat={self.seat}"
        return Way(label=words.say("puzzles.moment.next"), path=path, order={})


@dataclass(frozen=True)
class OwnTurn(Exercise):
    name = "own-turn"
    astray = "puzzles.nudge.astray.own"

    turn_key: str
    place: InReview | None = None
    """None among the puzzles."""

    @property
    def key(self) -> str:
        return ":".join([self.name, self.turn_key, *map(str, self.place or ())])

    @classmethod
    def from_parts(cls, *parts: str) -> Self:
        turn_key, *place = parts
        return cls(turn_key, InReview(place[0], *map(int, place[1:])) if place else None)

    @classmethod
    def chosen(cls, wish: str, notebook: Notebook, today: date) -> "OwnTurn":
        if due := first_due(notebook):
            return due
        raise NotFound("no_turn_due")

    def deal(self, notebook: Notebook, today: date) -> Match:
        turn = self._turn(notebook)
        sitters = dict(enumerate(turn.sitters))
        own = sitters.pop(turn.view.me.seat, None)
        name = own.name if own and self.place else notebook.player.name
        return practice_at(turn.view, name, [rival.as_rival for rival in sitters.values()])

    def resumes(self, match: Match) -> bool:
        """One that was tried comes back days later, and then begins afresh."""
        return not (match.hinted or match.playthrough.moves)

    def check(self, match: Match) -> None:
        if not all(move.undoable for move in match.playthrough.moves):
            raise Invalid("puzzle_ends_here")

    def title(self, words: Words) -> str:
        return words.say("puzzles.moment" if self.place else "puzzles.own")

    def standing(self, view: View, moves: Sequence[Move], words: Words) -> Attempted:
        answers = [str(move) for move in view.legal_moves() if not move.undoable]
        if place := self.place:
            goal = words.say("puzzles.goal.moment", number=place.number)
            onward, back = place.way_on(words), place.way_back(words)
        else:
            goal = words.say("puzzles.goal.own")
            onward, back = way_to_series(LADDER, words), way_to_puzzles(words)
        return Attempted(
            goal=goal, count="", finished=False, answers=answers, next=onward, back=back
        )

    def way_on(self, match: Match, notebook: Notebook) -> Sequence[Move] | None:
        turn, moves = self._turn(notebook), match.playthrough.moves
        better = turn.first_stretch(turn.better)
        return better[len(moves) :] if better[: len(moves)] == moves else None

    def is_right(self, match: Match, answer: str | None, notebook: Notebook) -> bool:
        turn = self._turn(notebook)
        line = turn.first_stretch(_tried(match, answer))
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
        if self.place:
            return [words.say("puzzles.solved.moment")]
        is_gone = self._turn(notebook).mended
        return [words.say("puzzles.solved.own" if is_gone else "puzzles.solved.own.again")]

    def console(self, match: Match, answer: str | None, notebook: Notebook, words: Words) -> str:
        turn = self._turn(notebook)
        if turn.first_stretch(_tried(match, answer)) == turn.first_stretch(turn.played):
            return words.say("puzzles.failed.as_played")
        return words.say("puzzles.failed.moment" if self.place else "puzzles.failed.own")

    def explain(self, notebook: Notebook, words: Words) -> str:
        return words.say("puzzles.shown.own")

    def two_lines(self, notebook: Notebook) -> TwoLines:
        turn = self._turn(notebook)
        return TwoLines(turn.played, turn.better, turn.cost)

    def boast(self, words: Words) -> str:
        return words.say("post.own_turn")

    def _turn(self, notebook: Notebook) -> CostlyTurn:
        if turn := notebook.find(CostlyTurn, self.turn_key):
            return turn
        raise Conflict("not_a_puzzle")


def _tried(match: Match, answer: str | None) -> list[str]:
    return [*match.playthrough.moves, *filter(None, [answer])]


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


def keep_costly_turns(match: Match, review: Review, notebook: Notebook) -> None:
    """They come back in some days. A second review does not put that off."""
    for mistake in filter(is_costly, review.mistakes):
        with suppress(Invalid):
            keep_turn(match, review, mistake, notebook, comes_back=True)


def keep_turn(
    match: Match, review: Review, mistake: Mistake, notebook: Notebook, *, comes_back: bool = False
) -> str:
    """Note a moment of a review as that review tells it, and give its key."""
    view = match.game.rewound(mistake.move_count).view(review.seat)
    position, played = view.to_position(), list(map(str, mistake.played))
    key = _key_of(view, played, notebook)
    known = notebook.find(CostlyTurn, key)
    cost = Cost(mistake.chance, mistake.chance_cost, mistake.points_cost)
    try:
        turn = CostlyTurn(
            position=position,
            played=played,
            better=list(map(str, mistake.better)),
            cost=cost if review.is_whole else None,
            sitters=[Sitter(name=each.name, bot=each.bot) for each in match.seats],
            due_at=known.due_at if known else notebook.now + _COMES_BACK_AFTER,
            mended=known.mended if known else not comes_back,
            telling=known.telling if known else 0,
        )
    except ValidationError:
        raise Invalid("turn_too_long") from None
    if not known or turn.model_dump() != known.model_dump():
        notebook.keep(key, turn.model_copy(update={"telling": turn.telling + 1}))
    return key


def _key_of(view: View, played: list[str], notebook: Notebook) -> str:
    """An earlier release wrote the same position otherwise, and so gave its note another key."""
    for key, turn in notebook.read(CostlyTurn).items():
        with suppress(BurgundyError):
            if turn.played == played and turn.view == view:
                return key
    return hashlib.blake2b(view.to_position().encode(), digest_size=_KEY_BYTES).hexdigest()
