"""Adding games up, in order and in constant memory."""

from collections import Counter
from itertools import permutations
from typing import NamedTuple

from burgundy.game.box import Box
from burgundy.lab.arena.estimates import WHOLE_WIN, Tally
from burgundy.lab.arena.outcome import GameResult, Outcome
from burgundy.lab.arena.results import ArenaResult, BotResult, Meeting
from burgundy.lab.arena.schedule import Schedule, Seating

# For each bot and reason.
FORFEITS_KEPT = 3


class _Finish(NamedTuple):
    """How a seat did. The higher rank is ahead."""

    bot: int
    rank: tuple[int, ...]
    score: int | None


class Standings:
    """Takes the outcomes of a run, in the order of its schedule."""

    def __init__(self, names: list[str], box: Box, schedule: Schedule) -> None:
        self._names = names
        self._box = box
        self._schedule = schedule
        self._games = 0
        self._wins, self._scores, self._margins = ([Tally() for _ in names] for _ in range(3))
        pairs = list(permutations(range(len(names)), 2))
        self._ahead, self._leads = ({pair: Tally() for pair in pairs} for _ in range(2))
        self._reasons = [Counter[str]() for _ in names]
        self._forfeits: list[GameResult] = []
        self._finishes: list[_Finish] = []

    def add(self, outcome: Outcome) -> GameResult:
        """Count the next game."""
        seed, seating = self._schedule.game(self._games)
        self._games += 1
        game = GameResult(
            number=self._games,
            seed=seed,
            bots=tuple(self._names[bot] for bot in seating),
            winners=outcome.winners,
            scores=tuple(score for score, _ in outcome.standings or ()) or None,
            aaron_score=outcome.aaron_score,
            forfeit=outcome.forfeit,
            _box=self._box,
            _actions=outcome.actions,
        )
        self._count_seats(game, seating)
        self._finishes += [_finish(outcome, seat, bot) for seat, bot in enumerate(seating)]
        deal_is_over = self._games % self._schedule.games_per_deal == 0
        if deal_is_over or self._box.players > 1:
            self._count_meetings()
        if deal_is_over:
            bots = (*self._wins, *self._scores, *self._margins)
            for tally in (*bots, *self._ahead.values(), *self._leads.values()):
                tally.close_deal()
        return game

    def _count_seats(self, game: GameResult, seating: Seating) -> None:
        for seat, bot in enumerate(seating):
            self._wins[bot].add(WHOLE_WIN // len(game.winners) if seat in game.winners else 0)
            if game.scores:
                rivals = game.scores[:seat] + game.scores[seat + 1 :]
                self._scores[bot].add(game.scores[seat])
                self._margins[bot].add(game.scores[seat] - max(rivals or [game.aaron_score or 0]))
        if game.forfeit:
            reasons = self._reasons[seating[game.forfeit.seat]]
            reasons[game.forfeit.reason] += 1
            if reasons[game.forfeit.reason] <= FORFEITS_KEPT:
                self._forfeits.append(game)

    def _count_meetings(self) -> None:
        for own, other in permutations(self._finishes, 2):
            if own.bot == other.bot:
                continue
            halves = (own.rank > other.rank) + (own.rank >= other.rank)
            self._ahead[own.bot, other.bot].add(halves * WHOLE_WIN // 2)
            if own.score is not None and other.score is not None:
                self._leads[own.bot, other.bot].add(own.score - other.score)
        self._finishes.clear()

    def result(self) -> ArenaResult:
        """The figures of the deals that are complete."""
        deals = self._games // self._schedule.games_per_deal
        return ArenaResult(
            players=self._box.players,
            games=deals * self._schedule.games_per_deal,
            deals=deals,
            seed=self._schedule.first_seed,
            edition=self._box.edition,
            options=self._box.options,
            bots=tuple(self._bot_result(bot) for bot in range(len(self._names))),
            meetings=tuple(self._meeting(*pair) for pair in self._ahead),
            forfeits=tuple(self._forfeits),
            rules=self._box.rules,
        )

    def _bot_result(self, bot: int) -> BotResult:
        return BotResult(
            name=self._names[bot],
            games=self._wins[bot].count,
            wins=self._wins[bot].total / WHOLE_WIN,
            forfeits=self._reasons[bot].total(),
            win_rate=self._wins[bot].rate(),
            score=self._scores[bot].mean(),
            margin=self._margins[bot].mean(),
        )

    def _meeting(self, bot: int, opponent: int) -> Meeting:
        ahead, lead = self._ahead[bot, opponent], self._leads[bot, opponent]
        names = self._names
        return Meeting(names[bot], names[opponent], ahead.count, ahead.rate(), lead.mean())


def _finish(outcome: Outcome, seat: int, bot: int) -> _Finish:
    won = seat in outcome.winners
    if outcome.standings is None:
        return _Finish(bot, (won,), None)
    score, storage = outcome.standings[seat]
    is_solo = outcome.aaron_score is not None
    return _Finish(bot, (won, score, 0 if is_solo else storage), score)
