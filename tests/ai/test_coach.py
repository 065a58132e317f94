from itertools import islice, pairwise
from statistics import fmean

import pytest

from burgundy import Game, Options, make_bot
from burgundy.ai.bots.turn_analysis import TurnAnalysis, dictated_line
from burgundy.ai.coach import Reason, ai_result, even_match, hint, review, win_chance
from burgundy.ai.coach.reviews import review_in_steps
from burgundy.ai.kernels.inputs import TURNS
from burgundy.game.difficulties import DIFFICULTIES
from tests.ai.helpers import careless_game, fault, play_out, positions, watch_work
from tests.engine.helpers import play, position


@pytest.mark.long
def test_a_hint_is_a_whole_legal_turn_whatever_the_unseen_cards():
    for view in positions(every=47):
        advice = hint(view)
        assert advice.moves[-1] in ("end", "buy")
        assert advice.reasons
        assert advice.gain >= 0
        assert play(view.sample(4), *advice.moves).moves == advice.moves


@pytest.mark.long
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
    assert Reason("closes_before_aaron", {"kind": "ship", "points": 5}) in advice.reasons
    assert (advice.nudge, "build ship4" in advice.next_best) == ("build", False)


def test_the_gain_of_a_last_turn_is_exact():
    game = position(round="E", turn=6, hand="ship1", goods="light1 light1")
    advice = hint(game.view(0))
    assert advice.moves == ("play ship1", "sell light", "end")
    assert (advice.gain, advice.chance) == (2, 1)


def test_a_hint_counts_every_conversion_of_a_rich_seat():
    game = position(round="E", turn=6, hand="ship1", workers=60, silver=0)
    advice = hint(game.view(0))
    assert advice.moves[-1] == "end"
    assert play(game, *advice.moves).scores()[0].total == 20


def test_a_hint_says_when_the_round_is_lost():
    game = position(
        turn=6, hand="ship1", rival={"estate": "mine1 mine2 mine3"}, aaron_cards="bank4"
    )
    advice = hint(game.view(0))
    assert (advice.reasons, advice.chance) == ((Reason("round_is_lost", {"round": "A"}),), 0)


def test_a_hint_at_the_last_buy_has_a_runner_up_and_promises_no_later_build():
    game = play(position(round="E", turn=6, silver=3, deck="ship1 mine2 bank4"), "buy")
    advice = hint(game.view(0))
    assert advice.next_best
    assert not any(reason.code.startswith("takes") for reason in advice.reasons)


def test_the_coach_knows_the_worth_of_a_last_buy():
    assert hint(fault("throws-a-certain-win").view(0)).chance == 1
    advice = hint(fault("loses-instead-of-buying").view(0))
    assert advice.moves == ("buy",)
    assert advice.chance == pytest.approx(0.42, abs=0.1)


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
    return play_out(Game(2, 11), [make_bot("random", 1), make_bot("level-9", 1)])


@pytest.mark.long
def test_a_review_shows_the_costliest_turns_beside_better_ones(uneven_game):
    reports = []
    found = review(uneven_game, 0, lambda done, total: reports.append((done, total)))
    assert reports == sorted(reports)
    assert reports[-1][0] == reports[-1][1] == reports[0][1]
    assert len(found.chances) == 31
    assert found.chances[-1] == (len(uneven_game.moves), 0)
    assert len(found.mistakes) == 3
    for mistake in found.mistakes:
        assert uneven_game.moves[mistake.move_count :][: len(mistake.played)] == mistake.played
        assert mistake.better != mistake.played
        play(uneven_game.rewound(mistake.move_count), *mistake.better)
    assert -found.start_chance <= found.skill < -0.2
    assert found.points_lost_a_turn > max(0.4, 2 * review(uneven_game, 1).points_lost_a_turn)


@pytest.mark.long
def test_a_cost_against_a_rival_is_that_of_games_played_to_the_end():
    game = careless_game(2, 3)
    mistake = review(game, 0).mistakes[0]
    analysis = TurnAnalysis(game.rewound(mistake.move_count).view(0), 9)
    lines = [dictated_line(moves) for moves in (mistake.better, mistake.played)]
    deals = list(islice(analysis.play_outs(lines, TURNS, 10**9), 900))
    chance_cost = fmean(better.win - played.win for better, played in deals)
    assert mistake.chance_cost == pytest.approx(chance_cost, abs=0.06)
    assert chance_cost > 0.06


def test_a_careless_buy_is_not_taken_for_a_disaster():
    moves = "play castle2, silver, end, play pasture4, sell medium, buy, keep ship2, end"
    found = review(play(Game(1, 7), *moves.split(", ")), 0)
    assert all(mistake.chance_cost < 0.08 for mistake in found.mistakes)
    assert found.result > 0.85


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
def test_a_review_s_figures_agree_with_each_other(seed):
    found = review(careless_game(1, seed, options=DIFFICULTIES["kind"]), 0)
    assert sum(habit.points_lost for habit in found.habits) == pytest.approx(found.points_lost)
    assert 0 < sum(mistake.points_cost for mistake in found.mistakes) <= found.points_lost
    assert found.lesson in found.habits
    assert len(found.margins) == len(found.chances) == found.turns + 1
    assert all(0 <= mistake.chance_cost <= mistake.chance <= 1 for mistake in found.mistakes)


def test_a_round_that_was_thrown_away_is_the_lesson():
    game = (
        position(
            turn=6,
            hand="castle4",
            projects="mine4",
            estate="mine1 mine2",
            rival={"estate": "ship1 ship2 ship3"},
            aaron_cards="bank4",
        )
        .view(0)
        .sample(1)
    )
    found = review(play(game, "play castle4", "silver", "end"), 0)
    (mistake,) = found.mistakes
    assert (found.lesson.name, mistake.better[1]) == ("aaron", "build mine4")
    assert mistake.chance_cost == mistake.chance > 0.5
    assert mistake.reasons[0] == Reason("survives_round", {"round": "A", "points": 8})


@pytest.mark.long
def test_a_review_s_work_is_bounded_and_comes_in_short_steps(monkeypatch):
    analyses = watch_work(monkeypatch)
    totals = [
        sum(each.work for each in analyses) for _ in review_in_steps(fault("very-long-game"), 0)
    ]
    assert totals[-1] < 25_000_000
    assert max(later - earlier for earlier, later in pairwise([0, *totals])) < 500_000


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


def test_the_even_match_rises_with_skill():
    losses = [2.0, 0.39, 0.19, 0.0]
    assert [even_match(lost) for lost in losses] == ["level-1", "level-4", "level-7", "level-10"]


def test_a_loss_in_solo_tells_of_weaker_play_than_the_same_against_rivals():
    assert (even_match(0.25, solo=True), even_match(0.25)) == ("level-4", "level-6")
