"""The schedule is fair, and the intervals hold what they claim."""

import random
from collections import Counter
from itertools import product

import pytest

from burgundy.ai.estimates import Estimate, student_t
from burgundy.lab.arena.estimates import WHOLE_WIN, Tally
from burgundy.lab.arena.schedule import Schedule

TRIALS = 1000


def tally_of(deals):
    tally = Tally()
    for values in deals:
        for value in values:
            tally.add(value)
        tally.close_deal()
    return tally


@pytest.mark.parametrize(("bots", "players"), list(product(range(1, 6), range(1, 5))))
def test_on_each_deal_every_bot_takes_every_seat_equally_often(bots, players):
    schedule = Schedule(bots, players, first_seed=40)
    for deal in range(6):
        numbers = range(deal * schedule.games_per_deal, (deal + 1) * schedule.games_per_deal)
        seeds, seatings = zip(*map(schedule.game, numbers), strict=True)
        by_seat = [Counter(seat) for seat in zip(*seatings, strict=True)]
        assert set(seeds) == {40 + deal}
        assert all(counts == by_seat[0] for counts in by_seat)
        assert set(by_seat[0]) == set(range(bots))


def test_four_bots_meet_in_every_order_and_seeds_wrap_round():
    schedule = Schedule(4, 4, first_seed=2**64 - 6)
    assert len({schedule.game(number)[1] for number in range(24)}) == 24
    assert schedule.game(24)[0] == 0


def test_a_run_that_starts_at_a_seed_repeats_that_deal():
    assert Schedule(3, 3, 0).game(7 * 3 + 2) == Schedule(3, 3, 7).game(2)


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (5, 2.571), (10, 2.228), (120, 1.980)])
def test_students_t_matches_the_tables(freedom, t):
    assert student_t(freedom) == pytest.approx(t, abs=0.004)


def test_a_mean_is_the_t_interval_of_the_deals_means():
    estimate = tally_of([(0, 2), (1, 3), (-4, 10), (6, 6)]).mean()
    reach = 3.182 * (14 / 3 / 4) ** 0.5
    assert (estimate.value, estimate.low, estimate.high) == pytest.approx((3, 3 - reach, 3 + reach))


def test_too_few_games_give_no_interval():
    assert tally_of([]).mean() == tally_of([()]).rate() == Estimate(None)
    assert tally_of([(4, 6)]).mean() == Estimate(5)


@pytest.mark.parametrize("deals", [1, 10, 500])
def test_no_win_and_no_loss_still_leave_doubt(deals):
    never, always = (tally_of([(share, share)] * deals).rate() for share in (0, WHOLE_WIN))
    exact_bound = 1 - 0.05 ** (1 / deals)
    assert (never.value, never.low, always.value, always.high) == (0, 0, 1, 1)
    assert 0.85 * exact_bound < never.high < 2 * exact_bound
    assert always.low == pytest.approx(1 - never.high)


def test_pairing_narrows_the_interval_only_where_luck_cancels():
    def width(deals):
        rate = tally_of(deals).rate()
        return rate.high - rate.low

    won, lost = WHOLE_WIN, 0
    unpaired = width([(won,), (lost,)] * 200)
    assert 0 < width([(won, lost)] * 200) < unpaired / 4
    assert width([(won, won), (lost, lost)] * 100) > unpaired * 1.35


@pytest.mark.parametrize(("chance", "shared_luck"), list(product((0.02, 0.5, 0.93), (0, 0.8))))
def test_a_rates_interval_covers_the_truth(chance, shared_luck):
    dice = random.Random(1)

    def deal():
        first = dice.random() < chance
        second = first if dice.random() < shared_luck else dice.random() < chance
        return first * WHOLE_WIN, second * WHOLE_WIN

    rates = [tally_of(deal() for _ in range(40)).rate() for _ in range(TRIALS)]
    assert sum(rate.low <= chance <= rate.high for rate in rates) >= 0.93 * TRIALS


def test_a_means_interval_covers_the_truth_when_forfeits_thin_the_deals():
    dice = random.Random(2)

    def deal():
        luck = dice.randint(-10, 10)
        return [3 + luck + dice.randint(-2, 2) for _ in range(dice.randint(0, 4))]

    means = [tally_of(deal() for _ in range(40)).mean() for _ in range(TRIALS)]
    assert 0.92 * TRIALS <= sum(mean.low <= 3 <= mean.high for mean in means) <= 0.97 * TRIALS
