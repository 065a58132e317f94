"""The level that a player's reviewed games suggest."""

import pytest

from burgundy.tables.live.opening import open_table
from burgundy.tables.notes import Skill
from burgundy.tables.results.history import Played
from burgundy.tables.results.skill import even_match_by
from burgundy.tables.table import SeatPlan


@pytest.mark.parametrize(
    ("seats", "level"), [((1, 1), "level-4"), ((1, 2), "level-5"), ((2, 4), "level-6")]
)
def test_each_game_is_judged_by_the_scale_of_its_kind(service, seats, level):
    games = (open_table(service, "ann", [SeatPlan()] * count).table.result([0]) for count in seats)
    skill = Skill(turns=30, points_lost=7.5, habits={})
    assert even_match_by([(Played(game, game.seats[0]), skill) for game in games]) == level
