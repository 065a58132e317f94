import pytest

from burgundy import Game, Options, make_bot
from burgundy.ai.coach import Reason, ai_result, hint, review, win_chance
from burgundy.ai.coach.reasons import reasons_for
from tests.ai.helpers import play_out, positions
from tests.engine.helpers import play, position


def reasons(game, *notations):
    moves = play(game.copy(), *notations).moves
    return reasons_for(game.view(0), moves)


def test_a_hint_is_a_whole_legal_turn_whatever_the_unseen_cards():
    for view in positions(every=47):
        advice = hint(view)
        assert advice.moves[-1] in ("end", "buy")
        assert advice.reasons
        assert advice.gain >= 0
        assert play(view.sample(4), *advice.moves).moves == advice.moves


def test_a_hint_is_the_same_however_the_unseen_cards_lie():
    for view in positions(every=83):
        assert hint(view) == hint(view.sample(7).view(view.seat))


def test_a_hint_closes_the_ship_triple_before_aaron_can():
    game = position(
        turn=6,
        hand="castle4",
        projects="ship4",
        estate="ship1 ship2",
        rival={"estate": "ship5 ship6"},
        aaron_cards="ship3",
    )
    advice = hint(game.view(0))
    assert advice.moves[:2] == ("play castle4", "build ship4")
    assert advice.reasons[0] == Reason("closes_before_aaron", {"kind": "ship", "points": 5})


def test_the_gain_of_a_last_turn_is_exact():
    game = position(round="E", turn=6, hand="ship1", goods="light1 light1")
    advice = hint(game.view(0))
    assert advice.moves == ("play ship1", "sell light", "end")
    assert (advice.gain, advice.chance) == (2, 1)


def test_a_reason_tells_what_the_line_does():
    game = position(hand="ship2 mine5", display="2:pasture5", estate="pasture1 pasture2")
    assert reasons(game, "play ship2", "take 2 pasture5", "end") == (
        Reason("takes_third", {"card": "pasture5", "kind": "pasture"}),
        Reason("ready_to_build", {"card": "pasture5", "die": 5}),
    )
    assert reasons(game, "play ship2", "workers", "end") == (Reason("gains_workers", {"count": 2}),)


def test_a_card_that_a_rival_needs_is_said_to_be_denied():
    game = position(players=2, hand="ship2", display="2:mine5", rival={"estate": "mine1 mine2"})
    found = reasons(game, "play ship2", "take 2 mine5", "end")
    assert found[0] == Reason("denies", {"card": "mine5", "kind": "mine"})


def test_a_buy_that_cannot_save_the_round_is_given_no_chance():
    game = position(
        round="D",
        turn=6,
        hand="ship1",
        silver=3,
        estate="mine1 mine2 bank4 bank5",
        rival={"estate": "castle1 castle2 castle3"},
        aaron_cards="bank4",
    )
    assert win_chance(game.view(0)) == 0


def test_a_lost_solo_game_has_no_chance():
    game = Game(1, 7, options=Options(aaron_piles=(20,) * 5, play_on=True))
    bot = make_bot("random", 1)
    while game.view(0).round == "A":
        game.play(bot.choose(game.view(0)))
    assert win_chance(game.view(0)) == 0


@pytest.fixture(scope="module")
def uneven_game():
    return play_out(Game(2, 11), [make_bot("random", 1), make_bot("hard", 1)])


def test_a_review_shows_the_costliest_turns_beside_better_ones(uneven_game):
    reports = []
    found = review(uneven_game, 0, lambda done, total: reports.append((done, total)))
    assert reports == [(done, len(reports)) for done in range(1, len(reports) + 1)]
    assert len(found.chances) == 31
    assert found.chances[-1] == (len(uneven_game.moves), 0)
    assert len({(mistake.round, mistake.turn) for mistake in found.mistakes}) == 3
    for mistake in found.mistakes:
        assert uneven_game.moves[mistake.move_count :][: len(mistake.played)] == mistake.played
        assert mistake.better != mistake.played
        play(uneven_game.rewound(mistake.move_count), *mistake.better)
    assert -found.start_chance <= found.skill < -0.2
    assert found.points_lost > 3 * review(uneven_game, 1).points_lost


def test_a_review_judges_by_what_the_seat_could_know():
    start = Game(1, 5).view(0)
    card = start.legal_moves()[0]
    one, other = (play(start.sample(seed), card, "silver", "end") for seed in (1, 2))
    assert one.view(0).me.hand != other.view(0).me.hand
    assert review(one, 0).mistakes == review(other, 0).mistakes != ()


def test_a_game_with_no_moves_can_be_reviewed():
    found = review(Game(2, 1), 1)
    assert (found.mistakes, found.skill, found.luck) == ((), 0, 0)


def test_the_ai_plays_the_same_deal():
    options = Options(aaron_piles=(1, 2, 3, 4, 5))
    result = ai_result(Game(1, 21, options=options))
    assert (result.game.seed, result.game.options, result.game.over) == (21, options, True)
    assert result.score == result.game.scores()[0].total
    assert result.won == (result.round == "E" and result.score >= result.aaron_score)
