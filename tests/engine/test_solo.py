"""Solo against Aaron, and the options."""

import pytest

from burgundy import Game
from burgundy.game.options import HeadStart, Options
from tests.engine.helpers import legal, me, pass_turns, play, position, totals

MINE_TRIPLE = {"estate": "mine1 mine2 mine3"}
SIX_KINDS = "castle1 cloister1 knowledge1 ship1 pasture1 bank4"


def aaron_s_cards(game):
    return sum(len(stack.cards) for stack in game.view(0).aaron.estate)


def cards_by_round(options):
    game, counts = Game(1, seed=3, options=options), []
    while not game.over:
        counts.append(aaron_s_cards(game))
        pass_turns(game, 6)
    return counts


def test_aaron_builds_three_four_five_six_and_seven_cards():
    assert cards_by_round(Options(play_on=True)) == [3, 7, 12, 18, 25]


def test_aaron_s_piles_are_an_option():
    assert cards_by_round(Options(aaron_piles=(0, 9, 1, 0, 20), play_on=True)) == [0, 9, 10, 10, 30]


def test_his_cloisters_stack_alone_and_each_gives_the_player_a_point():
    game = position(turn=6, rival={"estate": "mine1 mine2"}, aaron_cards="cloister1 cloister2")
    estate = play(game, "end").view(0).aaron.estate
    assert [(stack.kind, len(stack.cards)) for stack in estate] == [("mine", 2), ("cloister", 2)]
    assert totals(game) == [2, 0]


def test_he_scores_triples_and_their_first_bonus_but_no_effect_or_round_bonus():
    game = play(position(turn=6, aaron_cards="watchtower1 bank4 watchtower2"), "end")
    assert totals(game) == [0, 3 + 1]
    assert legal(game) == ["play castle1"]


def test_he_takes_the_best_all_seven_and_leaves_the_player_the_other():
    mine = {"projects": "mine1", "estate": SIX_KINDS}
    game = position(turn=6, rival={"estate": SIX_KINDS}, aaron_cards="mine1", **mine)
    play(game, "end", "play castle1", "build mine1")
    assert totals(game) == [1, 3]


def test_the_player_s_all_seven_leaves_him_the_other():
    mine = {"hand": "ship1", "projects": "mine1", "estate": SIX_KINDS}
    game = position(turn=6, rival={"estate": SIX_KINDS}, aaron_cards="mine1", **mine)
    assert totals(play(game, "play ship1", "build mine1", "end")) == [3, 1]


@pytest.mark.parametrize("round", "ACE")
def test_ending_any_round_behind_him_loses(round):
    game = position(round=round, turn=6, points=3, rival=MINE_TRIPLE)
    assert game.view(0).loses_to_aaron("end")
    play(game, "end")
    assert (game.over, list(game.winners)) == (True, [])


def test_being_behind_in_mid_round_is_no_loss():
    game = position(turn=5, rival=MINE_TRIPLE)
    assert not game.view(0).loses_to_aaron("end")
    assert not play(game, "end").over


def test_a_tie_survives_a_round():
    game = position(turn=6, points=4, rival=MINE_TRIPLE)
    assert not game.view(0).loses_to_aaron("end")
    assert play(game, "end").view(0).round == "B"


def test_a_tie_after_round_e_wins():
    game = play(position(round="E", turn=6, points=4, rival=MINE_TRIPLE), "end")
    assert (game.over, list(game.winners)) == (True, [0])


def test_animals_count_in_every_comparison():
    game = position(turn=6, animals="cow pig sheep chicken", rival=MINE_TRIPLE)
    assert not play(game, "end").over


def test_there_is_no_start_card_in_solo():
    game = play(position(hand="ship1", goods="light1"), "play ship1", "sell light")
    assert (game.scores()[0].start_card, totals(game)[0]) == (0, 1)


def test_playing_on_reaches_round_e_and_is_still_a_loss():
    game = position(turn=6, points=3, silver=3, rival=MINE_TRIPLE, options=Options(play_on=True))
    play(game, "end", "play castle1", "convert silver=3", "end")
    pass_turns(game, 23)
    assert (game.over, totals(game), list(game.winners)) == (True, [4, 4], [])


def test_a_head_start_adds_to_the_set_up_of_its_seat():
    options = Options(head_starts=(HeadStart(), HeadStart(workers=2, silver=3, points=4)))
    game = Game(2, seed=1, options=options)
    assert [(seat.workers, seat.silver) for seat in game.view(0).players] == [(0, 1), (3, 4)]
    assert totals(game) == [1, 4]


def test_a_head_start_leaves_the_deal_alone():
    plain, helped = Game(2, seed=1), Game(2, seed=1, options=Options((HeadStart(5, 5, 5),)))
    assert (me(plain).hand, plain.view(0).display) == (me(helped).hand, helped.view(0).display)
