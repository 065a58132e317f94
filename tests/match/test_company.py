"""What a match keeps of its people's choices, and how it ranks their seats."""

from burgundy import HeadStart, Options
from burgundy.game.setup import Setup
from burgundy.match.again import rematch_of
from burgundy.match.leaving import resigned, with_stand_in
from burgundy.match.match import Match, MatchSeat
from burgundy.match.placings import placings

ANN, BEN, CAI = MatchSeat("Ann"), MatchSeat("Ben"), MatchSeat("Cai")


def test_a_seat_that_nobody_took_cannot_keep_a_person_from_winning():
    setup = Setup.new(3, options=Options([HeadStart(points=9), HeadStart(), HeadStart()]))
    match = resigned(Match.deal(setup, [MatchSeat(open=True), BEN, CAI]), [2])
    assert [result.rank for result in placings(match)] == [2, 1, 3]


def test_whoever_resigns_keeps_the_bot_that_stood_in():
    match = with_stand_in(Match.deal(Setup.new(3), [ANN, BEN, CAI]), 1, "easy")
    assert resigned(match, [1]).seats[1].played_by == "easy"


def test_a_rematch_keeps_the_hands_open():
    match = Match.deal(Setup.new(2), [ANN, BEN], open_hands=True)
    assert rematch_of(match, match.seats, practice=False).open_hands
