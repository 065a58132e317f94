import pickle
import weakref

import pytest

from burgundy import BurgundyError, Edition, Game, HeadStart, OptionError, Options, make_bot
from burgundy.ai import LEVELS
from burgundy.ai.bots.look_ahead import race
from burgundy.ai.bots.searching_bot import HARD_EFFORT
from burgundy.ai.bots.turn_search import TurnSearch
from burgundy.ai.weights import SHIPPED_FOLDER, shipped_weights
from tests.ai.helpers import finish_turn, play_out, positions
from tests.engine.helpers import position

SEARCHERS = LEVELS[1:]


@pytest.mark.parametrize("level", ["random", "easy", "medium", "hard"])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_seeded_bot_plays_the_same_whole_game_twice(level, players):
    first, second = (play_out(Game(players, 3), [make_bot(level, 8)] * players) for _ in range(2))
    assert first.over
    assert first.moves == second.moves


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_moves_the_same_however_the_unseen_cards_lie(level):
    for view in positions(every=61 if level == "expert" else 13):
        twin = view.sample(99).view(view.seat)
        assert make_bot(level, 5).choose(view) == make_bot(level, 5).choose(twin)


def test_a_move_does_not_depend_on_what_the_bot_was_asked_before():
    bot = make_bot("hard", 1)
    views = positions(every=29)
    forwards = [bot.choose(view) for view in views]
    assert [bot.choose(view) for view in reversed(views)] == forwards[::-1]


def test_bots_with_other_seeds_play_other_games():
    games = {play_out(Game(1, 3), [make_bot("easy", seed)]).moves for seed in range(3)}
    assert len(games) > 1


def test_a_bot_can_be_sent_to_another_process():
    bot, view = make_bot("hard"), Game(2, 1).view(0)
    assert pickle.loads(pickle.dumps(bot)).choose(view) == bot.choose(view)


@pytest.mark.parametrize("level", SEARCHERS)
def test_every_level_closes_the_triple_that_saves_it_from_aaron(level):
    game = position(
        turn=6,
        hand="castle4",
        projects="mine4",
        estate="mine1 mine2",
        display="4:cloister1",
        rival={"estate": "ship1 ship2 ship3"},
        aaron_cards="bank4",
    )
    finish_turn(game, make_bot(level, 1))
    assert not game.over


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_strong_levels_find_a_chain_in_the_last_turn(level):
    game = position(
        round="E",
        turn=6,
        hand="ship2",
        projects="castle2 cityhall5 mine6",
        estate="mine1 mine2 bank4 bank5",
    )
    finish_turn(game, make_bot(level, 1))
    assert game.scores()[0].triples == 4 + 3


@pytest.mark.parametrize(("stronger", "weaker"), [("easy", "random"), ("hard", "easy")])
def test_a_higher_level_wins_most_games(stronger, weaker):
    wins = 0
    for seed in range(10):
        bots = [make_bot(stronger, seed), make_bot(weaker, seed)]
        seat = seed % 2
        wins += seat in play_out(Game(2, seed), bots[::-1] if seat else bots).winners
    assert wins >= 8


def test_a_bot_goes_for_the_triples_that_a_corrected_edition_pays_for():
    def castle_triples(points):
        tables = Edition.standard().to_dict()
        tables["triple_points"]["castle"] = points
        settings = {"edition": Edition.from_dict(tables), "options": Options(play_on=True)}
        games = [play_out(Game(1, seed, **settings), [make_bot("hard", 1)]) for seed in range(8)]
        stacks = [stack for game in games for stack in game.view(0).me.estate]
        return sum(stack.closed and stack.kind == "castle" for stack in stacks)

    assert castle_triples(15) >= castle_triples(0) + 4


def test_a_bot_turns_a_large_head_start_into_points():
    options = Options(head_starts=(HeadStart(workers=99, silver=99),))
    me = play_out(Game(1, 2, options=options), [make_bot("hard", 1)]).view(0).me
    assert me.workers + me.silver < 10
    assert me.score.total > 60


def test_looking_ahead_keeps_to_its_budget_of_work():
    works = []
    for view in positions(every=11):
        thinker = TurnSearch(view, 1)
        race(thinker, thinker.lines(HARD_EFFORT.lines), HARD_EFFORT, lambda _: False)
        works.append(thinker.work)
    assert HARD_EFFORT.work <= max(works) < 3 * HARD_EFFORT.work


def test_a_thinker_keeps_its_weights_alive_without_the_cache():
    thinker = TurnSearch(Game(2, 1).view(0), 1)
    weights = weakref.ref(shipped_weights(2))
    shipped_weights.cache_clear()
    assert weights() is not None
    assert thinker.lines(1)


def test_a_wrong_level_names_the_right_ones():
    with pytest.raises(BurgundyError, match="random, easy, medium, hard, expert"):
        make_bot("impossible")
    with pytest.raises(OptionError, match="seed"):
        make_bot("easy", -1)


@pytest.mark.parametrize("level", ["random", "hard"])
def test_a_bot_says_why_it_cannot_choose(level):
    game = Game(2, 1)
    with pytest.raises(BurgundyError, match="seat 0 that must move"):
        make_bot(level).choose(game.view(1))
    with pytest.raises(TypeError, match="takes a view"):
        make_bot(level).choose(game)


def test_the_weights_fit_in_five_megabytes():
    files = list(SHIPPED_FOLDER.iterdir())
    assert len(files) == 4
    assert sum(file.stat().st_size for file in files) < 5_000_000
