"""A player's daily deals, day by day."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from burgundy.tables.household import Player
from burgundy.tables.modes.daily import Daily
from burgundy.tables.notes import Sighting
from burgundy.tables.result import APART
from burgundy.tables.results.history import Played
from burgundy.tables.results.lists import begun_by, on_cards
from burgundy.tables.service import TableService
from burgundy.tables.storage import tally
from burgundy.tables.storage.notes import modes_played_out


class Outcome(NamedTuple):
    stage: str
    score: int | None = None


@dataclass(frozen=True)
class PlayedDay:
    """A player's games on one day's deal, the earliest first."""

    games: Sequence[Played] = ()

    @property
    def in_play(self) -> bool:
        return any(not game.over for game, _ in self.games)

    @property
    def result(self) -> Played | None:
        """The try that counts, or else the first practice, once it is over."""
        counted = (each for each in self.games if not each.game.why_not(each.seat))
        played = next(counted, None) or next((each for each in self.games if each.game.over), None)
        return played if played and played.game.over else None


class Days:
    """A player's days. One whose try was played out stays so, even if its game is deleted."""

    def __init__(self, service: TableService, player: Player) -> None:
        self._service = service
        self._player = player
        with service.database.reading() as connection:
            modes = modes_played_out(connection, player, Daily.name)
        self._played_out = {mode.day.toordinal() for mode in modes if isinstance(mode, Daily)}

    @property
    def longest_streak(self) -> int:
        ends = (day for day in self._played_out if day + 1 not in self._played_out)
        return max(map(self._run_up_to, ends), default=0)

    def streak(self, today: date) -> int:
        """The days in a row up to now. Until it is past, today breaks none."""
        return self._run_up_to(today.toordinal()) or self._run_up_to(today.toordinal() - 1)

    def marks(self, first: date, last: date) -> dict[str, Outcome]:
        """Of the days that were played between two, by their dates as text."""
        with self._service.database.reading() as connection:
            keys = Daily(first).key, Daily(last).key
            entries = tally.entries_between(connection, self._player, *keys)
        begun = begun_by(self._service, self._player, *keys)
        days = map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1))
        # Each says more than those before it.
        marks = {game.mode.key: Outcome("begun") for game in begun}
        marks |= {entry.mode: Outcome("practised") for entry in entries}
        marks |= {
            Daily(day).key: Outcome("played") for day in days if day.toordinal() in self._played_out
        }
        marks |= {
            game.mode.key: Outcome("begun") for game in begun if not game.why_not(game.seats[0])
        }
        marks |= {entry.mode: _mark(entry) for entry in entries if entry.category != APART}
        return {key.removeprefix(f"{Daily.name}:"): mark for key, mark in marks.items()}

    def _run_up_to(self, last: int) -> int:
        length = 0
        while last - length in self._played_out:
            length += 1
        return length


def played_on(service: TableService, visitor: str, day: date) -> defaultdict[str, PlayedDay]:
    """By the id of each of a visitor's players."""
    daily, games = Daily(day), defaultdict(list)
    for game in on_cards(service, visitor, daily.seed):
        if game.mode == daily:
            games[game.seats[0].player_id or ""].append(Played(game, game.seats[0]))
    return defaultdict(PlayedDay, {key: PlayedDay(played) for key, played in games.items()})


def has_tried(service: TableService, player: Player, day: date) -> bool:
    """Whether a player has seen that day's cards, in any way."""
    return service.notebook(player).find(Sighting, str(Daily(day).seed)) is not None


def _mark(entry: tally.Entry) -> Outcome:
    stage = "gave_up" if entry.points is None else "won" if entry.won else "lost"
    return Outcome(stage, entry.points)
