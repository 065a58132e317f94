"""A player's finished games, summed up by category."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from burgundy.game.difficulties import DIFFICULTIES
from burgundy.tables.household import Player
from burgundy.tables.modes.mode import MODES, Tidings, command
from burgundy.tables.result import APART, CORRECTED, CUSTOM, GROUP, Result, SeatInfo
from burgundy.tables.results.lists import finished_by
from burgundy.tables.service import TableService
from burgundy.tables.storage.visitors import remembered
from burgundy.tables.table import Who
from burgundy.words import Words

ALL = "all"


class Played(NamedTuple):
    """A finished game, and a player's seat in it."""

    game: Result
    seat: SeatInfo


@dataclass(frozen=True)
class Summary:
    """Some results, oldest first and at least one, and what they add up to."""

    results: Sequence[Played]

    @cached_property
    def wins(self) -> int:
        return sum(bool(seat.won) for _, seat in self.results)

    @cached_property
    def streaks(self) -> list[int]:
        """The wins in a row after each game."""
        wins = (int(bool(seat.won)) for _, seat in self.results)
        return list(accumulate(wins, lambda streak, won: streak + 1 if won else 0))

    @cached_property
    def scores(self) -> list[int]:
        """Of the games that were played to their end."""
        return [seat.points for _, seat in self.results if seat.points is not None]

    @property
    def mean_score(self) -> float:
        return fmean(self.scores)


def history_of(service: TableService, player: Player) -> Mapping[str, Summary]:
    """A summary of each category that has a result. What is kept `APART` is not among `ALL`."""

    def find() -> dict[str, Summary]:
        grouped = defaultdict(list)
        for game in finished_by(service, player):
            seat = game.seat_of(player.id)
            assert seat is not None
            category = game.category(seat)
            for each in (category,) if category == APART else (category, ALL):
                grouped[each].append(Played(game, seat))
        of_modes = (mode.category for mode in MODES.values())
        in_order = (ALL, *DIFFICULTIES, CORRECTED, CUSTOM, GROUP, *of_modes, APART)
        return {each: Summary(grouped[each]) for each in in_order if each and each in grouped}

    return remembered(service.database, player.visitor_id, ("history", player.id), find)


def counted_games(service: TableService, player: Player) -> Sequence[Played]:
    summary = history_of(service, player).get(ALL)
    return summary.results if summary else ()


def first_wins(service: TableService, player: Player) -> Mapping[str, str]:
    """For each difficulty that the player has won at here, the table at which they first did."""

    def find() -> dict[str, str]:
        return {
            game.difficulty: game.id
            for game, seat in reversed(counted_games(service, player))
            if seat.won and game.difficulty and game.mode.earns_trophies and not game.stage_cards
        }

    return remembered(service.database, player.visitor_id, ("first wins", player.id), find)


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
