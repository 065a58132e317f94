"""Every reason is checked against what happens when its lines are played, in other hidden cards."""

from collections import Counter
from itertools import pairwise

from burgundy import Options, make_bot
from burgundy.ai.bots.turn_analysis import TurnAnalysis
from burgundy.ai.coach import Reason
from burgundy.ai.coach.habits import habit_of
from burgundy.ai.coach.hints import explained
from burgundy.ai.coach.lines import candidates, runner_up
from burgundy.ai.coach.outcomes import foresee
from burgundy.ai.coach.reasons import REASONS, reasons_for
from burgundy.game.difficulties import DIFFICULTIES
from tests.ai.helpers import careless_game, finish_turn
from tests.engine.helpers import play, position
from tests.engine.rule_book import kind_of


class Played:
    """A line, really played in one way that the hidden cards could lie."""

    def __init__(self, view, moves):
        self.view, self.moves, self.before = view, moves, view.me
        stop = moves[-1] if moves and moves[-1] in ("end", "buy") else None
        self.game = play(view.sample(77), *(moves[:-1] if stop else moves))
        self.last = self.game.view(view.seat)
        self.me = self.last.me
        if stop:
            self.game.play(stop)
        self.has_later_turn = (view.round, view.turn) != ("E", 6) or stop != "end"
        self.lost = stop == "end" and self.last.loses_to_aaron("end")

    def triples(self, kind):
        count = lambda player: sum(each.closed and each.kind == kind for each in player.estate)  # noqa: E731
        return count(self.me) - count(self.before)

    def gained(self, source):
        return getattr(self.me.score, source) - getattr(self.before.score, source)

    def towards(self, kind):
        return open_cards(self.me, kind) + [kind_of(card) for card in self.me.projects].count(kind)

    def took(self, card):
        has_taken = any(move.verb in ("take", "keep") and move.card == card for move in self.moves)
        return has_taken and card in self.me.projects and self.has_later_turn

    def did(self, verb):
        return [move for move in self.moves if move.verb == verb]

    def holds(self, die):
        return self.view.turn < 6 and [int(card[-1]) for card in self.me.hand] == [die]

    def closes(self, kind, points, *, first):
        worth = self.view.triple_points[kind] + first
        is_first = kind in set(self.me.first_triples) - set(self.before.first_triples)
        return self.triples(kind) > 0 and points == worth and is_first >= first

    def rivals_cards(self, kind):
        rivals = [player for player in self.view.players if player.seat != self.view.seat]
        return [open_cards(rival, kind) for rival in rivals]

    def loses_played_on(self):
        game = self.game.copy()
        if self.moves[-1] != "end":
            finish_turn(game, make_bot("level-9", 1))
        return bool(game.view(0).aaron.won_in_round)


def open_cards(holder, kind):
    return sum(len(stack.cards) for stack in holder.estate if stack.kind == kind) % 3


def goods(line):
    return len(line.me.goods) + len(line.me.sold_goods)


# By code: what must hold of the advised line and the other one, given the reason's parameters.
CLAIMS = {
    "round_is_lost": lambda a, b, round: a.loses_played_on() and round == a.view.round,
    "survives_round": lambda a, b, round: a.view.turn == 6 and not a.loses_played_on(),
    "last_chance": lambda a, b: a.did("buy") and a.last.aaron.lead > 0 and a.view.turn == 6,
    "other_loses_round": lambda a, b, other, round: b.lost and not a.lost,
    "all_seven": lambda a, b, points: a.gained("all_seven") == points > b.gained("all_seven"),
    "closes_before_aaron": lambda a, b, kind, points: (
        a.closes(kind, points, first=True)
        and open_cards(a.view.aaron, kind)
        and not b.triples(kind)
    ),
    "closes_before_rival": lambda a, b, kind, points: (
        a.closes(kind, points, first=True) and any(a.rivals_cards(kind)) and not b.triples(kind)
    ),
    "closes_first": lambda a, b, kind, points: a.closes(kind, points, first=True) > b.triples(kind),
    "closes_triple": lambda a, b, kind, points: (
        a.closes(kind, points, first=False) > b.triples(kind)
    ),
    "other_closes_early": lambda a, b, other, kind, round: b.triples(kind) > a.triples(kind),
    "other_strands": lambda a, b, other, projects, count: (
        len(b.me.projects) == projects > count == 6 - a.view.turn and a.view.round == "E"
    ),
    "chains": lambda a, b, card, action: any(
        (first.verb, first.card, second) == ("build", card, action)
        for first, second in pairwise(a.moves)
    ),
    "buys": lambda a, b: a.did("buy") and not b.did("buy"),
    "sells": lambda a, b, colour, count, points: (
        a.did("sell") == [f"sell {colour}"] != b.did("sell")
        and (len(a.me.sold_goods) - len(a.before.sold_goods), a.gained("goods")) == (count, points)
    ),
    "takes_third": lambda a, b, card, kind: a.took(card) and a.towards(kind) == 3,
    "denies": lambda a, b, card, kind: a.took(card) and 2 in a.rivals_cards(kind),
    "makes_pair": lambda a, b, kind: open_cards(a.me, kind) == 2 and not a.triples(kind),
    "nears_seven": lambda a, b, count: len({stack.kind for stack in a.me.estate}) == count,
    "takes_second": lambda a, b, card, kind: a.took(card) and a.towards(kind) == 2,
    "takes_wild": lambda a, b, card: a.took(card) and card.startswith("cloister"),
    "other_drops": lambda a, b, other, card: f"drop {card}" in b.moves and not a.did("drop"),
    "scores_more": lambda a, b, points: a.me.score.total - b.me.score.total == points,
    "affords_buy": lambda a, b: a.me.silver >= 3 and a.has_later_turn,
    "ready_to_build": lambda a, b, card, die: (
        a.holds(die) and card in a.me.projects and card.endswith(str(die))
    ),
    "ready_to_take": lambda a, b, card, die: (
        a.holds(die) and card in a.last.display[die - 1] and a.towards(kind_of(card)) == 2
    ),
    "builds": lambda a, b, card: (
        card in [move.card for move in a.did("build")] and a.has_later_turn
    ),
    "other_could_wait": lambda a, b, other, card: (
        card in a.me.projects
        and card in [move.card for move in b.did("build")]
        and not a.did("build")
    ),
    "other_idles": lambda a, b, other: b.did("silver") and not a.did("silver"),
    "takes_for_effect": lambda a, b, card, effect: a.took(card) and card.startswith(effect),
    "start_card": lambda a, b: a.last.start_seat == a.view.seat != b.last.start_seat,
    "more_workers": lambda a, b, count: a.me.workers - b.me.workers == count and a.has_later_turn,
    "more_goods": lambda a, b, count: goods(a) - goods(b) == count,
    "more_animals": lambda a, b, count: len(a.me.animals) - len(b.me.animals) == count,
    "more_silver": lambda a, b, count: a.me.silver - b.me.silver == count and a.has_later_turn,
    "keeps_silver": lambda a, b: a.me.silver >= 3 and b.did("buy") and a.has_later_turn,
    "other_sells_few": lambda a, b, other, colour, count: f"sell {colour}" in b.moves,
    "buys_later": lambda a, b: a.did("play") and a.did("buy") and not b.did("play"),
    "keeps_die": lambda a, b, die: a.holds(die) and not b.holds(die),
    "close_call": lambda a, b: b.moves and a.moves != b.moves,
    "nothing_more": lambda a, b: not b.moves,
}


def views_of_many_games():
    settings = [(1, Options(play_on=True)), (1, DIFFICULTIES["gentle"]), (1, Options())]
    settings += [(2, Options()), (3, Options())]
    for seed in range(25):
        players, options = settings[seed % len(settings)]
        whole = careless_game(players, seed, options=options)
        game = whole.rewound(0)
        for move in whole.moves:
            yield game.view(game.to_move)
            game.play(move)


def test_every_reason_of_thousands_of_hinted_lines_comes_true():
    assert set(CLAIMS) == set(REASONS)
    seen = Counter()
    for view in views_of_many_games():
        analysis = TurnAnalysis(view, 0)
        best, *others = candidates(analysis, 6)
        moves, next_best, reasons = explained(analysis, best, runner_up(analysis, best, others))
        advised, other = Played(view, moves), Played(view, next_best)
        seen["positions"] += 1
        for reason in reasons:
            seen[reason.code] += 1
            assert CLAIMS[reason.code](advised, other, **reason.params), (reason, moves, next_best)
    assert seen["positions"] > 3000
    assert len(set(REASONS) - set(seen)) <= 4, set(REASONS) - set(seen)


def outcomes(game, *lines):
    view = game.view(0)
    return [foresee(view, play(game.copy(), *line.split(", ")).moves) for line in lines]


def test_what_both_lines_do_is_no_reason():
    game = position(hand="ship2 mine2", projects="mine2", estate="mine1 mine3")
    start = "play ship2, build mine2, bonus "
    better, played = outcomes(game, start + "workers=3, end", start + "workers=1 silver=2, end")
    assert reasons_for(better, [played], "played") == (Reason("more_workers", {"count": 2}),)
    assert habit_of(better, played) == "rewards"


def test_a_stack_that_a_chain_closes_is_not_called_one_short():
    game = position(hand="ship2", projects="castle2 castle5", estate="castle1")
    line = "play ship2, build castle2, build castle5, silver, bonus points=3, end"
    better, played = outcomes(game, line, "play ship2, workers, end")
    codes = [reason.code for reason in reasons_for(better, [played])]
    assert codes[0] == "closes_first"
    assert "makes_pair" not in codes
    assert habit_of(better, played) == "idling"


def test_three_conversions_gain_three_points():
    game = position(round="E", turn=6, hand="ship1", workers=9)
    line = "play ship1, " + "convert workers=3, " * 3 + "end"
    better, played = outcomes(game, line, "play ship1, silver, end")
    assert reasons_for(better, [played])[0] == Reason("scores_more", {"points": 3})


def test_a_project_that_cannot_be_built_is_held_against_the_line_that_takes_it():
    game = position(round="E", turn=5, hand="ship2", projects="mine2", display="2:bank4")
    lines = "play ship2, build mine2, end", "play ship2, take 2 bank4, end"
    better, played = outcomes(game, *lines)
    stranded = Reason("other_strands", {"other": "played", "projects": 2, "count": 1})
    assert reasons_for(better, [played], "played")[0] == stranded
    assert habit_of(better, played) == "building"
