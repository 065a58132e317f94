"""A view holds all that its seat may know, and nothing else."""

import json
import pickle
from collections import Counter

import pytest

from burgundy import Game, RecordError
from tests.engine.helpers import legal, play, position, random_game


def some_positions(players):
    game = random_game(players, seed=players)
    return [game.rewound(count) for count in range(0, len(game.moves), 7)]


@pytest.mark.parametrize("players", [1, 2, 4])
def test_games_that_differ_only_in_unseen_cards_give_the_same_view_to_the_byte(players):
    for game in some_positions(players):
        for seat in [None, *range(players)]:
            view = game.view(seat)
            other_game = view.sample(seed=len(game.moves))
            assert bytes(other_game._state) != bytes(game._state)
            other_view = other_game.view(seat)
            assert other_view.to_dict() == view.to_dict()
            assert other_view.legal_moves() == view.legal_moves()
            assert bytes(other_view._state) == bytes(view._state)


def test_a_view_does_not_hold_the_seed():
    seed = 0x1234_5678_9ABC_DEF1
    view = Game(2, seed).view(0)
    assert str(seed) not in json.dumps(view.to_dict()) + repr(view)
    assert seed.to_bytes(8, "little") not in pickle.dumps(view)
    assert view._state.generator == 0


def test_a_seat_sees_its_own_hand_and_only_the_size_of_others():
    game = position(players=2, hand="ship1 ship2", rival={"hand": "bank4", "supply": "bank5"})
    mine, rival = game.view(0).players
    assert (mine.hand, rival.hand) == (("ship1", "ship2"), None)
    assert (rival.hand_size, rival.supply_size) == (1, 1)
    assert [player.hand for player in game.view(None).players] == [None, None]
    assert "bank" not in json.dumps(game.view(0).to_dict())


def test_nobody_sees_a_supply_the_deck_aaron_s_piles_or_under_a_pile_s_top():
    game = position(
        supply="bank4", deck="bank5", aaron_cards="bank6", animal_piles=("cow sheep", "pig sheep")
    )
    shown = json.dumps(game.view(0).to_dict())
    assert ("bank" in shown, "sheep" in shown, "cow" in shown) == (False, False, True)


def test_bought_cards_are_the_buyer_s_secret_until_one_is_chosen():
    game = play(position(players=2, silver=3, deck="bank4 bank5 bank6"), "buy")
    assert game.view(0).offer == ("bank4", "bank5", "bank6")
    for seat in (1, None):
        assert (game.view(seat).offer_size, game.view(seat).legal_moves()) == (3, [])
        assert "bank" not in json.dumps(game.view(seat).to_dict())
    assert play(game, "keep bank4").view(1).discard == ("bank5", "bank6")


def test_a_refusal_tells_another_seat_nothing_about_the_hand():
    view = position(players=2, hand="ship1").view(1)
    assert view.refusal("play ship1").code == view.refusal("play ship2").code == "not_your_turn"


def test_the_log_names_no_card_before_it_is_shown():
    game = Game(2, seed=7)
    assert [event.card for event in game.events() if event.card] == []
    first = legal(game)[0]
    play(game, first, "silver", "end")
    assert [event.card for event in game.events() if event.card] == [first.split()[1]]


def test_a_view_does_not_follow_the_game():
    game = Game(2, seed=7)
    view, before = game.view(0), game.view(0).to_dict()
    game.play(legal(game)[0])
    assert view.to_dict() == before


def test_a_sample_deals_each_unseen_card_equally_often_to_a_hand():
    view = position(players=2, deck="mine1 mine2 mine3", rival={"hand": "mine4"}).view(0)
    hands = Counter(view.sample(seed).view(1).me.hand for seed in range(800))
    assert len(hands) == 4
    assert all(150 < count < 250 for count in hands.values())


def test_a_sample_has_no_record():
    with pytest.raises(RecordError, match="no record"):
        Game(2, seed=7).view(0).sample(1).to_record()


def test_new_games_get_64_secret_bits():
    seeds = {Game().seed for _ in range(64)}
    assert len(seeds) == 64
    assert max(seeds).bit_length() == 64
