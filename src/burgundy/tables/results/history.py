"""A player's finished games, summed up by category."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from burgundy.game.difficulties import DIFFICULTIES
from burgundy.tables.household import Player
from burgundy.tables.modes.mode import MODES, Tidings, command
from burgundy.tables.result import APART, CORRECTED, CUSTOM, GROUP, Result, SeatInfo
from burgundy.tables.service import TableService
from burgundy.tables.storage import tally
from burgundy.tables.storage.results import results_by_id
from burgundy.tables.table import Who
from burgundy.words import Words

ALL = "all"
LATEST_GAMES = 30
"""So many are charted, and skill is judged among them."""


class Played(NamedTuple):
    """A game, and a player's seat in it."""

    game: Result
    seat: SeatInfo


@dataclass(frozen=True)
class Summary:
    """Some results, oldest first and at least one, and what they add up to."""

    results: Sequence[tally.Entry]

    @cached_property
    def wins(self) -> int:
        return sum(map(attrgetter("won"), self.results))

    @cached_property
    def streaks(self) -> list[int]:
        """The wins in a row after each game."""
        wins = (int(entry.won) for entry in self.results)
        return list(accumulate(wins, lambda streak, won: streak + 1 if won else 0))

    @cached_property
    def scores(self) -> list[int]:
        """Of the games that were played to their end."""
        return [entry.points for entry in self.results if entry.points is not None]

    @property
    def best_streak(self) -> int:
        return max(self.streaks)

    @property
    def best_score(self) -> int:
        return max(self.scores)

    @property
    def mean_score(self) -> float:
        return fmean(self.scores)


def history_of(service: TableService, player: Player) -> Mapping[str, Summary]:
    """A summary of each category that has a result. What is kept `APART` is not among `ALL`."""
    with service.database.reading() as connection:
        entries = tally.entries_of(connection, player)
    grouped = defaultdict(list, {ALL: [entry for entry in entries if entry.category != APART]})
    for entry in entries:
        grouped[entry.category].append(entry)
    of_modes = (mode.category for mode in MODES.values())
    in_order = (ALL, *DIFFICULTIES, CORRECTED, CUSTOM, GROUP, *of_modes, APART)
    return {each: Summary(grouped[each]) for each in in_order if each and grouped[each]}


def latest_games(service: TableService, player: Player, summary: Summary | None) -> list[Played]:
    """The last few of a summary in full, the earliest first."""
    ids = [entry.game_id for entry in summary.results[-LATEST_GAMES:]] if summary else []
    with service.database.reading() as connection:
        games = {game.id: game for game in results_by_id(connection, player.visitor_id, ids)}
    found = ((games[each], games[each].seat_of(player.id)) for each in ids if each in games)
    return [Played(game, seat) for game, seat in found if seat]


def first_wins(service: TableService, player: Player) -> Mapping[str, str]:
    """For each difficulty that the player has won at here, the table at which they first did."""
    with service.database.reading() as connection:
        return tally.trophies_of(connection, player)


def tidings_of(service: TableService, table_id: str, visitor: str, words: Words) -> list[Tidings]:
    """What a finished table has changed for the visitor's one player at it."""
    table = service.store.load(table_id)
    mine = table.result(table.seats_of(Who(visitor))).mine
    if not (table.over and len(mine) == 1 and mine[0].player_id):
        return []
    player = Player(visitor, mine[0].player_id)
    news = table.mode.tidings(table.match, service.notebook(player), words)
    won = first_wins(service, player) if mine[0].won else {}
    return [*news, *(_first_win(each, won, words) for each in won if won[each] == table_id)]


def _first_win(difficulty: str, won: Mapping[str, str], words: Words) -> Tidings:
    ladder = list(DIFFICULTIES)
    harder = next((each for each in ladder[ladder.index(difficulty) :] if each not in won), None)
    text = words.say("journey.first_win", difficulty=words.difficulty(difficulty))
    button = None
    if harder:
        label = words.say("journey.first_win.next", difficulty=words.difficulty(harder))
        button = command(label, "ui-play", f"solo:{harder}")
    return Tidings(text=text, picture="first-triple", button=button)
