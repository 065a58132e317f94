"""Trying every way to play one turn. A line stops at `end` or `buy`, where new cards come."""

from typing import Annotated

from burgundy.ai.kernels.network import Network
from burgundy.ai.kernels.value import Judge, Outlook, appraise, begin_turn, read_result, utility
from burgundy.engine.cards import die_of
from burgundy.engine.chance import mix, unsigned
from burgundy.engine.moves import (
    BUY_MOVE,
    CARD_OF,
    CONVERT_MOVES,
    CONVERT_PRICE,
    END_MOVE,
    VERB_OF,
    Verb,
)
from burgundy.engine.native.compiling import compiled
from burgundy.engine.native.structs import (
    Bits,
    Count,
    Large,
    Real,
    Struct,
    copy_struct,
    reader_of,
    struct,
)
from burgundy.engine.rounds import ending_loses_to_aaron, is_last_turn_of_round
from burgundy.engine.state import LAST_ROUND, State
from burgundy.engine.turn import play

# A longer line is judged where it stands, and planned further from there.
MAX_LINE = 16
MAX_LINES = 12
# Past this many positions, only the first moves of a turn still branch.
_POSITIONS_IN_FULL = 4000
_ALWAYS_BRANCHING = 3
# No line that loses to Aaron on the spot should beat one that has a chance.
_LOSING_NOW = 1000.0
# Lines whose utilities agree this closely reach the same position.
_GRAINS_PER_POINT = 100_000
_WHIM_STEPS = unsigned(1024)


@struct
class Line(Struct):
    length: Count
    moves: Annotated[list[Count], MAX_LINE]
    outlook: Outlook
    liking: Real  # its utility, with the bot's whim


@struct
class Search(Struct):
    judge: Judge
    generator: Bits
    whim: Real  # the most points by which a line is misjudged
    whim_seed: Bits
    lines_wanted: Count
    opening: Line  # only lines that begin with these moves are tried
    work: Large  # positions judged, in all searches so far

    line_count: Count
    lines: Annotated[list[Line], MAX_LINES]  # best liked first
    soundest: Line  # the best one without whim

    path: Line
    tried: Annotated[list[Count], MAX_LINE + 1]  # by depth: how many of its legal moves
    positions: Annotated[list[State], MAX_LINE + 1]
    deal: State  # for callers that play whole turns
    rollout: State


search_at = reader_of(Search)


@compiled
def search_turn(search: Search, network: Network, state: State) -> None:
    """Find the best lines of the seat to move. Hidden cards must be dealt, if only by guess."""
    begin_turn(search.judge, network, state)
    search.line_count = 0
    work_limit = search.work + _POSITIONS_IN_FULL
    copy_struct(search.positions[0], state)
    search.tried[0] = 0
    depth = 0
    while depth >= 0:
        position, tried = search.positions[depth], search.tried[depth]
        hurried = search.work > work_limit and depth >= _ALWAYS_BRANCHING and tried > 0
        if tried == position.legal_count or (hurried and depth >= search.opening.length):
            depth -= 1
            continue
        search.tried[depth] += 1
        if _is_needless(search, position, depth, tried):
            continue
        move = position.legal[tried]
        search.path.moves[depth] = move
        search.path.length = depth + 1
        if move == END_MOVE and not _ends_game(position):
            _weigh(search, network, position, ending_loses_to_aaron(position))
            continue
        after = search.positions[depth + 1]
        copy_struct(after, position)
        play(after, move)
        if move in (END_MOVE, BUY_MOVE) or depth + 1 == MAX_LINE:
            _weigh(search, network, after, move == END_MOVE and ending_loses_to_aaron(position))
        else:
            depth += 1
            search.tried[depth] = 0


@compiled
def _ends_game(state: State) -> bool:
    return state.round == LAST_ROUND and is_last_turn_of_round(state)


@compiled
def _is_needless(search: Search, position: State, depth: int, index: int) -> bool:
    """Whether another move that is tried leads to the same place."""
    move = position.legal[index]
    if depth < search.opening.length:
        return move != search.opening.moves[depth]
    verb = VERB_OF[move]
    if verb in (Verb.PLAY, Verb.USE):
        for earlier in range(index):
            other = position.legal[earlier]
            if VERB_OF[other] == verb and die_of(CARD_OF[other]) == die_of(CARD_OF[move]):
                return True
    elif verb == Verb.CONVERT and depth > search.opening.length:
        # Any run of conversions can be had as silver first, at most one mix, then workers.
        before = search.path.moves[depth - 1]
        spent_workers = VERB_OF[before] == Verb.CONVERT and before != CONVERT_MOVES
        return bool(spent_workers and move != CONVERT_MOVES + CONVERT_PRICE)
    return False


@compiled
def _weigh(search: Search, network: Network, position: State, loses_now: bool) -> None:
    judge, line = search.judge, search.path
    search.work += 1
    if position.over:
        read_result(position, position.to_move, judge.outlook)
    else:
        appraise(judge, network, position)
    copy_struct(line.outlook, judge.outlook)
    line.liking = utility(judge, judge.outlook) - (_LOSING_NOW if loses_now else 0.0)
    if search.line_count == 0 or line.liking > search.soundest.liking:
        copy_struct(search.soundest, line)
    if search.whim > 0:
        line.liking += search.whim * _whim_for(search, line.liking)
    _rank(search, line)


@compiled
def _whim_for(search: Search, liking: float) -> float:
    """From 0 to 1, and the same for the same position, so that a bot keeps to its plan."""
    grains = unsigned(int(abs(liking) * _GRAINS_PER_POINT))
    return float(mix(grains ^ search.whim_seed) % _WHIM_STEPS) / float(_WHIM_STEPS)


@compiled
def _rank(search: Search, line: Line) -> None:
    place = search.line_count
    while place > 0 and search.lines[place - 1].liking < line.liking:
        place -= 1
    if place >= search.lines_wanted:
        return
    if place > 0 and search.lines[place - 1].liking == line.liking:
        if line.length < search.lines[place - 1].length:
            copy_struct(search.lines[place - 1], line)
        return
    search.line_count = min(search.line_count + 1, search.lines_wanted)
    for later in range(search.line_count - 1, place, -1):
        copy_struct(search.lines[later], search.lines[later - 1])
    copy_struct(search.lines[place], line)
