"""The best lines of a view's seat, by the network alone. A last turn is solved over its draws."""

from burgundy.ai.kernels.analysis import Analysis, analysis_at, rests_on_a_guess
from burgundy.ai.kernels.draws import solve_buy
from burgundy.ai.kernels.inlining import merged
from burgundy.ai.kernels.network import Network, network_at
from burgundy.ai.kernels.search import (
    BUY_LINES,
    END_LINES,
    MAX_LINES,
    NO_LINES,
    ranks_above,
    search_turn,
    worth_of,
)
from burgundy.engine.chance import next_random
from burgundy.engine.hidden import deal_unseen
from burgundy.engine.moves import BUY_MOVE, END_MOVE
from burgundy.engine.native.compiling import compiled, long_entry
from burgundy.engine.native.structs import copy_struct
from burgundy.engine.state import State, state_at

# In moves tried. A turn takes about 80, and a long chain of effects some thousands.
_FULL_WORK = 6000
FULL_WORK_IN_PLAY_OUTS = 700
_BUYS_SOLVED = 8


@long_entry
def plan(analysis_address: int, network_address: int, view_address: int, solves: int) -> None:
    """Fill `lines`, best first, with those that the search is set to find."""
    analysis, network = analysis_at(analysis_address), network_at(network_address)
    search, view = analysis.search, state_at(view_address)
    copy_struct(analysis.deal, view)
    analysis.deal.generator = next_random(search)
    deal_unseen(analysis.deal)
    search.full_work, search.tells_lines_apart = _FULL_WORK, True
    analysis.line_count = 0
    if solves:
        _plan_with_solved_buys(analysis, network, view)
    else:
        _add_lines(analysis, network, search.lines_wanted)
    search.tells_lines_apart = False


@merged
def _add_lines(analysis: Analysis, network: Network, count: int) -> None:
    search = analysis.search
    search.lines_wanted = count
    search_turn(search, network, analysis.deal)
    for place in range(search.line_count):
        line = analysis.lines[analysis.line_count]
        copy_struct(line, search.lines[place])
        line.is_exact = line.moves[line.length - 1] == END_MOVE and not rests_on_a_guess(line)
        analysis.line_count += 1


@merged
def _plan_with_solved_buys(analysis: Analysis, network: Network, view: State) -> None:
    """The network guesses badly at a buy here, so buys are found apart from the other lines."""
    search = analysis.search
    wanted = search.lines_wanted
    search.leaves_out = END_LINES
    _add_lines(analysis, network, _BUYS_SOLVED)
    search.leaves_out = BUY_LINES
    _add_lines(analysis, network, MAX_LINES - _BUYS_SOLVED)
    search.leaves_out = NO_LINES
    search.lines_wanted, search.full_work = 1, FULL_WORK_IN_PLAY_OUTS
    for place in range(analysis.line_count):
        line = analysis.lines[place]
        if line.moves[line.length - 1] == BUY_MOVE:
            solve_buy(analysis, network, view, line)
            line.rating = worth_of(search.priorities, line.outlook)
    _sort(analysis)
    analysis.line_count = min(analysis.line_count, wanted)


@compiled
def _sort(analysis: Analysis) -> None:
    """Of two lines that are as good, the shorter is first."""
    lines, moved = analysis.lines, analysis.search.path
    for unsorted in range(1, analysis.line_count):
        copy_struct(moved, lines[unsorted])
        place = unsorted
        while place > 0 and ranks_above(moved, lines[place - 1]):
            copy_struct(lines[place], lines[place - 1])
            place -= 1
        copy_struct(lines[place], moved)
