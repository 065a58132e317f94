"""Every reason is checked against what happens when its lines are played, in other hidden cards."""

from collections import Counter

import pytest

from benchmarks.ai.weak_games import weak_game
from burgundy.ai.bots.turn_analysis import TurnAnalysis
from burgundy.ai.coach import Reason
from burgundy.ai.coach.habits import habit_of
from burgundy.ai.coach.hints import explained
from burgundy.ai.coach.lines import advised_moves, candidates, varied
from burgundy.ai.coach.outcomes import foresee
from burgundy.ai.coach.reasons import REASONS, reasons_for
from tests.ai.claims import CLAIMS, FIGURES, false_claims
from tests.engine.helpers import play, position


def views_of_many_games():
    """Those late in a round, where futures run out, and a few others."""
    for number in range(22):
        whole = weak_game(number)
        game = whole.rewound(0)
        for move_count, move in enumerate(whole.moves):
            view = game.view(game.to_move)
            if view.turn > 3 or move_count % 5 == 0:
                yield view
            game.play(move)


def test_every_reason_of_thousands_of_lines_comes_true():
    assert set(CLAIMS) | set(FIGURES) == set(REASONS)
    seen = Counter()
    for view in views_of_many_games():
        analysis = TurnAnalysis(view, 0)
        lines = varied(analysis, candidates(analysis, 6), 2)
        moves, next_best, *_ = [*(advised_moves(analysis, line) for line in lines), ()]
        reasons = explained(view, moves, next_best)
        if next_best:
            reasons += reasons_for(foresee(view, moves), [foresee(view, next_best)], "played")
        assert not false_claims(view, moves, next_best, reasons), view.to_position()
        seen.update(["positions", *(reason.code for reason in reasons)])
    assert seen["positions"] > 2000
    assert len(set(CLAIMS) & set(seen)) >= 0.75 * len(CLAIMS), set(CLAIMS) - set(seen)


@pytest.mark.parametrize(
    ("code", "params"),
    [
        ("takes_third", {"card": "ship3", "kind": "ship"}),
        ("takes_for_effect", {"card": "ship3", "effect": "ship"}),
        ("makes_pair", {"kind": "ship"}),
        ("affords_buy", {}),
        ("scores_next_turn", {"action": "silver", "workers": 0, "points": 1}),
    ],
)
def test_a_future_that_cannot_come_is_found_out_and_never_named(code, params):
    game = position(round="E", turn=5, hand="mine2 mine6", estate="ship1 ship2", display="2:ship3")
    view, (line,) = game.view(0), outcomes(game, "play mine2, take 2 ship3, end")
    claim = Reason(code, params)
    assert false_claims(view, line.moves, (), [claim]) == [claim]
    assert code not in [reason.code for reason in explained(view, line.moves, ())]


def outcomes(game, *lines):
    view = game.view(0)
    return [foresee(view, play(game.copy(), *line.split(", ")).moves) for line in lines]


def test_what_both_lines_do_is_no_reason():
    game = position(hand="ship2 mine2", projects="mine2", estate="mine1 mine3")
    start = "play ship2, build mine2, bonus "
    better, played = outcomes(game, start + "workers=3, end", start + "workers=1 silver=2, end")
    assert reasons_for(better, [played], "played") == (
        Reason("more_workers", {"other": "played", "count": 2}),
    )
    assert habit_of(better, played) == "rewards"


def test_points_that_came_after_a_buy_are_not_said_to_be_missing_from_the_turn():
    game = position(
        hand="ship2", projects="mine2", estate="mine1 mine3", silver=3, deck="ship2 " * 3
    )
    better, before_buy, whole_turn = outcomes(
        game,
        "play ship2, build mine2, bonus workers=3, buy",
        "play ship2, workers, buy",
        "play ship2, workers, buy, use ship2, build mine2, bonus workers=3, end",
    )
    codes = [reason.code for reason in reasons_for(better, [before_buy, whole_turn], "played")]
    assert "scores_more_before_buy" in codes
    assert "scores_more" not in codes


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
    assert reasons_for(better, [played]) == (
        Reason("scores_most", {"points": 3}),
        Reason("scores_more", {"other": "next_best", "points": 3}),
    )


def test_a_project_that_cannot_be_built_is_held_against_the_line_that_takes_it():
    game = position(round="E", turn=5, hand="ship2", projects="mine2", display="2:bank4")
    lines = "play ship2, build mine2, end", "play ship2, take 2 bank4, end"
    better, played = outcomes(game, *lines)
    stranded = Reason("other_strands", {"other": "played", "projects": 2, "count": 1})
    assert reasons_for(better, [played], "played")[0] == stranded
    assert habit_of(better, played) == "building"
