"""`burgundy play` in a real terminal."""

import signal

from burgundy import Game
from burgundy.game.difficulties import difficulty_of
from burgundy.words import Words
from tests.cli.helpers import PATIENCE_SECONDS, Keyboard, last_save
from tests.engine.helpers import game_of

PROMPT = "> "
ERASE_SCROLLBACK = "\x1b[3J"


def test_a_newcomer_s_game_is_gentle_in_colour_and_survives_ctrl_c():
    with Keyboard("play") as keyboard:
        opening = keyboard.read(PROMPT)
        keyboard.type("1", until=PROMPT)
        keyboard.process.send_signal(signal.SIGINT)
        goodbye = keyboard.read("To go on")
        assert keyboard.process.wait(PATIENCE_SECONDS) == 130
    assert "Your first game is a gentle one" in opening
    assert ";48;" in opening
    assert "Traceback" not in goodbye
    assert (len(last_save().moves), difficulty_of(last_save().setup.options)) == (1, "gentle")


def test_no_hand_shows_until_its_owner_presses_enter():
    second_hand = [Words().card(card) for card in Game(2, seed=7).view(1).me.hand]
    with Keyboard("play", "--seat", "Ann", "--seat", "Ben", "--seed", "7") as keyboard:
        assert "Hand" not in keyboard.read("press Enter.")
        keyboard.type("", until=PROMPT)
        keyboard.type("1, silver", until=PROMPT)
        hand_over = keyboard.type("", until="press Enter.")
        shown = keyboard.type("", until=PROMPT)
        keyboard.process.kill()
    assert hand_over.split(ERASE_SCROLLBACK)[1].startswith("It is Ben's turn.")
    assert "Ann gained 1 silver." in shown
    assert all(card in shown for card in second_hand)
    assert last_save().moves[1:] == ("silver", "end")


def test_losing_to_aaron_needs_a_yes_and_the_game_can_be_played_on():
    with Keyboard("play", "--seed", "7") as keyboard:
        keyboard.read(PROMPT)
        for _ in range(11):
            keyboard.type("1, silver, end", until=PROMPT)
        assert "you lose" in keyboard.type("1, silver, end", until="[y/N]")
        keyboard.type("", until=PROMPT)
        assert not game_of(last_save()).over
        keyboard.type("end", until="[y/N]")
        assert "Aaron won" in keyboard.type("y", until="as practice? [y/N]")
        assert "Round C, turn 1" in keyboard.type("y", until=PROMPT)
    assert last_save().has_mark("practice")
