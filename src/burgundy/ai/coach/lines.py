"""The lines that the coach sets before a player."""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from burgundy.ai.bots.turn_analysis import TurnAnalysis
from burgundy.ai.coach.forecasts import COACH_SEED
from burgundy.ai.coach.habits import actions_of
from burgundy.ai.coach.outcomes import STOPS, hidden_picks
from burgundy.ai.coach.ways_to_score import Path, way_with_luck, way_without_buying
from burgundy.ai.kernels.search import Line
from burgundy.game.game import View
from burgundy.game.move import Move

# In moves tried, for finding another idea.
_MOST_WORK = 60_000


def advised_moves(analysis: TurnAnalysis, line: Line) -> tuple[Move, ...]:
    """A line's moves, which are legal however the hidden cards lie.

    They stop short only where a sale would count on a good that is yet to be seen.
    """
    moves = analysis.moves_of(line)
    if moves[-1] not in STOPS:
        moves = _continued(analysis, moves)
    for step, move in enumerate(moves):
        picks = [each for each in moves[:step] if each.verb == "good"]
        if move.verb == "sell" and hidden_picks(picks):
            return moves[: max(at for at in range(step) if moves[at].verb == "good") + 1]
    return moves


def _continued(analysis: TurnAnalysis, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """A search sees only so many moves ahead, and a rich seat's turn can be longer."""
    game = analysis.view.sample(COACH_SEED)
    while moves[-1] not in STOPS:
        for move in moves:
            game.play(move)
        further = TurnAnalysis(game.view(game.to_move), COACH_SEED)
        moves = further.moves_of(further.lines(1)[0])
    return (*game.moves, *moves)


def candidates(analysis: TurnAnalysis, count: int) -> list[Line]:
    """The best lines. If all are variants of one idea, the best other idea too."""
    lines = analysis.choices(count)
    if analysis.is_last_turn:
        lines = _without_idle_buys(analysis, lines)
    ideas = {idea_of(analysis.moves_of(line)) for line in lines}
    if len(ideas) > 1:
        return lines
    openings = (opening for opening in _openings(analysis.view) if idea_of(opening) not in ideas)
    others = (analysis.lines(1, opening)[0] for opening in openings if analysis.work < _MOST_WORK)
    return lines + sorted(others, key=attrgetter("rating"), reverse=True)[:1]


def _without_idle_buys(analysis: TurnAnalysis, lines: list[Line]) -> list[Line]:
    """A last buy that no card could turn into points is no advice."""
    view = analysis.view
    others = [line for line in lines if "buy" not in analysis.moves_of(line)]
    if len(others) in (0, len(lines)):
        return lines
    start = Path(view.sample(COACH_SEED), view.unseen)
    lucky = way_with_luck(start)
    is_idle = lucky.is_best and lucky.points == way_without_buying(start).points
    return others if is_idle else lines


def idea_of(moves: Sequence[Move]) -> str:
    """Its first action; or its die, if it stops before one. All conversions are one idea."""
    first = (actions_of(moves) or moves)[0]
    return first.verb if first.verb == "convert" else first


def _openings(view: View) -> Iterator[tuple[Move, ...]]:
    """Each way to play up to the first action."""
    game = view.sample(COACH_SEED)
    for move in view.legal_moves():
        if actions_of([move]):
            yield (move,)
        else:
            after = game.copy()
            after.play(move)
            yield from ((move, action) for action in after.legal_moves())


def runner_up(analysis: TurnAnalysis, best: Line, others: Iterable[Line]) -> Line | None:
    """The first that is another idea, and no mere variant; failing that, the first."""
    others = list(others)
    idea = idea_of(analysis.moves_of(best))
    ideas = (line for line in others if idea_of(analysis.moves_of(line)) != idea)
    return next(ideas, others[0] if others else None)


def varied(analysis: TurnAnalysis, lines: Sequence[Line], count: int) -> list[Line]:
    """The first line of each idea, and then the mere variants, up to a count."""
    firsts: dict[str, Line] = {}
    variants = []
    for line in lines:
        if firsts.setdefault(idea_of(analysis.moves_of(line)), line) is not line:
            variants.append(line)
    return [*firsts.values(), *variants][:count]
