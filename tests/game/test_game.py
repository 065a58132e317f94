"""The Python face of a game."""

import copy
import json
import pickle
import random

import pytest

from burgundy import Game, HeadStart, IllegalMove, OptionError, Options
from burgundy.game.difficulties import DIFFICULTIES, difficulty_of
from tests.engine.helpers import legal, play, position, random_game


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_independent_and_has_the_same_future(clone):
    game = random_game(2, seed=1, moves=20)
    twin, before = clone(game), game.view(0).to_dict()
    while not twin.over:
        twin.play(legal(twin)[0])
    assert (len(game.moves), game.view(0).to_dict()) == (20, before)
    play(game, *twin.moves[20:])
    assert game.view(0).to_dict() == twin.view(0).to_dict()


def test_a_move_is_its_notation_and_knows_its_parts():
    game = play(Game(1, seed=7), "play castle2", "take 2 pasture3")
    move = game.moves[-1]
    assert (str(move), move.verb, move.row, move.card) == ("take 2 pasture3", "take", 2, "pasture3")


def test_a_view_and_the_events_are_plain_json():
    game = random_game(1, seed=1)
    for plain in (game.view(0).to_dict(), [event.to_dict() for event in game.events()]):
        assert json.loads(json.dumps(plain)) == plain


def test_the_events_follow_an_undo():
    game = play(Game(1, seed=7), "play castle2", "take 2 pasture3")
    assert game.events()[-1].kind == "take"
    game.undo()
    assert play(game, "silver").events() == Game.from_record(game.to_record()).events()
    assert "take" not in {event.kind for event in game.events()}


def test_the_events_before_an_undone_move_stay():
    game = play(Game(1, seed=7), "play castle2", "take 2 pasture3")
    before = game.rewound(1).events()
    game.events()
    game.undo()
    assert game.events() == before
    assert before[-1].kind == "play"


def test_an_event_names_the_pile_as_its_move_does():
    games = [random_game(4, seed) for seed in range(3)]
    events = [
        event for game in games for event in game.events() if event.kind in ("good", "animal")
    ]
    picks = [move for game in games for move in game.moves if move.pile]
    assert {move.verb for move in picks} == {"good", "animal"}
    assert [f"{event.kind} {event.pile}" for event in events] == picks


def test_a_view_offers_only_the_all_seven_bonuses_that_are_left():
    estate = "castle1 mine1 cloister1 knowledge1 ship1 pasture1"
    game = position(players=3, hand="mine3", projects="bank3", estate=estate)
    assert game.view(1).all_sevens_left == (4, 2, 1)
    assert play(game, "play mine3", "build bank3").view(1).all_sevens_left == (2, 1)


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(IllegalMove, match="nothing to undo"):
        Game(2, seed=1).undo()


def test_undo_does_not_give_a_second_buy():
    game = Game(1, seed=7, options=Options((HeadStart(silver=9),)))
    play(game, "buy", legal(play(game.copy(), "buy"), "keep")[0])
    game.undo()
    assert not game.can_undo
    assert "buy" not in legal(play(game, legal(game, "keep")[0]))


def test_a_rewound_game_is_the_game_as_it_stood():
    whole, earlier = random_game(3, seed=1), random_game(3, seed=1, moves=50)
    assert whole.rewound(50).view(1).to_dict() == earlier.view(1).to_dict()
    assert whole.over


@pytest.mark.parametrize(
    "make",
    [
        lambda: Game(0),
        lambda: Game(5),
        lambda: Game("2"),
        lambda: Game(True),
        lambda: Game(2, -1),
        lambda: Game(2, 2**64),
        lambda: Game(2, 1.5),
        lambda: Game(2).view(2),
        lambda: Game(2).view(-1),
        lambda: Game(2).rewound(1),
        lambda: Game(1, options=Options((HeadStart(), HeadStart(1)))),
        lambda: HeadStart(workers=100),
        lambda: HeadStart(points=-1),
        lambda: Options(aaron_piles=(3, 4, 5, 6)),
        lambda: Options(aaron_piles=(3, 4, 5, 6, 21)),
        lambda: Options.from_dict({"play_on": "yes"}),
        lambda: Options.from_dict({"head_starts": [{"gold": 1}]}),
    ],
)
def test_what_is_out_of_bounds_is_refused(make):
    with pytest.raises(OptionError):
        make()


@pytest.mark.parametrize("name", DIFFICULTIES)
def test_a_difficulty_survives_json_and_a_record(name):
    options = Options.from_dict(json.loads(json.dumps(DIFFICULTIES[name].to_dict())))
    assert difficulty_of(Game.from_record(Game(1, options=options).to_record()).options) == name


def test_the_default_options_are_the_printed_rules():
    assert difficulty_of(Game(1).options) == "printed"


def test_moves_and_events_are_right_whenever_they_were_last_asked_for():
    chance, game, played = random.Random(1), Game(2, seed=1), []
    while not game.over:
        earlier, before = game.copy(), tuple(played)
        if game.can_undo and chance.random() < 0.2:
            game.undo()
            played.pop()
        else:
            played.append(chance.choice(game.legal_moves()))
            game.play(played[-1])
        if chance.random() < 0.4:
            assert (game.moves, earlier.moves) == (tuple(played), before)
            assert game.events() == game.events() == Game.of(game.setup, played).events()
