"""What lines lead to by the end of the game, from play-outs in shared deals.

Over a few turns, lines in one deal still differ by their merits. By the end they differ mostly by
luck. So every line is played a few turns on and judged there by the network, which ranks them.
In each deal one line is also played to the end. How far that result lies from the network's
judgement corrects all lines alike, so that their figures are those of whole games.
"""

from collections.abc import Sequence
from statistics import fmean

from burgundy.ai.bots.turn_analysis import TurnAnalysis
from burgundy.ai.coach.comparison import margin_of, turns_to_compare
from burgundy.ai.estimates import (
    Estimate,
    points_estimate,
    rate_estimate,
    scatter_of,
    standard_error,
)
from burgundy.ai.kernels.inputs import TURNS
from burgundy.ai.kernels.play_outs import DEALS_PER_SET
from burgundy.ai.kernels.search import Line
from burgundy.ai.kernels.value import Outlook
from burgundy.game.errors import BurgundyError

# More deals would show smaller errors of the network, so each line goes further by itself.
_DEALS_PER_TURN = 60
# In moves tried. A whole game of four seats takes about a thirtieth of this.
_PLAY_OUT_WORK = 400_000


class Forecasts:
    """Gathers deals for some lines of one view."""

    def __init__(self, analysis: TurnAnalysis, lines: Sequence[Line], deals_wanted: int) -> None:
        self._analysis = analysis
        self._lines = lines
        turns = max(turns_to_compare(analysis.players), deals_wanted // _DEALS_PER_TURN)
        self._turns = min(turns, TURNS)
        # By line, then deal.
        self._margins: list[list[float]] = [[] for _ in lines]
        self._chances: list[list[float]] = [[] for _ in lines]
        # By deal: the result, less the network's judgement.
        self._margin_errors: list[float] = []
        self._chance_errors: list[float] = []

    @property
    def deals(self) -> int:
        return len(self._margin_errors)

    def play_deal(self) -> None:
        outlooks = [self._play_out(line, self._turns) for line in self._lines]
        for margins, chances, outlook in zip(self._margins, self._chances, outlooks, strict=True):
            margins.append(margin_of(outlook))
            chances.append(outlook.win)
        # Each keeps the turn for a whole set, or it might always meet the same dice.
        chosen = self.deals // DEALS_PER_SET % len(self._lines)
        judged, result = outlooks[chosen], self._play_out(self._lines[chosen], TURNS)
        self._margin_errors.append(margin_of(result) - margin_of(judged))
        self._chance_errors.append(result.win - judged.win)

    def _play_out(self, line: Line, turns: int) -> Outlook:
        outlook = self._analysis.play_out(line, self.deals, turns, _PLAY_OUT_WORK)
        if outlook is None:
            raise BurgundyError("too_long_to_analyse")
        return outlook

    def points(self, place: int) -> Estimate:
        """Of the line in that place."""
        pairs = zip(self._margins[place], self._margin_errors, strict=True)
        samples = [margin + error for margin, error in pairs]
        return points_estimate(fmean(samples), scatter_of(samples), self.deals)

    def chance(self, place: int) -> Estimate:
        """A line shares in the network's errors as far as its result was in doubt."""
        doubts = [fmean(each * (1 - each) for each in chances) for chances in self._chances]
        share = doubts[place] / fmean(doubts) if any(doubts) else 0.0
        pairs = zip(self._chances[place], self._chance_errors, strict=True)
        samples = [chance + share * error for chance, error in pairs]
        return rate_estimate(min(1.0, max(0.0, fmean(samples))), scatter_of(samples), self.deals)

    def worth(self, place: int) -> float:
        """In points, for ranking. A win is worth so many that one lucky deal must not count."""
        by_deal = zip(*self._chances, strict=True)
        leads = [chances[place] - fmean(chances) for chances in by_deal]
        lead, error = fmean(leads), standard_error(leads)
        sure_lead = lead - max(-error, min(error, lead))
        return fmean(self._margins[place]) + self._analysis.priorities.win * sure_lead
