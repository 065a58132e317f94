"""Stacks, cloisters, triples and bonuses."""

import pytest

from tests.engine.helpers import legal, me, play, position, totals

SIX_KINDS = "castle1 cloister1 knowledge1 ship1 pasture1 bank4"


def stacks(game):
    return [(stack.kind, " ".join(stack.cards)) for stack in me(game).estate]


def building(project, **rest):
    """A position with a die played that fits the project."""
    die = f"ship{project[-1]}"
    return play(position(hand=die, projects=project, **rest), f"play {die}")


def test_a_card_goes_on_the_open_stack_of_its_kind():
    game = play(building("mine3", estate="mine1 ship1"), "build mine3")
    assert stacks(game) == [("mine", "mine1 mine3"), ("ship", "ship1")]


def test_the_card_after_a_triple_starts_a_new_stack():
    game = play(building("mine4", estate="mine1 mine2 mine3"), "build mine4")
    assert stacks(game) == [("mine", "mine1 mine2 mine3"), ("mine", "mine4")]


def test_any_three_buildings_make_a_triple():
    game = play(building("bank4", estate="church1 cityhall6"), "build bank4")
    assert game.scores()[0].triples == 3


@pytest.mark.parametrize(
    ("kind", "points"),
    [("castle", 2), ("mine", 4), ("cloister", 6), ("knowledge", 4), ("ship", 4), ("pasture", 4)],
)
def test_a_triple_scores_by_its_kind(kind, points):
    assert totals(position(estate=f"{kind}1 {kind}2 {kind}3 {kind}4"))[0] == points


def test_a_cloister_may_join_any_open_stack_or_its_own():
    game = building("cloister3", estate="ship1 bank4 cloister1 mine1 mine2 mine3")
    assert legal(game, "build") == [
        "build cloister3",
        "build cloister3 on building",
        "build cloister3 on ship",
    ]


def test_there_is_one_open_cloister_stack():
    game = play(building("cloister3", estate="cloister1"), "build cloister3")
    assert stacks(game) == [("cloister", "cloister1 cloister3")]


def test_a_cloister_counts_as_the_kind_it_joins():
    game = play(building("cloister3", estate="ship1 ship2"), "build cloister3 on ship")
    assert (stacks(game), game.scores()[0].triples) == ([("ship", "ship1 ship2 cloister3")], 4)


def test_a_cloister_gives_no_effect_of_the_kind_it_stands_for():
    game = position(hand="ship3", projects="cloister3", estate="mine1", silver=0)
    play(game, "play ship3", "build cloister3 on mine")
    assert game.view(0).me.silver == 0


def test_a_card_on_open_cloisters_makes_the_stack_its_kind_for_good():
    game = play(building("mine3", estate="cloister1 cloister2"), "build mine3 on cloister")
    assert stacks(game) == [("mine", "cloister1 cloister2 mine3")]
    assert (game.scores()[0].triples, me(game).silver) == (4, 2)


def test_a_card_goes_on_cloisters_only_while_its_kind_has_no_open_stack():
    assert legal(building("mine3", estate="cloister1 mine1"), "build") == ["build mine3"]
    after_a_triple = building("mine3", estate="cloister1 mine1 mine1 mine2")
    assert legal(after_a_triple, "build") == ["build mine3", "build mine3 on cloister"]


def test_a_closed_cloister_triple_takes_no_card():
    game = building("mine3", estate="cloister1 cloister2 cloister3")
    assert legal(game, "build") == ["build mine3"]


def test_the_first_triple_of_a_kind_takes_its_bonus():
    game = play(building("mine3", estate="mine1 mine2"), "build mine3")
    assert game.scores()[0].first_triples == 1


def test_a_later_triple_of_that_kind_does_not():
    game = building("mine3", players=2, estate="mine1 mine2", rival={"estate": "mine4 mine5 mine6"})
    assert play(game, "build mine3").scores()[0].first_triples == 0


@pytest.mark.parametrize(("players", "points"), [(1, 3), (2, 3), (3, 4), (4, 4)])
def test_the_first_with_all_seven_kinds_takes_the_highest_bonus(players, points):
    game = play(building("mine3", players=players, estate=SIX_KINDS), "build mine3")
    assert game.scores()[0].all_seven == points


@pytest.mark.parametrize(("players", "points"), [(2, 1), (3, 2), (4, 3)])
def test_the_second_takes_the_next(players, points):
    rival = {"hand": "ship3", "projects": "mine3", "estate": SIX_KINDS}
    game = building("mine3", players=players, estate=SIX_KINDS, rival=rival)
    play(game, "build mine3", "end", "play ship3", "build mine3")
    assert game.scores()[1].all_seven == points


def test_a_player_takes_one_all_seven_bonus():
    game = position(hand="ship3 ship3", projects="mine3 mine3", estate=SIX_KINDS)
    play(game, "play ship3", "build mine3", "end", "play ship3", "build mine3")
    assert game.scores()[0].all_seven == 3


def test_a_cloister_in_another_stack_is_no_cloister_for_all_seven():
    game = building("mine3", estate=SIX_KINDS.replace("cloister1", "cloister1:ship"))
    assert play(game, "build mine3").scores()[0].all_seven == 0


def test_the_seventh_kind_on_the_only_cloisters_is_still_six():
    game = building("mine3", estate=SIX_KINDS)
    assert play(game, "build mine3 on cloister").scores()[0].all_seven == 0


def test_the_round_bonus_comes_after_the_effect():
    game = play(building("ship3", estate="ship1 ship2", round="E"), "build ship3")
    assert legal(game) == ["good 1", "good 2"]
    assert legal(play(game, "good 1")) == ["bonus silver=1", "bonus workers=1"]


@pytest.mark.parametrize(("round", "options"), [("A", 7), ("B", 6), ("C", 5), ("D", 3), ("E", 2)])
def test_each_round_has_its_own_bonuses_and_none_can_be_declined(round, options):
    game = play(building("mine3", estate="mine1 mine2", round=round), "build mine3")
    assert len(legal(game, "bonus")) == len(legal(game)) == options


@pytest.mark.parametrize("round", "AB")
def test_workers_and_silver_may_be_mixed_in_early_rounds(round):
    game = building("mine3", estate="mine1 mine2", round=round)
    play(game, "build mine3", "bonus workers=1 silver=2")
    assert (me(game).workers, me(game).silver) == (1, 4)


def test_a_bonus_of_points_scores():
    game = play(building("mine3", estate="mine1 mine2"), "build mine3", "bonus points=3")
    assert totals(game)[0] == 4 + 1 + 3


def test_bonus_goods_are_picked_one_by_one():
    game = play(building("mine3", estate="mine1 mine2"), "build mine3", "bonus goods=2", "good 2")
    assert legal(game) == ["good 1", "good 2"]
    assert sorted(me(play(game, "good 1")).goods) == ["dark1", "light1"]


@pytest.mark.parametrize("left", ["", "dark1"])
def test_a_bonus_is_legal_with_too_few_goods_left(left):
    game = building("mine3", estate="mine1 mine2", good_piles=("", left))
    play(game, "build mine3", "bonus goods=2", *(["good 2"] if left else []))
    assert (list(me(game).goods), legal(game)) == (left.split(), ["end"])


def test_two_triples_in_a_chain_each_bring_a_bonus():
    game = position(hand="ship1", projects="castle1 mine6", estate="castle2 castle3 mine1 mine2")
    play(game, "play ship1", "build castle1", "build mine6", "bonus points=3", "bonus workers=3")
    assert (totals(game)[0], me(game).workers, legal(game)) == (2 + 4 + 2 + 3, 3, ["end"])


def test_a_card_on_cloisters_joins_their_stack_and_no_other():
    game = position(hand="mine3", projects="ship3", estate="mine1 cloister1 cloister2")
    play(game, "play mine3", "build ship3 on cloister")
    assert [(stack.kind, stack.cards) for stack in me(game).estate] == [
        ("mine", ("mine1",)),
        ("ship", ("cloister1", "cloister2", "ship3")),
    ]
