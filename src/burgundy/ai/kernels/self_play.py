"""Games of the network against itself, turned into lessons by TD(lambda)."""

from typing import Annotated

import numpy as np

from burgundy.ai.kernels.inputs import Features
from burgundy.ai.kernels.network import (
    OUTPUTS,
    OWN,
    POINTS_PER_UNIT,
    RIVALS,
    WIN,
    Network,
    network_at,
)
from burgundy.ai.kernels.search import Search, search_at, search_turn
from burgundy.ai.kernels.value import Outlook, appraise, is_lost, read_result
from burgundy.engine.chance import next_random, random_below
from burgundy.engine.moves import BUY_MOVE, END_MOVE, ITEM_OF, VERB_OF, Verb
from burgundy.engine.native.compiling import compiled, long_entry
from burgundy.engine.native.structs import Count, Flag, Real, Struct, copy_struct, struct
from burgundy.engine.set_up import set_up
from burgundy.engine.state import (
    ANIMAL_STOCK,
    GOODS_STOCK,
    ROUND_COUNT,
    TURNS_PER_ROUND,
    State,
    state_at,
)
from burgundy.engine.turn import play

# A seat's turn gives one lesson as it ends, and one more if it buys.
MAX_LESSONS_PER_SEAT = 2 * ROUND_COUNT * TURNS_PER_ROUND
# One plan in this many is made with a whim, so that lines that look poor get tried too.
_PLANS_PER_WHIM = 8


@struct
class Lesson(Struct):
    features: Features
    targets: Annotated[list[Real], OUTPUTS]
    solo: Flag
    lost: Flag
    seat: Count
    rough: Outlook
    chosen: Outlook
    soundest: Outlook


LESSON_DTYPE = np.dtype(Lesson)


@long_entry
def play_game(
    search_address: int,
    network_address: int,
    box_address: int,
    whim: float,
    trace: float,
    lessons: list[Lesson],
) -> int:
    """Play one game from an unshuffled state, into `search.rollout`. Returns the lessons written.

    `trace` is lambda: how much of a later surprise is passed back to each earlier position.
    """
    search, network = search_at(search_address), network_at(network_address)
    state = search.rollout
    copy_struct(state, state_at(box_address))
    state.generator = next_random(search)
    set_up(state)
    search.lines_wanted = 1
    count = 0
    while not state.over:
        search.whim = whim if random_below(search, _PLANS_PER_WHIM) == 0 else 0.0
        search.whim_seed = next_random(search)
        search_turn(search, network, state)
        count += _follow_line(search, network, state, lessons[count])
    for seat in range(state.player_count):
        _set_targets(search, state, seat, trace, lessons, count)
    return count


@compiled
def _follow_line(search: Search, network: Network, state: State, lesson: Lesson) -> bool:
    """Play the best-liked line until it shows a new card. True if it gave a lesson."""
    line = search.lines[0]
    for step in range(line.length):
        move = line.moves[step]
        if move == END_MOVE:
            _note_lesson(search, network, state, lesson)
        if VERB_OF[move] in (Verb.GOOD, Verb.ANIMAL):
            _stir(search, state, move)
            play(state, move)
            return False
        play(state, move)
        if move == BUY_MOVE:
            _note_lesson(search, network, state, lesson)
    return line.moves[line.length - 1] in (END_MOVE, BUY_MOVE)


@compiled
def _stir(search: Search, state: State, pick: int) -> None:
    """The search saw the card under a pile's top. Swapping it makes that a mere guess."""
    stock = GOODS_STOCK if VERB_OF[pick] == Verb.GOOD else ANIMAL_STOCK
    pile = state.stocks[stock].piles[ITEM_OF[pick]]
    if pile.size > 1:
        under, other = pile.size - 2, random_below(search, pile.size - 1)
        pile.cards[under], pile.cards[other] = pile.cards[other], pile.cards[under]


@compiled
def _note_lesson(search: Search, network: Network, state: State, lesson: Lesson) -> None:
    appraise(search.judge, network, state)
    copy_struct(lesson.features, search.judge.features)
    copy_struct(lesson.rough, search.judge.rough)
    copy_struct(lesson.chosen, search.lines[0].outlook)
    copy_struct(lesson.soundest, search.soundest.outlook)
    lesson.seat = state.to_move
    lesson.solo = state.player_count == 1
    lesson.lost = is_lost(state)


@compiled
def _set_targets(
    search: Search, state: State, seat: int, trace: float, lessons: list[Lesson], count: int
) -> None:
    """Work back from the result. A whim's cost is left out: it is no fault of earlier moves."""
    target = search.judge.outlook
    read_result(state, seat, target)
    for index in range(count - 1, -1, -1):
        lesson = lessons[index]
        if lesson.seat != seat:
            continue
        lesson.targets[OWN] = (target.own - lesson.rough.own) / POINTS_PER_UNIT
        lesson.targets[RIVALS] = (target.rivals - lesson.rough.rivals) / POINTS_PER_UNIT
        lesson.targets[WIN] = target.win
        target.own = lesson.soundest.own + trace * (target.own - lesson.chosen.own)
        target.rivals = lesson.soundest.rivals + trace * (target.rivals - lesson.chosen.rivals)
        win = lesson.soundest.win + trace * (target.win - lesson.chosen.win)
        target.win = min(1.0, max(0.0, win))
