"""What each card does when it is built."""

import pytest

from tests.engine.helpers import legal, me, play, position, totals

ONE_OF_EACH = "1:castle1 2:mine1 3:cloister1 4:knowledge1 5:ship1 6:pasture1 6:bank4"
NO_PILES = {"good_piles": ("", ""), "animal_piles": ("", "")}


def built(project, also="", **rest):
    """The position just after building a project; `also` are further projects."""
    die = f"ship{project[-1]}"
    game = position(hand=die, projects=f"{project} {also}", **rest)
    return play(game, f"play {die}", f"build {project}")


@pytest.mark.parametrize(
    ("project", "workers", "silver", "points"),
    [
        ("mine1", 0, 2, 0),
        ("knowledge1", 2, 0, 0),
        ("watchtower1", 0, 0, 1),
        ("bank4", 0, 3, 0),
        ("cloister1", 0, 0, 0),
    ],
)
def test_some_cards_simply_pay(project, workers, silver, points):
    game = built(project)
    assert (me(game).workers, me(game).silver, totals(game)[0]) == (workers, silver, points)


def test_knowledge_adds_to_the_workers_one_has():
    assert me(built("knowledge1", workers=2)).workers == 4


def test_a_castle_gives_an_action_with_any_die_that_cannot_be_skipped():
    game = built("castle1", also="mine4", display="3:ship1", goods="dark1")
    assert legal(game) == ["build mine4", "sell dark", "silver", "take 3 ship1", "workers"]


def test_a_castle_s_action_costs_no_workers():
    assert me(play(built("castle1", also="mine4", workers=3), "build mine4")).workers == 3


def test_a_ship_takes_the_top_good_of_either_pile():
    game = built("ship1", good_piles=("light1 dark1", "medium1 dark1"))
    assert legal(game) == ["good 1", "good 2"]
    assert list(me(play(game, "good 2")).goods) == ["medium1"]


def test_a_pasture_takes_the_top_animal_of_either_pile():
    game = built("pasture1", animal_piles=("sheep cow", "pig cow"))
    assert legal(game) == ["animal 1", "animal 2"]
    assert list(me(play(game, "animal 1")).animals) == ["sheep"]


@pytest.mark.parametrize(
    ("project", "takes"),
    [
        ("carpenter1", ["4 knowledge1", "6 bank4"]),
        ("church1", ["1 castle1", "2 mine1", "3 cloister1"]),
        ("market1", ["5 ship1", "6 pasture1"]),
    ],
)
def test_three_buildings_may_take_their_kinds_from_any_row(project, takes):
    game = built(project, display=ONE_OF_EACH, workers=1)
    assert legal(game) == ["skip", *(f"take {take}" for take in takes)]
    assert me(play(game, f"take {takes[-1]}")).workers == 1


def test_a_boarding_house_must_take_from_one_of_the_four_piles():
    game = built("boardinghouse4")
    assert legal(game) == ["animal 1", "animal 2", "good 1", "good 2"]
    assert legal(play(game, "animal 2")) == ["end"]


def test_a_warehouse_may_sell_one_colour_and_takes_the_start_card():
    rival = {"hand": "ship4", "projects": "warehouse4", "goods": "light1 dark1"}
    game = play(position(players=2, rival=rival), "end", "play ship4", "build warehouse4")
    assert legal(game) == ["sell dark", "sell light", "skip"]
    assert (totals(play(game, "sell light")), legal(game)) == ([0, 2], ["end"])


def test_a_city_hall_may_build_another_project_with_its_effect():
    game = built("cityhall4", also="mine1")
    assert legal(game) == ["build mine1", "skip"]
    assert me(play(game, "build mine1")).silver == 2


@pytest.mark.parametrize("project", ["carpenter1", "church1", "market1", "warehouse4", "cityhall4"])
def test_the_five_effects_that_say_may_can_be_declined(project):
    game = built(project, also="mine1", display=ONE_OF_EACH, goods="dark1")
    assert legal(play(game, "skip")) == ["end"]


@pytest.mark.parametrize(
    "project",
    [
        "ship1",
        "pasture1",
        "carpenter1",
        "church1",
        "market1",
        "boardinghouse4",
        "warehouse4",
        "cityhall4",
    ],
)
def test_an_effect_with_no_possible_move_lapses_without_a_skip(project):
    assert legal(built(project, **NO_PILES)) == ["end"]


@pytest.mark.parametrize("project", ["castle1", "market1"])
def test_a_take_by_an_effect_has_room_because_the_built_card_has_left(project):
    game = built(project, also="mine1 mine2", display="5:ship1")
    play(game, "take 5 ship1")
    assert (list(me(game).projects), legal(game)) == (["mine1", "mine2", "ship1"], ["end"])


@pytest.mark.parametrize("project", ["castle1", "market1"])
def test_a_fourth_project_from_an_effect_is_dropped_before_the_bonus(project):
    # Play never leaves three projects behind a built card, so this position starts with four.
    estate = f"{project} {project}"
    game = built(project, also="mine1 mine2 mine3", estate=estate, display="5:ship1")
    assert legal(play(game, "take 5 ship1")) == ["drop mine1", "drop mine2", "drop mine3"]
    assert "bonus points=3" in legal(play(game, "drop mine1"))


def test_a_chain_builds_all_three_projects():
    game = built("castle1", also="cityhall6 knowledge3")
    play(game, "build cityhall6", "build knowledge3")
    assert (list(me(game).projects), me(game).workers, legal(game)) == ([], 2, ["end"])


def test_an_emptied_pile_gets_the_lower_half_of_the_other():
    game = built("pasture1", animal_piles=("cow", "pig pig pig sheep chicken"))
    piles = play(game, "animal 1").view(0).animal_piles
    assert [(pile.top, pile.size) for pile in piles] == [("sheep", 2), ("pig", 3)]


def test_it_stays_empty_if_the_other_has_one_card():
    game = play(built("ship1", good_piles=("dark1", "light1")), "good 2")
    assert [(pile.top, pile.size) for pile in game.view(0).goods_piles] == [("dark1", 1), (None, 0)]


def test_an_empty_pile_cannot_be_picked():
    assert legal(built("ship1", good_piles=("", "dark1"))) == ["good 2"]
