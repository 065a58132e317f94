"""A save never silently replaces a game that has gone further."""

import pytest

from burgundy import BurgundyError
from burgundy.cli.play.auto_save import AutoSave
from burgundy.cli.screen import Screen
from burgundy.game.setup import Setup
from burgundy.match.match import Match, MatchSeat


def test_a_later_save_of_the_same_deal_is_left_alone(tmp_path):
    file = tmp_path / "game.txt"
    start = Match.deal(Setup.new(1), [MatchSeat("Ann")])
    AutoSave(Screen()).save_as(file, start.after(start.game.legal_moves()[:1]))
    further = file.read_bytes()
    with pytest.raises(BurgundyError) as refusal:
        AutoSave(Screen()).save_as(file, start)
    assert (refusal.value.code, file.read_bytes()) == ("file_in_the_way", further)
