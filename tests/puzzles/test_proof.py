"""The shipped puzzles are sound, and the miner refuses what is not."""

import hashlib
import random
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from burgundy import View
from burgundy.puzzles import proof
from burgundy.puzzles.choosing import puzzle_of_the_day
from burgundy.puzzles.collection import read_puzzles, shipped
from burgundy.puzzles.mining import fault_in, fault_of, puzzles_in_game
from burgundy.puzzles.puzzle import GRADES
from burgundy.puzzles.themes import THEMES
from burgundy.puzzles.tree import tree_of
from tests.cli.helpers import run
from tests.puzzles.second_opinion import check

# The sale scores at once. The castle scores nothing, but reaches the ship.
CASTLE_FIRST = """
round E
turn 6
hand mine2
projects castle2 ship5
goods light1
estate ship1 ship2
"""
# The pasture takes the sheep. The bonus can take a second sheep, or what lay under the first.
BLIND_ANIMAL = """
round B
turn 6
hand mine2
projects pasture2
estate pasture1 pasture3
animals cow
animal-piles sheep 10, sheep 9
"""


def test_a_sample_holds_by_another_search():
    for puzzle in random.Random(14).sample(list(shipped().values()), 30):
        check(puzzle)
        assert fault_of(puzzle) is None


def test_released_ids_stay_with_their_puzzles():
    """Progress is stored by id. New puzzles go at the file's end."""
    released = [(each.id, each.points, each.position) for each in list(shipped().values())[:600]]
    assert hashlib.sha256(repr(released).encode()).hexdigest()[:16] == "1090f100c6f1d716"


def test_every_grade_and_theme_is_well_stocked_and_no_day_repeats_for_months():
    puzzles = shipped().values()
    grades = Counter(puzzle.grade for puzzle in puzzles)
    themes = Counter(theme for puzzle in puzzles for theme in puzzle.themes)
    assert min(grades[grade] for grade in GRADES) >= 100
    assert min(themes[theme] for theme in THEMES) >= 30
    days = [date(2027, 1, 1) + timedelta(days) for days in range(300)]
    assert len({puzzle_of_the_day(day).id for day in days}) == len(days)


def test_a_goal_must_be_past_greed_and_within_reach():
    tree = tree_of(View.from_position(CASTLE_FIRST), turns=1)
    faults = [fault_in(tree, points) for points in (1, 2, 5, 6)]
    assert faults == ["greed", None, None, "unreachable"]
    assert proof.shortest_solution(tree, 5) == ("play mine2", "build castle2", "build ship5")
    # Likings: castle 1, sale 2, workers 1, silver 1. Then: ship 6, sale 2, workers 1, silver 1.
    assert 2 ** -proof.difficulty_of(tree, 5) == pytest.approx(1 / 5 * 6 / 10)


def test_a_card_under_a_top_is_tried_as_all_that_it_could_be():
    tree = tree_of(View.from_position(BLIND_ANIMAL), turns=1)
    assert proof.most_points(tree) == 6
    assert [proof.rests_on_luck(tree, points) for points in (6, 7, 9, 10)] == [
        *(False, True, True, False)
    ]


def test_a_changed_puzzle_fails_its_proof():
    puzzle = next(each for each in shipped().values() if not each.survival)
    assert fault_of(replace(puzzle, points=puzzle.points + 1)) == "unreachable"
    assert fault_of(replace(puzzle, difficulty=puzzle.difficulty + 1)) == "mislabelled"


def test_mining_finds_the_same_sound_puzzles_again_and_resumes_from_its_checkpoints(tmp_path):
    command = ("puzzles", "mine", tmp_path, "--games", 12)
    assert run(*command).exit_code == 0
    found = read_puzzles(tmp_path / "puzzles.jsonl")
    assert {fault_of(puzzle) for puzzle in found} == {None}
    assert set(found) <= {puzzle for seed in range(12) for puzzle in puzzles_in_game(seed)}

    (tmp_path / "games-0-11.jsonl").write_text("{")
    refused = run(*command)
    assert refused.exit_code == 1
    assert "games-0-11.jsonl is damaged" in refused.output
