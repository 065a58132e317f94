"""The journey's stages, and what their goals count."""

import pytest

from burgundy import Game
from burgundy.ai.coach.habits import HABITS
from burgundy.game.difficulties import difficulty_of
from burgundy.match.journey.goals import MEASURES, Goal, TriplesOf
from burgundy.match.journey.stages import REGIONS, STAGES, stage_called
from burgundy.web.presenter.stage import worded_goals
from burgundy.words import Words
from scripts.build_art import SERVED
from tests.web.pages_helpers import play_out
from tests.web.stages import course_of, game_with_stars

# Games and stars are stored under these. Add to them, and never change one.
RELEASED_IDS = """sens joigny auxerre chablis vezelay avallon chastellux saulieu bibracte autun
charolles cluny macon tournus chalon meursault beaune citeaux vougeot dijon"""
BENDS_IN_A_REGION = 5


def test_the_ids_stay_and_the_road_fits_the_map_and_ends_at_brutal():
    assert set(RELEASED_IDS.split()) <= {stage.id for stage in STAGES}
    assert {len(stages) for stages in REGIONS.values()} == {BENDS_IN_A_REGION}
    assert difficulty_of(STAGES[-1].options) == "brutal"


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.id)
def test_every_star_can_be_won_and_is_drawn(stage):
    won = (
        stage.stars(course_of(play_out(Game.of(stage.deal(seed)), "level-9")))
        for seed in range(200)
    )
    missing = set(range(stage.star_count))
    assert any(missing.difference_update(stars) or not missing for stars in won)

    goals, styles = worded_goals(stage, Words("en")), (SERVED / "pictures.css").read_text("utf-8")
    for picture in (stage.picture, *(goal["picture"] for goal in goals)):
        assert f'[data-art="{picture}"]' in styles
    assert stage.habit in HABITS


def test_the_goals_agree_with_a_count_made_move_by_move():
    stage = stage_called("vezelay")
    finished = game_with_stars(stage, {0, 1, 2})
    game, sales, chains, spent, early = finished.rewound(0), [], [0], 0, 0
    for move in finished.moves:
        before = game.view(0)
        game.play(move)
        after = game.view(0).me
        spent += before.cost(move)
        sales.append(len(after.sold_goods) - len(before.me.sold_goods))
        chains[-1] += move.verb == "build"
        chains += [0] if move == "end" else []
        if before.round in "AB":
            early = sum(stack.closed for stack in after.estate)
    triples = [stack.kind for stack in after.estate if stack.closed]
    expected = {
        "triples": len(triples),
        "early_triples": early,
        "built": sum(chains),
        "chain": max(chains),
        "workers_spent": spent,
        "buys": finished.moves.count("buy"),
        "sold": sum(sales),
        "largest_sale": max(sales),
    }
    course = course_of(finished)
    assert {name: MEASURES[name](course) for name in expected} == expected
    assert 0 < early < len(triples)
    for kind in course.view.triple_points:
        assert TriplesOf(kind, 1).count(course) == triples.count(kind)
    assert Goal("built", sum(chains)).is_met(course)
    assert not Goal("built", sum(chains) + 1).is_met(course)
