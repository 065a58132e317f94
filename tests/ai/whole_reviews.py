"""Checks of a whole review: its figures agree, its claims can be played, its lesson is the cause.

Each yields the faults that it finds. Chances are checked by whole games, in deals of their own.
"""

import re
from itertools import islice
from statistics import fmean

from burgundy import IllegalMove
from burgundy.ai.bots.turn_analysis import TurnAnalysis
from burgundy.ai.coach.courses import course_of
from burgundy.ai.coach.decisions import stretches_of
from burgundy.ai.kernels.inputs import TURNS
from burgundy.match import review_words
from burgundy.words import Words
from tests.ai.claims import false_claims

WORDS = Words()
OTHER_SEED = 99
ENDLESS_WORK = 10**9
FEW_DEALS, MANY_DEALS = 18, 96
# Three standard errors of so many deals, and the review's own error.
CHANCE_ALLOWED = 0.2
LIKELY, UNLIKELY, THROWN = 0.5, 0.12, 0.4
STORIES_OF_A_LOSS = {
    "thrown",
    "turned",
    "last_chance",
    "slipped",
    "unlucky",
    "partial",
    "hard_luck",
}
STORIES_OF_A_WIN = {"scare", "won", "clean"}


def faults_of(game, review):
    checks = (moments_agree, story_agrees, sums_agree, chart_agrees, lines_can_be_played)
    for check in (*checks, reasons_hold, chances_come_true):
        yield from (f"{check.__name__}: {fault}" for fault in check(game, review))


def name_of(turn):
    return f"{turn.round}{turn.turn}"


def numbers_in(text):
    return [float(each) for each in re.findall(r"\d+(?:\.\d+)?", text)]


def moments_agree(game, review):
    habits = {row.name: float(row.points) for row in figures(game, review).habits}
    if len(review.mistakes) > 3:
        yield "more than three moments"
    for moment in review.mistakes:
        turn, name = review.turn_of(moment), name_of(moment)
        if moment not in turn.slips or name != name_of(turn) or not turn.is_rated:
            yield f"{name} is no slip of a rated turn"
        if moment.move_count == turn.move_count and moment.chance != turn.chance:
            yield f"{name} starts from another chance than its turn"
        if not 0 <= moment.chance_cost <= moment.chance <= 1:
            yield f"{name} costs more chance than it had"
        cost = review_words.cost_text(moment.chance, moment.chance_cost, moment.points_cost, WORDS)
        shown = numbers_in(cost)
        if len(shown) == 2 and shown[0] - shown[1] < 4:
            yield f"{name} shows no fall: {cost}"
        if len(shown) == 1 and shown[0] > habits.get(moment.habit, 0) + 0.55:
            yield f"{name} costs more than its habit: {cost}"
    if (best := review.best_turn) and any(name_of(best) == name_of(each) for each in review.slips):
        yield "the best turn has a slip"
    if any(turn.praise and turn.unrated for turn in review.every_turn):
        yield "a turn that is not rated is praised"
    if best and best.reasons[0].code == "close_call":
        yield "the best turn is praised for no reason"


def story_agrees(game, review):
    lesson = review_words.lesson_text(review, WORDS)
    untrue = STORIES_OF_A_LOSS if review.seat in game.winners else STORIES_OF_A_WIN
    if game.over and review.story in untrue:
        yield f"the result is another: {lesson}"
    if not review.mistakes:
        if review.lesson:
            yield "the lesson has no moment"
        return
    first = review.mistakes[0]
    if review_words.turn_name(first.round, first.turn, WORDS).lower() not in lesson.lower():
        yield f"the lesson is not the first moment's: {lesson}"
    if review.lesson.name != first.habit:
        yield "the lesson's habit is not the first moment's"
    if review.story in ("thrown", "turned", "last_chance", "scare") and not first.is_told_in_chance:
        yield f"its moment shows no chance: {lesson}"
    if review.story == "won" and any(each.chance_cost >= 0.2 for each in review.mistakes):
        yield "a later moment risked more than the lesson admits"


def figures(game, review):
    return review_words.figures_of(game, review, WORDS)


def sums_agree(game, review):
    shown = figures(game, review)
    total, turns = numbers_in(shown.about)
    if abs(sum(float(row.points) for row in shown.habits) - total) > 1e-6:
        yield "the habits do not add up"
    if abs(float(shown.lost_a_turn) - total / max(1, turns)) > 0.00501:
        yield "the points a turn are not those of the total"
    left_out = [numbers_in(text) or [1] for text in review_words.left_out_texts(review, WORDS)]
    if turns + sum(count for (count,) in left_out) != len(course_of(game, review)):
        yield "the turns that are rated and left out are not those of the chart"
    if not -review.start_chance <= review.skill <= 0:
        yield "the slips gave away more than there was"


def chart_agrees(game, review):
    course, scores = course_of(game, review), [score.total for score in game.scores()]
    own = scores.pop(review.seat)
    to_beat = max(scores) if scores else game.aaron_score().total
    if game.over and course[-1][:2] != (own, to_beat):
        yield "the chart does not end with the final scores"
    if aaron := game.view(review.seat).aaron:
        ends = (each for each in zip(review.every_turn, course, strict=True) if each[0].turn == 6)
        behind = (turn.round for turn, standing in ends if standing.score < standing.to_beat)
        if next(behind, None) != aaron.won_in_round:
            yield "the chart shows another round lost than Aaron won"


def lines_can_be_played(game, review):
    """What was played in the game itself, and what is advised however the hidden cards lie."""
    pairs = [(each, each.better) for each in review.mistakes]
    pairs += [(best, best.next_best) for best in [review.best_turn] if best]
    for found, other in pairs:
        before = game.rewound(found.move_count)
        if game.moves[found.move_count :][: len(found.played)] != found.played:
            yield f"{name_of(found)} was played otherwise"
        if other == found.played:
            yield f"{name_of(found)} is set beside itself"
        for trial in (before.view(review.seat).sample(OTHER_SEED), before):
            try:
                for move in other:
                    trial.play(move)
            except IllegalMove:
                yield f"{name_of(found)}: {', '.join(other)} cannot be played"


def reasons_hold(game, review):
    told = [(each, each.better, each.played) for each in review.mistakes]
    told += [(best, best.played, best.next_best) for best in [review.best_turn] if best]
    for found, line, other in told:
        before = game.rewound(found.move_count)
        played_in = (before if moves == found.played else None for moves in (line, other))
        view = before.view(review.seat)
        for reason in false_claims(view, line, other, found.reasons, *played_in):
            yield f"{name_of(found)}: {reason}"


def to_new_card(moves):
    return moves[: next((at for at, move in enumerate(moves) if not move.undoable), 99) + 1]


def won_share(view, opening=(), deals=MANY_DEALS):
    """Of whole games, played strongly after an opening."""
    analysis = TurnAnalysis(view, OTHER_SEED)
    lines = analysis.lines(1, to_new_card(opening))
    endings = analysis.play_outs(lines, TURNS, ENDLESS_WORK)
    return fmean(ending.win for (ending,) in islice(endings, deals))


def chances_come_true(game, review):
    for moment in review.mistakes:
        if not moment.is_told_in_chance:
            continue
        view = game.rewound(moment.move_count).view(review.seat)
        said = {moment.better: moment.chance, moment.played: moment.chance - moment.chance_cost}
        for line, chance in said.items():
            if abs((won := won_share(view, line)) - chance) > CHANCE_ALLOWED:
                yield f"{name_of(moment)}: {', '.join(line)} wins {won:.0%}, not {chance:.0%}"
    lost = next((turn for turn in review.every_turn if turn.unrated == "all_was_lost"), None)
    if lost and (won := won_share(game.rewound(lost.move_count).view(review.seat))) > UNLIKELY:
        yield f"all was not lost in {name_of(lost)}, which wins {won:.0%}"


def throwing_turn(game, seat):
    """The round and turn that took a lost game from likely to all but lost, if one did."""
    if seat in game.winners:
        return None
    by_turn = {}
    for stretch in stretches_of(game, seat):
        by_turn.setdefault(stretch.turn, []).append(stretch)
    for turn, stretches in reversed(by_turn.items()):
        if any(won_share(each.view, deals=FEW_DEALS) > 2 * UNLIKELY for each in stretches):
            best = [won_share(each.view) for each in stretches]
            played = [won_share(each.view, each.moves) for each in stretches]
            is_thrown = max(best) >= LIKELY and played[-1] <= UNLIKELY
            return turn if is_thrown and sum(best) - sum(played) >= THROWN else None
    return None


def lesson_faults(review, thrown_in):
    """Where `throwing_turn` found one."""
    lessons = [(moment.round, moment.turn) for moment in review.mistakes[:1]]
    if thrown_in and (review.story, lessons) != ("thrown", [thrown_in]):
        yield f"lesson: {thrown_in} threw the game, but the story is {review.story} {lessons}"
