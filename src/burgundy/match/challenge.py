"""A challenge: a finished game's deal, and a score to beat. Its text is a record with no move."""

import re
from dataclasses import dataclass

from burgundy.game.record import marks
from burgundy.game.record.marks import Mark
from burgundy.game.record.reader import parse_record
from burgundy.game.record.record import Record, Seat
from burgundy.game.record.writer import write_record
from burgundy.game.setup import Setup
from burgundy.match.errors import MatchError
from burgundy.match.match import Match

_TO_BEAT = "to-beat"
_SCORE = "[0-9]{1,6}"
_AIDS = (marks.PRACTICE, marks.HINTS)


@dataclass(frozen=True)
class ScoreToBeat:
    """What a challenge's table remembers of it."""

    score: int
    name: str | None


@dataclass(frozen=True)
class Challenge:
    """It names nobody but the challenger."""

    setup: Setup
    seat: int
    to_beat: ScoreToBeat
    bots: tuple[str | None, ...]
    """By seat."""
    aid: str | None
    """The mark of what helped the challenger: practice or hints."""
    daily_date: str | None
    """As the challenger says. Only the seed can prove it."""

    @classmethod
    def of(cls, match: Match, seat: int, daily_date: str | None) -> "Challenge | None":
        """Only from a fresh deal that the seat has played to its end: until then it is a secret."""
        player = match.seats[seat]
        if not (match.game.over and isinstance(match.setup.origin, int)) or player.resigned:
            return None
        to_beat = ScoreToBeat(match.game.scores()[seat].total, player.name)
        aid = marks.HINTS if match.has_mark(marks.HINTS, seat) else None
        bots = tuple(each.bot for each in match.seats)
        aid = marks.PRACTICE if match.practice else aid
        return cls(match.setup, seat, to_beat, bots, aid, daily_date)

    def to_text(self) -> str:
        seats = [Seat(bot=bot) for bot in self.bots]
        seats[self.seat] = Seat(self.to_beat.name)
        told = [Mark(_TO_BEAT, self.seat, detail=str(self.to_beat.score))]
        if self.aid:
            told.append(Mark(self.aid))
        if self.daily_date:
            told.append(Mark(marks.DAILY, detail=self.daily_date))
        return write_record(Record(self.setup, tuple(seats), marks=tuple(told)))

    @classmethod
    def from_text(cls, text: str) -> "Challenge":
        record = parse_record(text)
        told = {mark.kind: mark for mark in record.marks}
        goal = told.get(_TO_BEAT, Mark(_TO_BEAT))
        score = re.fullmatch(_SCORE, goal.detail or "")
        is_fresh_deal = isinstance(record.setup.origin, int) and not record.moves
        if not (is_fresh_deal and score) or goal.seat is None or goal.seat >= len(record.seats):
            raise MatchError("no_challenge")
        return cls(
            record.setup,
            goal.seat,
            ScoreToBeat(int(score[0]), record.seats[goal.seat].name),
            tuple(seat.bot for seat in record.seats),
            next((aid for aid in _AIDS if aid in told), None),
            told[marks.DAILY].detail if marks.DAILY in told else None,
        )
