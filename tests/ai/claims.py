"""What each of the coach's reasons claims, and whether a whole hint agrees with itself."""

import re
from itertools import pairwise

from burgundy.engine.cards import KINDS
from burgundy.web.presenter.coaching import present_hint
from burgundy.words import Words
from tests.ai.proofs import MANY_DEALS, Played, open_cards
from tests.engine.rule_book import kind_of

ENGLISH = Words("en")
LATER = re.compile(r"next turn|later|ahead|soon|towards|short of|when it is built|can sell")
OTHER_LINE = re.compile("next best|That way")
# What the rule book says that a card brings when it is built, at the most.
EFFECTS = {"mine": {"silver": 2}, "bank": {"silver": 3}, "knowledge": {"workers": 2}}
EFFECTS |= {"ship": {"goods": 1}, "pasture": {"animals": 1}}


def closes(line, kind, points, *, first):
    is_first = kind in set(line.me.first_triples) - set(line.before.first_triples)
    worth = line.view.triple_points[kind] + first
    return line.triples(kind) > 0 and points == worth and is_first >= first


def catches_aaron(line, round, points):
    was_behind = line.view.aaron.lead > 0
    return was_behind and line.behind <= 0 and line.scores(points) and round == line.view.round


def aaron_could_close(line, kind):
    aaron = line.view.aaron
    missing = 3 - open_cards(aaron, kind)
    to_come = sum(kind_of(card) == kind for card in line.view.unseen)
    return missing < 3 and min(sum(aaron.piles), to_come) >= missing


def rivals_cards(line, kind):
    return [open_cards(rival, kind) for rival in line.rivals]


def scores_more(line, other, points, stop):
    has_lead = line.scores(line.points) and other.scores(line.points - points)
    return has_lead and line.stop == other.stop == stop


def can_bring(line, points):
    return any(gain >= points for gain in line.rest_of_turn(MANY_DEALS))


def is_sure_to_bring(line, points):
    return line.stop == "buy" and min(line.rest_of_turn(range(30))) >= points


def can_buy(line):
    return line.can_reach(
        lambda move: move in ("silver", "buy"), lambda game, made: made[-1] == "buy"
    )


def goods(player):
    return len(player.goods) + len(player.sold_goods)


def gains(line, terms):
    events = [event for event in line.at_stop(77).events() if event.move_count]
    return all(
        count
        == sum(event.amount or 1 for event in events if term in (event.kind, f"{event.kind}s"))
        for term, count in terms.items()
    )


def wins_tie(line):
    best = max(
        (rival.score.total, rival.storage) for rival in line.last.players if rival != line.me
    )
    return best[0] == line.me.score.total and best[1] < line.me.storage


# By code: what must hold of the advised line and the other one, given the reason's parameters.
CLAIMS = {
    "round_is_lost": lambda a, b, round: a.loses_round() and round == a.view.round,
    "wins_game": lambda a, b, round, points: (
        catches_aaron(a, round, points) and not a.view.rounds_left
    ),
    "survives_round": lambda a, b, round, points: (
        catches_aaron(a, round, points) and a.view.rounds_left
    ),
    "safe_after_buy": lambda a, b, points: is_sure_to_bring(a, points) and points >= a.behind > 0,
    "last_chance": lambda a, b, points: (
        points == a.behind
        and can_bring(a, points)
        and any(gain < points for gain in a.rest_of_turn(range(5000)))
    ),
    "catches_next_turn": lambda a, b, action, workers, points: (
        a.scores_next_turn(action, workers, points) and points >= a.behind > 0
    ),
    "other_loses_round": lambda a, b, other, round: b.loses_round() and round == a.view.round,
    "breaks_tie": lambda a, b: wins_tie(a),
    "nothing_to_score": lambda a, b: not a.view.rounds_left and a.most_to_the_end() == 0,
    "scores_most": lambda a, b, points: (
        a.scores(points) and a.most_from_start() == points and a.next_turn(77) is None
    ),
    "all_seven": lambda a, b, points: a.gained("all_seven") == points,
    "closes_before_aaron": lambda a, b, kind, points: (
        closes(a, kind, points, first=True) and aaron_could_close(a, kind)
    ),
    "closes_before_rival": lambda a, b, kind, points: (
        closes(a, kind, points, first=True) and any(rivals_cards(a, kind)) and a.view.rounds_left
    ),
    "closes_first": lambda a, b, kind, points: closes(a, kind, points, first=True),
    "closes_triple": lambda a, b, kind, points: closes(a, kind, points, first=False),
    "other_closes_early": lambda a, b, other, kind, round: (
        b.triples(kind) > a.triples(kind) and a.can_close(kind)
    ),
    "other_strands": lambda a, b, other, projects, count: (
        len(b.me.projects) == projects > count == 6 - a.view.turn and not a.view.rounds_left
    ),
    "scores_after_buy": lambda a, b, points: is_sure_to_bring(a, points),
    "chains": lambda a, b, card, action: any(
        (first.verb, first.card, second) == ("build", card, action)
        for first, second in pairwise(a.moves)
    ),
    "sells": lambda a, b, colour, count, points: (
        a.did("sell") == [f"sell {colour}"]
        and (len(a.me.sold_goods) - len(a.before.sold_goods), a.gained("goods")) == (count, points)
    ),
    "adds_animal": lambda a, b, points: a.gained("animals") == points and a.scores(a.points),
    "scores": lambda a, b, points: a.scores(points),
    "buy_may_score": lambda a, b, points: a.stop == "buy" and can_bring(a, points),
    "scores_next_turn": lambda a, b, **way: a.scores_next_turn(**way),
    "next_buy_may_score": lambda a, b, points: a.can_score_next_turn(points),
    "takes_third": lambda a, b, card, kind: (
        a.took(card) and a.towards(kind) == 3 and a.can_close(kind, card)
    ),
    "denies": lambda a, b, card, kind: (
        a.took(card) and 2 in rivals_cards(a, kind) and a.view.turn < 6 and a.view.rounds_left
    ),
    "makes_pair": lambda a, b, kind: open_cards(a.me, kind) == 2 and a.can_close(kind),
    "nears_seven": lambda a, b, count: (
        len({stack.kind for stack in a.me.estate}) == count and a.can_have_all_seven()
    ),
    "takes_second": lambda a, b, card, kind: (
        a.took(card) and a.towards(kind) == 2 and a.can_close(kind, card)
    ),
    "takes_wild": lambda a, b, card: (
        a.took(card)
        and any(a.can_close(kind, card) for kind in sorted(KINDS, key=a.towards, reverse=True))
    ),
    "other_drops": lambda a, b, other, card: f"drop {card}" in b.moves and not a.did("drop"),
    "scores_more": lambda a, b, other, points: scores_more(a, b, points, "end"),
    "scores_more_before_buy": lambda a, b, other, points: scores_more(a, b, points, "buy"),
    "buys": lambda a, b: a.stop == "buy" and a.can_make(lambda move: move.verb == "play"),
    "affords_buy": lambda a, b: a.can_play_next_turn("buy"),
    "gathers_goods": lambda a, b, colour, count: (
        sum(good.startswith(colour) for good in a.me.goods) == count
        and a.can_make(lambda move: move == f"sell {colour}")
    ),
    "builds": lambda a, b, card, terms: (
        a.built(card)
        and (terms == EFFECTS.get(card[:-1]) or card.startswith("boarding"))
        and a.can_make(lambda move: move.verb == "play")
    ),
    "restocks": lambda a, b, count: a.me.workers == count and a.can_turn_a_die(),
    "ready_to_build": lambda a, b, card, die: (
        a.holds(die) and a.can_play_next_turn(f"play {a.me.hand[0]}", f"build {card}")
    ),
    "ready_to_take": lambda a, b, card, die: (
        a.holds(die)
        and a.can_play_next_turn(f"play {a.me.hand[0]}", f"take {die} {card}")
        and a.can_close(kind_of(card), card)
    ),
    "other_could_wait": lambda a, b, other, card: (
        b.built(card) and not a.did("build") and a.can_build(card)
    ),
    "starts_stack": lambda a, b, card, kind: (
        a.built(card) and open_cards(a.me, kind) == 1 and a.can_close(kind)
    ),
    "other_idles": lambda a, b, other: b.did("silver") and not a.did("silver"),
    "takes_for_effect": lambda a, b, card, effect: (
        a.took(card) and card.startswith(effect) and a.can_build(card)
    ),
    "start_card": lambda a, b: a.last.start_seat == a.seat != a.view.start_seat,
    "more_workers": lambda a, b, other, count: a.me.workers - b.me.workers == count,
    "more_goods": lambda a, b, other, count: goods(a.me) - goods(b.me) == count,
    "more_animals": lambda a, b, other, count: len(a.me.animals) - len(b.me.animals) == count,
    "more_silver": lambda a, b, other, count: a.me.silver - b.me.silver == count,
    "saves_silver": lambda a, b, count: a.me.silver == count < 3 and can_buy(a),
    "gains": lambda a, b, terms: gains(a, terms),
    "keeps_silver": lambda a, b: a.can_play_next_turn("buy"),
    "drops": lambda a, b, card: f"drop {card}" in a.moves,
    "other_sells_few": lambda a, b, other, colour, count: (
        f"sell {colour}" in b.moves and count == 1
    ),
    "buys_later": lambda a, b, other: a.did("play") and a.did("buy") and not b.did("play"),
    "keeps_die": lambda a, b, other, die: a.holds(die) and not b.holds(die),
    "close_call": lambda a, b, other: b.moves and a.moves != b.moves,
    "did_best": lambda a, b: b.moves and not (a.points and a.scores(a.points, MANY_DEALS)),
    "nothing_more": lambda a, b: a.view.legal_moves() == ["end"],
    "only_way": lambda a, b: not b.moves,
}
# By code: what must hold of a hint's own figures.
FIGURES = {
    "other_wins_less": lambda hint, other, percent, best_percent: (
        best_percent == round(100 * hint.chance) > percent >= 0
        and abs(best_percent - percent - 100 * hint.chance_gain) <= 1
    ),
    "other_ends_lower": lambda hint, other, gap: 0 < gap == round(hint.gain, 1),
    "other_is_as_good": lambda hint, other: hint.gain < 0.25 and hint.chance_gain < 0.05,
}


def false_claims(view, moves, other_moves, reasons, played_in=None, other_played_in=None):
    """Those of a line's reasons that playing does not bear out."""
    line, other = Played(view, moves, played_in), Played(view, other_moves, other_played_in)
    provable = (reason for reason in reasons if reason.code not in FIGURES)
    return [each for each in provable if not CLAIMS[each.code](line, other, **each.params)]


def faults_of_hint(view, hint):
    """Whatever is false in a hint, or at odds with the rest of it."""
    line, other = Played(view, hint.moves), Played(view, hint.next_best)
    false = false_claims(view, hint.moves, hint.next_best, hint.reasons)
    false += [
        reason
        for reason in hint.reasons
        if reason.code in FIGURES and not FIGURES[reason.code](hint, **reason.params)
    ]
    checks = _figures(view, hint, line, other) | _page(view, hint, line)
    return [*map(str, false), *(check for check, holds in checks.items() if not holds)]


def _figures(view, hint, line, other):
    said = {reason.code: reason.params for reason in hint.reasons}
    is_last = view.turn == 6 and not view.rounds_left
    is_won = "wins_game" in said or ("safe_after_buy" in said and not view.rounds_left)
    checks = {
        "chances are shares": 0 <= hint.chance_gain <= hint.chance <= 1,
        "a lost round has no chance": "round_is_lost" not in said or hint.chance == 0,
        "a won game is won": not is_won or round(hint.chance, 3) == 1,
        "luck gives a chance": "last_chance" not in said or view.rounds_left or 0 < hint.chance < 1,
        "a losing line loses all": "other_loses_round" not in said
        or round(hint.chance - hint.chance_gain, 3) == 0,
    }
    if "round_is_lost" in said and view.turn == 6:
        checks["no line saves a lost round"] = line.most_from_start() < view.aaron.lead
    if is_last and line.stop == "end" and line.scores(line.points) and "round_is_lost" not in said:
        named = [params.get("points") for params in said.values() if "other" not in params]
        checks["a last turn names its points"] = not line.points or line.points in named
        if view.aaron and other.stop == "end" and other.scores(other.points):
            checks["a last gain is exact"] = round(hint.gain, 3) == line.points - other.points
    return checks


def _page(view, hint, line):
    advice = present_hint(view, hint, ENGLISH)
    sentences = [advice["why"], *advice["more"]]
    nudge = advice["nudge"]["text"] if advice["nudge"] else ""
    of_the_other = [sentence for sentence in sentences if OTHER_LINE.search(sentence)]
    turned = {e.move_count: e.amount for e in line.at_stop(77).events() if e.kind == "turn_die"}
    named = {
        step["number"]: int(found[1])
        for step in advice["steps"]
        if (found := re.search(r"using (\d+) worker", step["label"]))
    }
    is_last = view.turn == 6 and not view.rounds_left
    return {
        "nothing is said twice": len({reason.code for reason in hint.reasons}) == len(hint.reasons),
        "the one sentence stands alone": advice["why"] not in of_the_other,
        "the other line is named first": not of_the_other
        or ENGLISH.line_from(view, hint.next_best) in of_the_other[0],
        "each step names its workers": named == turned,
        "the steps are the moves": [step["move"] for step in advice["steps"]] == list(hint.moves),
        "a last turn has no later": not (is_last and LATER.search(" ".join([nudge, *sentences]))),
    }
