"""Games of the network against itself, turned into training examples by TD(lambda).

Seats slip on purpose, so that the network meets the positions that weak players reach. The cost
of every slip is kept out of the targets: it learns what a position is worth with sound play.

The luck of a game drowns the small differences by which lines are chosen. So a plan's best lines
can also each be played one turn further in the same deal, where most of the luck cancels out.
"""

from typing import Annotated

from burgundy.ai.kernels.analysis import Analysis
from burgundy.ai.kernels.examples import Comparison, Example, aim_at, note_sample
from burgundy.ai.kernels.inlining import merged
from burgundy.ai.kernels.inputs import TURNS
from burgundy.ai.kernels.network import Network, network_at
from burgundy.ai.kernels.play_outs import play_out
from burgundy.ai.kernels.rough import turns_left
from burgundy.ai.kernels.search import Line, Search, search_turn
from burgundy.ai.kernels.value import Outlook, read_result
from burgundy.engine.chance import next_random, random_below
from burgundy.engine.moves import BUY_MOVE, END_MOVE, ITEM_OF, VERB_OF, Verb
from burgundy.engine.native.compiling import compiled, long_entry
from burgundy.engine.native.structs import Count, Real, Struct, copy_struct, reader_of, struct
from burgundy.engine.set_up import set_up
from burgundy.engine.state import ANIMAL_STOCK, GOODS_STOCK, MAX_PLAYERS, State, state_at
from burgundy.engine.turn import play

# A seat's turn gives one example as it ends, and one more if it buys.
MAX_EXAMPLES_PER_SEAT = 2 * TURNS
# A sound seat misjudges one plan in this many, so that lines that look poor get tried too.
_PLANS_PER_SLIP = 7
_SLIP = 2.5
# A weak seat goes by the rule of thumb, and plays one plan in this many at random.
_WEAK_SLIP = 1.2
_PLANS_PER_RANDOM_ONE = 3
_SOUND, _SLIPPING, _WEAK, _RANDOM = range(4)
# A rival's slip is taken to have doubled my chance, or halved it, at the most.
_LEAST_CHANCE = 0.02
_MOST_GAIN = 2.0
_TURNS_AHEAD = 1
_AMPLE_WORK = 100_000


@struct
class SelfPlay(Struct):
    search: Search  # the lines that it wants are an example's alternatives
    ahead: Analysis
    last_move: Line
    trace: Real  # lambda: how much of a later surprise is passed back to each earlier position
    weak_turns: Annotated[list[Count], MAX_PLAYERS]  # by seat: how many of its first turns
    state: State


self_play_at = reader_of(SelfPlay)


@long_entry
def play_game(
    self_play_address: int, network_address: int, box_address: int, examples: list[Example]
) -> int:
    """Play one game from an unshuffled state. Returns how many examples it wrote."""
    self_play, network = self_play_at(self_play_address), network_at(network_address)
    search, state = self_play.search, self_play.state
    copy_struct(state, state_at(box_address))
    state.generator = next_random(search)
    set_up(state)
    search.tells_lines_apart = True
    count = 0
    while not state.over:
        is_weak = TURNS - turns_left(state) <= self_play.weak_turns[state.to_move]
        examples[count].manner = _choose_manner(search, is_weak)
        search_turn(search, network, state)
        _note_alternatives(self_play, network, examples[count].comparison)
        _play_to_new_cards(search, network, state, examples[count])
        count += 1
    for seat in range(state.player_count):
        _set_targets(self_play, seat, examples, count)
    return count


@compiled
def _choose_manner(search: Search, is_weak: bool) -> int:
    flaws = search.flaws
    flaws.seed = next_random(search)
    flaws.rule_of_thumb = flaws.sloppiness = 0.0
    if is_weak:
        flaws.rule_of_thumb, flaws.sloppiness = 1.0, _WEAK_SLIP
        return _RANDOM if random_below(search, _PLANS_PER_RANDOM_ONE) == 0 else _WEAK
    if random_below(search, _PLANS_PER_SLIP) == 0:
        flaws.sloppiness = _SLIP
        return _SLIPPING
    return _SOUND


@merged
def _note_alternatives(self_play: SelfPlay, network: Network, comparison: Comparison) -> None:
    """Note where each line just found ends, and aim that at the outlook of the turn after."""
    search, ahead, last_move = self_play.search, self_play.ahead, self_play.last_move
    comparison.count = 0
    if search.line_count == 1:
        return
    for place in range(search.line_count):
        line, sample = search.lines[place], comparison.alternatives[comparison.count]
        move = line.moves[line.length - 1]
        if move not in (END_MOVE, BUY_MOVE):
            continue
        copy_struct(ahead.deal, self_play.state)
        for step in range(line.length - 1):
            play(ahead.deal, line.moves[step])
        copy_struct(ahead.position, ahead.deal)
        if move == BUY_MOVE:
            play(ahead.position, move)
        note_sample(search.evaluator, network, ahead.position, sample)
        last_move.length, last_move.moves[0] = 1, move
        ahead.search.work, ahead.work_limit = 0, _AMPLE_WORK
        if play_out(ahead, network, last_move, _TURNS_AHEAD):
            aim_at(sample, ahead.outlooks[_TURNS_AHEAD])
            comparison.count += 1


@merged
def _play_to_new_cards(search: Search, network: Network, state: State, example: Example) -> None:
    """Play the line just found, up to `end` or `buy`, and note the position there."""
    copy_struct(example.soundest, search.soundest)
    step = 0
    while True:
        if example.manner == _RANDOM:
            move = state.legal[random_below(search, state.legal_count)]
        else:
            if step == search.lines[0].length:
                search_turn(search, network, state)
                step = 0
            move = search.lines[0].moves[step]
            step += 1
        if VERB_OF[move] in (Verb.GOOD, Verb.ANIMAL):
            _stir(search, state, move)
            step = search.lines[0].length
        if move == END_MOVE:
            _note_example(search, network, state, example)
        play(state, move)
        if move == BUY_MOVE:
            _note_example(search, network, state, example)
        if move in (END_MOVE, BUY_MOVE):
            return


@compiled
def _stir(search: Search, state: State, pick: int) -> None:
    """The search saw the card under a pile's top. Swapping it makes that a mere guess."""
    stock = GOODS_STOCK if VERB_OF[pick] == Verb.GOOD else ANIMAL_STOCK
    pile = state.stocks[stock].piles[ITEM_OF[pick]]
    if pile.size > 1:
        under, other = pile.size - 2, random_below(search, pile.size - 1)
        pile.cards[under], pile.cards[other] = pile.cards[other], pile.cards[under]


@merged
def _note_example(search: Search, network: Network, state: State, example: Example) -> None:
    evaluator = search.evaluator
    note_sample(evaluator, network, state, example.played)
    copy_struct(example.reached, evaluator.outlook)
    if example.manner == _SOUND:
        copy_struct(example.soundest, evaluator.outlook)
    example.seat = state.to_move


@compiled
def _set_targets(self_play: SelfPlay, seat: int, examples: list[Example], count: int) -> None:
    """Work back from the result."""
    target = self_play.search.soundest
    read_result(self_play.state, seat, target)
    for index in range(count - 1, -1, -1):
        example = examples[index]
        soundest, reached = example.soundest, example.reached
        if example.seat != seat:
            _undo_rivals_slip(target, soundest, reached, self_play.state.player_count - 1)
            continue
        aim_at(example.played, target)
        # What follows a gross slip says little of the position before it.
        trace = self_play.trace if example.manner <= _SLIPPING else 0.0
        target.own = soundest.own + trace * (target.own - reached.own)
        target.rivals = soundest.rivals + trace * (target.rivals - reached.rivals)
        target.win = min(1.0, max(0.0, soundest.win + trace * (target.win - reached.win)))


@compiled
def _undo_rivals_slip(target: Outlook, soundest: Outlook, reached: Outlook, rivals: int) -> None:
    """The two outlooks are the rival's own."""
    to_others = soundest.rivals - reached.rivals
    target.own += to_others
    target.rivals += (soundest.own - reached.own + to_others * (rivals - 1)) / rivals
    left_to_others = (1 + _LEAST_CHANCE - soundest.win) / (1 + _LEAST_CHANCE - reached.win)
    target.win = min(1.0, target.win * min(_MOST_GAIN, left_to_others))
