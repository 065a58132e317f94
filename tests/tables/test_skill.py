"""The level that a player's reviewed games suggest."""

import pytest

from burgundy.tables.results.history import PastGame
from burgundy.tables.results.skill import Skill, even_match_by


@pytest.mark.parametrize(
    ("seats", "level"), [((1, 1), "level-3"), ((1, 2), "level-4"), ((2, 4), "level-6")]
)
def test_each_game_is_judged_by_the_scale_of_its_kind(seats, level):
    games = [
        PastGame.model_construct(table_id=str(number), players=players)
        for number, players in enumerate(seats)
    ]
    skills = [
        Skill(table_id=game.table_id, seat=0, turns=30, points_lost=8, habits="{}")
        for game in games
    ]
    assert even_match_by(skills, games) == level
