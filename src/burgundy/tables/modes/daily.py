"""The daily deal: one solo game for each date, the same on every server."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import Self

from burgundy.game.options import Options
from burgundy.game.record import marks
from burgundy.game.setup import Setup
from burgundy.match.match import Match, MatchSeat
from burgundy.tables.errors import Invalid
from burgundy.tables.modes.mode import Button, Caution, Mode, hint_caution, link, share_button
from burgundy.tables.notes import Notebook
from burgundy.words import Words

_SEED_BYTES = 8
_WESTMOST = timedelta(hours=-13)
_EASTMOST = timedelta(hours=15)


@dataclass(frozen=True)
class Daily(Mode):
    name = "daily"
    category = "daily"
    implied = (marks.CHOSEN_SEED,)

    day: date

    @classmethod
    def from_parts(cls, *parts: str) -> Self:
        return cls(date.fromisoformat(*parts))

    @classmethod
    def chosen(cls, wish: str, notebook: Notebook, today: date) -> Mode:
        return super().chosen(wish or today.isoformat(), notebook, today)

    @property
    def seed(self) -> int:
        """The first eight bytes, big-endian, of the SHA-256 of `burgundy daily YYYY-MM-DD`."""
        digest = hashlib.sha256(f"burgundy daily {self.day}".encode()).digest()
        return int.from_bytes(digest[:_SEED_BYTES], "big")

    def fits(self, setup: Setup) -> bool:
        is_printed = replace(setup.options, play_on=False) == Options() and setup.edition.is_shipped
        return is_printed and setup.players == 1 and setup.origin == self.seed

    def deal(self, notebook: Notebook, today: date) -> Match:
        """A day that is past for the player is practice."""
        current = list(current_deals(notebook.now))
        if self.day == today and self not in current:
            here = datetime.fromtimestamp(notebook.now, UTC).date()
            raise Invalid("not_today", day=today.isoformat(), today=here.isoformat())
        if self.day > current[-1].day:
            raise Invalid("deal_to_come", day=self.day.isoformat())
        setup, seat = Setup.new(1, self.seed), MatchSeat(notebook.player.name)
        is_past = self.day < today or self not in current
        match = Match.deal(setup, [seat], chosen_seed=True, practice=is_past)
        return match.marked(marks.DAILY, detail=self.day.isoformat())

    def resumes(self, match: Match) -> bool:
        return True

    def title(self, words: Words) -> str:
        return words.say("pages.games.daily", date=self.day.isoformat())

    def tags(self, words: Words) -> list[str]:
        return [words.say("game.mark.daily")]

    def hint_warning(self, words: Words) -> Caution:
        return hint_caution("daily", words)

    def offers(self, match: Match, rematch: Button, words: Words) -> list[Button]:
        """Everyone has had these cards, so even an early loss is worth telling."""
        calendar = link(words.say("table.result.calendar"), "ui-calendar", f"/daily?day={self.day}")
        return [calendar, share_button(words), rematch]


def current_deals(now: float) -> Iterator[Daily]:
    """Those of each date that it is somewhere, give or take an hour, the earliest first."""
    moment = datetime.fromtimestamp(now, UTC)
    first, last = (moment + _WESTMOST).date(), (moment + _EASTMOST).date()
    return (Daily(first + timedelta(days=later)) for later in range((last - first).days + 1))


def current_deal_with(seed: int | None, now: float) -> Daily | None:
    return next((daily for daily in current_deals(now) if daily.seed == seed), None)
