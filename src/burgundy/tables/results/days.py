"""A player's daily deals, day by day."""

from calendar import monthrange
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from burgundy.tables.household import Player
from burgundy.tables.modes.daily import Daily
from burgundy.tables.notes import Sighting
from burgundy.tables.results.history import Played
from burgundy.tables.results.lists import begun_by, finished_by, on_cards
from burgundy.tables.service import TableService
from burgundy.tables.storage.rows import read_mode
from burgundy.tables.storage.visitors import remembered


@dataclass(frozen=True)
class PlayedDay:
    """A player's games on one day's deal, the earliest first."""

    games: Sequence[Played] = ()
    was_played_out: bool = False
    """Whether the try that counts was, even if its game has been deleted since."""

    @cached_property
    def counted(self) -> Played | None:
        return next((each for each in self.games if not each.game.why_not(each.seat)), None)

    @property
    def in_play(self) -> Played | None:
        unfinished = (each for each in (self.counted, *self.games) if each and not each.game.over)
        return next(unfinished, None)

    @property
    def result(self) -> Played | None:
        """The try that counts, or else the first practice, once it is over."""
        played = self.counted or next((each for each in self.games if each.game.over), None)
        return played if played and played.game.over else None

    @cached_property
    def stage(self) -> str:
        if self.counted:
            return self.counted.seat.outcome if self.counted.game.over else "begun"
        if self.was_played_out:
            return "played"
        return "practised" if self.result else "begun" if self.games else "new"


@dataclass(frozen=True)
class Calendar:
    days: Mapping[date, PlayedDay]
    """Those with a finished game."""

    @cached_property
    def _kept_up(self) -> Collection[int]:
        return {day.toordinal() for day, played in self.days.items() if played.was_played_out}

    @cached_property
    def longest_streak(self) -> int:
        ends = (day for day in self._kept_up if day + 1 not in self._kept_up)
        return max(map(self._run_up_to, ends), default=0)

    def in_month(self, month: date) -> dict[date, PlayedDay]:
        first = month.replace(day=1)
        days = (first.replace(day=day + 1) for day in range(monthrange(first.year, first.month)[1]))
        return {day: self.days[day] for day in days if day in self.days}

    def streak(self, today: date) -> int:
        """The days in a row up to now. Until it is past, today breaks none."""
        return self._run_up_to(today.toordinal()) or self._run_up_to(today.toordinal() - 1)

    def _run_up_to(self, last: int) -> int:
        length = 0
        while last - length in self._kept_up:
            length += 1
        return length


def calendar_of(service: TableService, player: Player) -> Calendar:
    def find() -> Calendar:
        games = defaultdict(list)
        for game in finished_by(service, player):
            if isinstance(game.mode, Daily) and (seat := game.seat_of(player.id)):
                games[game.mode.day].append(Played(game, seat))
        sightings = service.notebook(player).read(Sighting).values()
        modes = (read_mode(each.played_as) for each in sightings if each.played_as)
        played_out = {mode.day for mode in modes if isinstance(mode, Daily)}
        days = sorted({*games, *played_out})
        return Calendar({day: PlayedDay(games[day], day in played_out) for day in days})

    return remembered(service.database, player.visitor_id, ("calendar", player.id), find)


def days_in_play(service: TableService, player: Player) -> dict[date, PlayedDay]:
    games = defaultdict(list)
    for game in begun_by(service, player):
        if isinstance(game.mode, Daily):
            games[game.mode.day].append(Played(game, game.seats[0]))
    return {day: PlayedDay(played) for day, played in games.items()}


def played_on(service: TableService, visitor: str, day: date) -> defaultdict[str, PlayedDay]:
    """By the id of each of a visitor's players, with their unfinished games too."""
    daily, games = Daily(day), defaultdict(list)
    for game in on_cards(service, visitor, daily.seed):
        if game.mode == daily:
            games[game.seats[0].player_id or ""].append(Played(game, game.seats[0]))
    return defaultdict(PlayedDay, {key: PlayedDay(played) for key, played in games.items()})


def has_tried(service: TableService, player: Player, day: date) -> bool:
    """Whether a player has seen that day's cards, in any way."""
    return service.notebook(player).find(Sighting, str(Daily(day).seed)) is not None
