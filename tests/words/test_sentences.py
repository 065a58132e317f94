"""Sentences that a program puts together say the right thing, in words that a player would use."""

import pytest

from burgundy import Event
from burgundy.words import Words

ENGLISH, CHINESE = Words("en"), Words("zh-TW")


def test_people_count_seats_from_one():
    assert [ENGLISH.seat(0), CHINESE.seat(3)] == ["Player 1", "玩家 4"]


@pytest.mark.parametrize(
    ("card", "stack", "sentence"),
    [
        ("cloister3", "ship", "Red built Cloister 3 as a ship."),
        ("cloister3", "cloister", "Red built Cloister 3."),
        ("bank3", "building", "Red built Bank 3."),
    ],
)
def test_the_log_says_what_a_cloister_stands_for(card, stack, sentence):
    assert ENGLISH.event(Event("build", 0, 1, card=card, stack=stack), ["Red"]) == sentence


@pytest.mark.parametrize(
    ("move", "label"),
    [
        ("play cloister2", "打出 2 點"),
        ("take 2 pasture4", "拿 2 點下方的牧場 4"),
        ("buy", "花 3 銀幣買牌"),
        ("convert workers=1 silver=2", "用 1 個工人、2 銀幣換 1 分"),
    ],
)
def test_a_move_in_chinese_names_what_the_screen_shows(move, label):
    assert CHINESE.move(move) == label
