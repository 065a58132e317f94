"""Set-up, rounds, shuffling and the end of the game."""

from collections import Counter

import pytest

from burgundy import Game
from tests.engine.helpers import legal, me, pass_turns, play, position, totals
from tests.engine.rule_book import RuleBook, split_mix


@pytest.mark.parametrize("workers", [[1], [0, 1], [0, 1, 1], [0, 1, 1, 2]])
def test_later_seats_start_with_more_workers(workers):
    view = Game(len(workers), seed=1).view(None)
    assert [player.workers for player in view.players] == workers


def test_every_seat_starts_with_a_silver_a_good_and_an_animal():
    for player in Game(4, seed=1).view(None).players:
        assert (player.silver, len(player.goods), len(player.animals)) == (1, 1, 1)


@pytest.mark.parametrize(("players", "sizes"), [(1, [9, 8]), (2, [8, 8]), (3, [8, 7])])
def test_the_first_goods_pile_gets_the_odd_card(players, sizes):
    assert [pile.size for pile in Game(players, seed=1).view(None).goods_piles] == sizes


@pytest.mark.parametrize(
    ("players", "size", "per_row"), [(1, 7, 1), (2, 7, 1), (3, 10, 1), (4, 13, 2)]
)
def test_the_display_fills_each_row_and_then_goes_by_die(players, size, per_row):
    display = Game(players, seed=5).view(None).display
    assert sum(map(len, display)) == size
    for row, cards in enumerate(display, start=1):
        assert len(cards) >= per_row
        assert all(card.endswith(str(row)) for card in cards[per_row:])


def test_a_seat_is_dealt_two_cards_in_hand_and_four_in_supply():
    player = me(Game(2, seed=1))
    assert (len(player.hand), player.supply_size) == (2, 4)


def test_the_generator_is_split_mix_64():
    assert next(split_mix(0)) == 0xE220A8397B1DCDAF
    game = Game(2, seed=0)
    book = RuleBook(2, 0, game.edition.to_dict(), game.options)
    assert list(me(game).hand) == book.seats[0].hand


def test_play_goes_clockwise_for_six_turns_each():
    game, order = Game(3, seed=1), []
    while game.view(None).round == "A":
        order.append(game.to_move)
        pass_turns(game, 1)
    assert order == [0, 1, 2] * 6


def test_the_display_is_discarded_between_rounds():
    game = position(turn=6, display="1:mine1 2:ship2")
    play(game, "end")
    assert Counter(game.view(0).discard) == {"mine1": 1, "ship2": 1}


def test_the_start_card_passes_when_nobody_sold():
    game = pass_turns(position(players=3, turn=6), 3)
    assert (game.view(None).round, game.to_move, totals(game)) == ("B", 1, [0, 1, 0])


def test_a_holder_who_sold_keeps_the_start_card():
    game = position(players=2, turn=6, hand="ship1", goods="light1")
    play(game, "play ship1", "sell light", "end", "end")
    assert game.to_move == 0


def test_selling_changes_who_begins_the_next_round_but_not_this_one():
    game = position(players=3, turn=5, rival={"hand": "ship1", "goods": "light1"})
    play(game, "end", "play ship1", "sell light", "end", "end")
    assert (game.view(None).round, game.to_move) == ("A", 0)
    pass_turns(game, 3)
    assert (game.view(None).round, game.to_move) == ("B", 1)


def test_a_round_is_dealt_from_the_holder_of_the_start_card():
    deck = " ".join(["mine1"] * 6 + ["ship2"] * 6 + ["bank4"] * 7)
    game = pass_turns(position(players=2, turn=6, deck=deck), 2)
    assert list(game.view(1).me.hand) == ["mine1", "mine1"]
    assert list(game.view(0).me.hand) == ["ship2", "ship2"]


def test_the_start_card_does_not_pass_after_round_e():
    game = pass_turns(position(players=2, round="E", turn=6), 2)
    assert game.over
    assert (totals(game), game.to_move, legal(game)) == ([1, 0], None, [])


def test_an_empty_deck_is_made_again_from_the_discard_pile():
    game = position(silver=3, deck="mine1", discard="ship2 ship3 ship4")
    play(game, "buy")
    assert len(legal(game, "keep ship")) == 2
    assert (game.view(0).deck_size, len(game.view(0).discard)) == (1, 0)


def test_with_no_cards_left_fewer_are_dealt():
    game = position(players=2, turn=6, deck="mine1 mine2 mine3 mine4 mine5 mine6", discard="ship1")
    pass_turns(game, 2)
    assert (len(game.view(1).me.hand), game.view(1).me.supply_size) == (2, 4)
    assert list(me(game).hand) == ["ship1"]
    assert not any(game.view(0).display)


def test_a_game_with_no_cards_at_all_still_ends():
    game = pass_turns(position(players=2, deck=""), 60)
    assert game.over


def test_the_highest_score_wins():
    game = position(players=2, round="E", turn=6, silver=9, rival={"points": 2})
    assert list(pass_turns(game, 2).winners) == [1]


@pytest.mark.parametrize(
    "storage", [{"workers": 1}, {"silver": 1}, {"goods": "dark1"}, {"animals": "cow"}]
)
def test_a_tie_goes_to_the_most_in_storage(storage):
    game = position(players=2, round="E", turn=6, rival={"points": 1, **storage})
    assert (totals(pass_turns(game, 2)), list(game.winners)) == ([1, 1], [1])


def test_a_tie_in_storage_too_is_shared():
    game = position(players=2, round="E", turn=6, workers=1, rival={"points": 1, "silver": 1})
    assert list(pass_turns(game, 2).winners) == [0, 1]


def test_sold_goods_are_not_in_storage():
    game = position(
        players=2, round="E", turn=6, hand="ship1", goods="light1", rival={"points": 2, "silver": 1}
    )
    play(game, "play ship1", "sell light", "end", "end")
    assert list(game.winners) == [0, 1]


@pytest.mark.parametrize(
    ("animals", "points"),
    [
        ("cow cow cow", 0),
        ("cow pig", 1),
        ("cow pig sheep", 2),
        ("cow pig sheep chicken", 4),
        ("sheep sheep sheep cow cow chicken", 3),
        ("cow pig sheep chicken " * 2, 8),
    ],
)
def test_animals_score_in_sets_of_different_ones(animals, points):
    assert position(animals=animals).scores()[0].animals == points


def test_a_score_comes_by_source():
    game = position(
        players=2,
        hand="ship3",
        projects="mine3",
        estate="mine1 mine2",
        animals="cow pig sheep",
        points=5,
    )
    score = play(game, "play ship3", "build mine3").scores()[0]
    assert (score.triples, score.first_triples, score.animals, score.start_card) == (4, 1, 2, 1)
    assert (score.points, score.total) == (5, 13)
