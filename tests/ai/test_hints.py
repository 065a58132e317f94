"""Whole hints: all that one says is true, and agrees with the rest of it."""

from dataclasses import replace

import pytest

from benchmarks.ai.hints import as_read, check
from benchmarks.ai.weak_games import SETTINGS, resumed
from burgundy import Options
from burgundy.ai.coach import Reason, hint
from burgundy.ai.coach.hints import explained
from burgundy.web.presenter.coaching import present_line
from burgundy.words import Words
from tests.ai.claims import false_claims, faults_of_hint
from tests.ai.helpers import fault
from tests.engine.helpers import play, position

ENGLISH = Words("en")


def read(game):
    """The nudge, the line, the one sentence and the rest, of a hint that has no fault."""
    view = game.view(game.to_move)
    advice = hint(view)
    assert faults_of_hint(view, advice) == []
    return as_read(view, advice, ENGLISH)


@pytest.mark.parametrize("number", range(len(SETTINGS)))
def test_hints_in_the_games_of_weak_players_have_no_fault(number):
    assert [
        (each["place"], each["faults"]) for each in check(number)["hints"] if each["faults"]
    ] == []


def test_a_figure_that_disagrees_is_found_out():
    view = fault("points-go-unnamed").view(0)
    advice = hint(view)
    assert faults_of_hint(view, replace(advice, gain=advice.gain + 1)) == ["a last gain is exact"]
    assert faults_of_hint(view, replace(advice, reasons=(Reason("nothing_to_score"),)))


def test_with_nothing_left_to_score_there_is_nothing_to_look_for():
    nudge, _, why, more = read(fault("nothing-left-to-score"))
    assert (nudge, why, more) == ("", "Nothing more can be scored, however you play.", "")


def test_a_last_turn_names_its_points():
    nudge, _, why, more = read(fault("points-go-unnamed"))
    assert nudge.startswith("You can still score 2 points.")
    assert why == "Scores 2 points, the most that is left to gain."
    assert more.endswith("That way scores 1 point less in this turn.")


def test_with_one_turn_to_come_the_coach_counts_that_turn():
    _, _, why, more = read(fault("no-time-to-build"))
    assert why.startswith("Next turn you can score 4 points: Build Cloister 2")
    assert "lies under that die" not in more


def test_a_sure_way_past_aaron_needs_no_luck():
    nudge, *told = read(fault("no-luck-needed"))
    assert nudge.startswith("You can catch Aaron.")
    assert "lucky" not in " ".join(told)


def test_a_buy_that_alone_can_catch_aaron_needs_luck():
    assert "need a lucky buy" in read(fault("loses-instead-of-buying"))[2]


@pytest.mark.parametrize(("last_round", "rounds"), [("E", 5), ("C", 3)])
def test_a_last_turn_is_counted_in_a_short_game_too(last_round, rounds):
    game = position(
        round=last_round, turn=6, hand="ship1", silver=3, options=Options(rounds=rounds)
    )
    _, line, why, _ = read(game)
    assert (line, why) == (
        "Play your 1; Convert 3 silver to 1 point",
        "Scores 1 point, the most that is left to gain.",
    )


@pytest.mark.parametrize(
    ("sort", "other_hidden_animal", "code"),
    [
        ("good", "cow", "survives_round"),
        ("animal", "sheep", "survives_round"),
        ("animal", "cow", "closes_first"),
    ],
)
def test_a_hidden_card_leaves_points_unnamed_only_if_it_could_change_them(
    sort, other_hidden_animal, code
):
    game = position(
        round="B",
        turn=6,
        hand="ship3",
        projects="mine3",
        estate="mine1 mine2",
        animal_piles=("cow pig", f"cow {other_hidden_animal}"),
        rival={"points": 1},
    )
    view = game.view(0)
    play(game, "play ship3", "build mine3", f"bonus {sort}s=2", f"{sort} 1", f"{sort} 1", "end")
    reasons = explained(view, game.moves, ())
    assert reasons[0].code == code
    assert false_claims(view, game.moves, (), reasons) == []


def test_a_step_names_its_workers_and_each_card_gets_its_numbers():
    game = position(hand="ship2 mine6", projects="castle4", workers=2, display="5:bank1")
    moves = ["play ship2", "build castle4", "take 5 bank1", "end"]
    steps = present_line(game.view(0), moves, ENGLISH)["steps"]
    assert [step["label"] for step in steps[:2]] == [
        "Play your 2",
        "Build Castle 4, using 2 workers",
    ]
    assert steps[1]["marks"] == {"project:castle4": "2", "display:5:bank1": "3", "prompt": "4"}


def test_a_card_that_is_yet_to_be_kept_is_marked_where_it_lies():
    game = play(position(hand="ship2", silver=3, deck="mine2 ship1 bank4"), "buy")
    moves = ["keep mine2", "play ship2", "build mine2"]
    first, second, _ = present_line(game.view(0), moves, ENGLISH)["steps"]
    assert first["marks"] == {"offer:mine2": "1,3", "hand:ship2": "2"}
    assert second["marks"] == {"hand:ship2": "2", "project:mine2": "3"}


def test_a_killed_run_goes_on_where_it_stopped(tmp_path):
    checkpoint = tmp_path / "run.jsonl"
    checkpoint.write_text('{"game": "kept"}\n{"ga', encoding="utf-8")
    wanted = [{"game": "kept"}, {"game": 1}]
    assert list(resumed(checkpoint, 2, lambda number: {"game": number})) == wanted
    assert list(resumed(checkpoint, 2, lambda number: {})) == wanted
