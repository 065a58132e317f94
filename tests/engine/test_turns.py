"""A turn, its six actions, workers, and buying."""

import pytest

from tests.engine.helpers import legal, me, play, position, totals

EVERY_ROW = "1:mine1 2:mine1 3:mine1 4:mine1 5:mine1 6:mine1"


def test_a_turn_is_a_play_its_action_and_an_end():
    game = position(hand="ship1 mine2")
    assert legal(game) == ["play mine2", "play ship1"]
    assert legal(play(game, "play ship1")) == ["silver", "workers"]
    assert legal(play(game, "silver")) == ["end"]


def test_the_played_card_is_discarded():
    game = play(position(hand="ship1 mine2"), "play ship1")
    assert (list(me(game).hand), list(game.view(0).discard)) == (["mine2"], ["ship1"])


def test_ending_draws_the_top_of_the_supply():
    game = position(hand="ship1 mine2", supply="bank4 bank5")
    play(game, "play ship1", "silver", "end")
    assert (sorted(me(game).hand), me(game).supply_size) == (["bank4", "mine2"], 1)


def test_with_an_empty_hand_ending_needs_no_play():
    assert legal(position()) == ["end"]


def test_identical_moves_count_as_one():
    game = position(hand="ship1 ship1", projects="mine1 mine1", display="1:bank4 1:bank4")
    assert legal(game) == ["play ship1"]
    assert legal(play(game, "play ship1")) == ["build mine1", "silver", "take 1 bank4", "workers"]


def test_taking_needs_the_row_not_the_card_s_die():
    game = play(position(hand="ship2", display="2:mine5 5:mine2"), "play ship2")
    assert legal(game, "take") == ["take 2 mine5"]
    play(game, "take 2 mine5")
    assert (list(me(game).projects), list(game.view(0).display[1])) == (["mine5"], [])


@pytest.mark.parametrize(
    ("workers", "rows"), [(0, "1"), (1, "126"), (2, "12356"), (3, "123456"), (9, "123456")]
)
def test_workers_turn_a_die_and_six_is_next_to_one(workers, rows):
    game = play(position(hand="ship1", workers=workers, display=EVERY_ROW), "play ship1")
    assert legal(game, "take") == [f"take {row} mine1" for row in rows]


@pytest.mark.parametrize(("row", "cost"), [(1, 0), (2, 1), (3, 2), (4, 3), (5, 2), (6, 1)])
def test_a_move_costs_the_fewest_workers(row, cost):
    game = play(position(hand="ship1", workers=5, display=EVERY_ROW), "play ship1")
    assert game.view(0).cost(f"take {row} mine1") == cost
    assert me(play(game, f"take {row} mine1")).workers == 5 - cost


def test_building_needs_the_project_s_die():
    game = play(position(hand="ship4", workers=1, projects="mine3 mine4 mine6"), "play ship4")
    assert legal(game, "build") == ["build mine3", "build mine4"]


def test_a_fourth_project_drops_one_of_the_older_three():
    game = position(hand="ship1", projects="mine1 mine2 mine3", display="1:bank4", silver=3)
    play(game, "play ship1", "take 1 bank4")
    assert legal(game) == ["drop mine1", "drop mine2", "drop mine3"]
    play(game, "drop mine2")
    assert list(me(game).projects) == ["mine1", "mine3", "bank4"]
    assert "mine2" in game.view(0).discard


def test_an_older_twin_of_the_new_project_may_be_dropped():
    game = position(hand="ship1", projects="mine1 mine2 mine3", display="1:mine1")
    play(game, "play ship1", "take 1 mine1", "drop mine1")
    assert sorted(me(game).projects) == ["mine1", "mine2", "mine3"]


@pytest.mark.parametrize(
    ("die", "colour"),
    [(1, "light"), (2, "light"), (3, "medium"), (4, "medium"), (5, "dark"), (6, "dark")],
)
def test_each_colour_sells_on_two_numbers(die, colour):
    game = position(hand=f"ship{die}", goods="light1 medium1 dark1")
    assert legal(play(game, f"play ship{die}"), "sell") == [f"sell {colour}"]


def test_selling_sells_all_of_one_colour_for_a_silver_each_and_their_points():
    game = position(hand="ship1", goods="light1 light2 dark1")
    play(game, "play ship1", "sell light")
    assert (me(game).silver, list(me(game).goods), totals(game)[0]) == (2, ["dark1"], 3)


def test_selling_pays_for_the_nearer_number():
    game = play(position(hand="ship1", goods="dark1", workers=2), "play ship1", "sell dark")
    assert me(game).workers == 1


def test_selling_needs_a_good():
    assert legal(play(position(hand="ship1", workers=3), "play ship1"), "sell") == []


def test_the_seller_takes_the_start_card():
    game = position(players=2, rival={"hand": "ship1", "goods": "light1"})
    play(game, "end", "play ship1", "sell light")
    assert [score.start_card for score in game.scores()] == [0, 1]


@pytest.mark.parametrize("workers", [0, 1])
def test_restocking_fills_up_to_two_workers(workers):
    assert me(play(position(hand="ship1", workers=workers), "play ship1", "workers")).workers == 2


def test_restocking_is_legal_only_with_fewer_than_two():
    assert "workers" not in legal(play(position(hand="ship1", workers=2), "play ship1"))


def test_the_silver_action_gives_one():
    assert me(play(position(hand="ship1", silver=1), "play ship1", "silver")).silver == 2


def test_converting_takes_exactly_three_in_any_mix():
    game = play(position(hand="ship1", workers=2, silver=3), "play ship1")
    assert legal(game, "convert") == [
        "convert silver=3",
        "convert workers=1 silver=2",
        "convert workers=2 silver=1",
    ]
    play(game, "convert workers=1 silver=2")
    assert (me(game).workers, me(game).silver, totals(game)[0], legal(game)) == (1, 1, 1, ["end"])


def test_converting_goes_on_until_skip():
    game = play(position(hand="ship1", workers=9), "play ship1", "convert workers=3")
    assert legal(game) == ["convert workers=3", "skip"]
    play(game, "convert workers=3", "skip")
    assert (me(game).workers, totals(game)[0], legal(game)) == (3, 2, ["end"])


def test_no_action_can_be_skipped():
    assert "skip" not in legal(play(position(hand="ship1", workers=3), "play ship1"))


def test_workers_silver_and_points_never_run_out():
    game = position(hand="ship1", silver=40_000, points=40_000)
    play(game, "play ship1", "silver")
    assert (me(game).silver, totals(game)[0]) == (40_001, 40_000)


def test_buying_pays_three_silver_for_three_cards():
    game = play(position(silver=4, deck="mine1 mine2 mine3 mine4"), "buy")
    assert me(game).silver == 1
    assert legal(game) == [f"{verb} mine{die}" for verb in ("keep", "use") for die in (1, 2, 3)]


def test_buying_needs_three_silver():
    assert "buy" not in legal(position(silver=2))


def test_a_kept_card_is_a_project_and_the_rest_are_discarded():
    game = play(position(silver=3, deck="mine1 mine2 mine3"), "buy", "keep mine2")
    assert (list(me(game).projects), sorted(game.view(0).discard)) == (
        ["mine2"],
        ["mine1", "mine3"],
    )


def test_a_kept_fourth_project_drops_an_older_one():
    game = play(position(silver=3, projects="ship1 ship2 ship3"), "buy", "keep castle1")
    assert legal(game) == ["drop ship1", "drop ship2", "drop ship3"]


def test_a_used_card_gives_an_action_on_top_of_the_hand_card_s():
    game = position(hand="ship6", silver=3, deck="mine1 mine2 mine3", display="2:bank4")
    play(game, "buy", "use mine2", "take 2 bank4")
    assert len(game.view(0).discard) == 3
    assert legal(game) == ["play ship6"]


def test_buying_comes_before_or_after_the_action_but_not_inside_it():
    game = position(hand="ship1", silver=3)
    assert "buy" in legal(game)
    assert "buy" not in legal(play(game, "play ship1"))
    assert legal(play(game, "silver")) == ["buy", "end"]


def test_there_is_one_buy_a_turn():
    game = play(position(silver=9), "buy", "keep castle1")
    assert legal(game) == ["end"]
    assert "buy" in legal(play(game, "end"))


@pytest.mark.parametrize("left", ["mine1", "mine1 mine2"])
def test_buying_draws_what_is_left(left):
    game = play(position(silver=3, deck=left), "buy")
    assert legal(game, "keep") == [f"keep {card}" for card in left.split()]


def test_buying_needs_a_card_to_draw():
    game = position(hand="ship1", silver=3, deck="")
    assert legal(game) == ["play ship1"]
    assert legal(play(game, "play ship1", "silver", "buy")) == ["keep ship1", "use ship1"]
