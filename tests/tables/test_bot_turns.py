"""Bots' turns: off the players' threads, once each, and whatever the bot does."""

import sys
import threading
from contextlib import closing

import pytest

from burgundy.tables.hall import Hall
from burgundy.tables.limits import Limits
from burgundy.tables.opening import open_table
from burgundy.tables.playing import finished_record, look, undo
from burgundy.tables.seating import resign
from burgundy.tables.table import SeatPlan
from tests.tables.helpers import ANN, against_bot, play_out, play_turn, refused, wait_for_turn
from tests.web.helpers import PATIENCE, eventually, plain_move


class Scripted:
    """A bot that does as the test says, and is its own maker."""

    def __init__(self, choose):
        self.choose = choose

    def __call__(self, _seed):
        return self


class Hesitant(Scripted):
    """A bot that thinks until it is told to stop."""

    def __init__(self):
        self.asked, self.may_answer = threading.Event(), threading.Event()

    def choose(self, view):
        self.asked.set()
        self.may_answer.wait(PATIENCE)
        return plain_move(view.legal_moves())


def hall_with(tmp_path, bot, **limits):
    limits = Limits(**{"own_bot_time": PATIENCE, **limits})
    return closing(Hall(tmp_path / "games.db", own_bots={"Mine": bot}, limits=limits))


@pytest.mark.parametrize(
    "choose",
    [lambda view: 1 / 0, lambda view: "end", lambda view: None, lambda view: sys.exit()],
    ids=["raises", "moves illegally", "gives nothing", "exits"],
)
def test_easy_moves_for_a_bot_that_fails_and_the_record_says_so(tmp_path, choose):
    with hall_with(tmp_path, Scripted(choose)) as hall:
        table_id = against_bot(hall, "Mine")
        for _ in range(2):
            play_turn(hall, table_id)
            wait_for_turn(hall, table_id)
        resign(hall, table_id, ANN)
        assert finished_record(hall, table_id).to_text().count("mark: bot-failed seat=1") == 1


def test_easy_moves_for_a_bot_that_hangs(tmp_path):
    bot = Hesitant()
    with hall_with(tmp_path, bot, own_bot_time=0.05) as hall:
        table_id = against_bot(hall, "Mine")
        play_turn(hall, table_id)
        assert [mark.kind for mark in wait_for_turn(hall, table_id).marks] == ["bot-failed"]
        bot.may_answer.set()


def test_a_bot_of_ones_own_gets_only_its_own_view(tmp_path):
    seen = set()

    def choose(view):
        seen.add((view.seat, view.players[0].hand))
        return plain_move(view.legal_moves())

    with hall_with(tmp_path, Scripted(choose)) as hall:
        assert play_out(hall, against_bot(hall, "Mine")).marks == ()
    assert seen == {(1, None)}


def test_thinking_bots_hold_up_no_other_table(tmp_path):
    bot = Hesitant()
    with hall_with(tmp_path, bot) as hall:
        stuck = [against_bot(hall, "Mine") for _ in range(10)]
        for table_id in stuck:
            play_turn(hall, table_id)
        other = against_bot(hall)
        play_turn(hall, other)
        wait_for_turn(hall, other)
        assert not any(look(hall, table_id, ANN).my_turn for table_id in stuck)
        bot.may_answer.set()


def test_a_turn_thought_out_for_a_position_that_was_undone_is_dropped(tmp_path):
    bot = Hesitant()
    with hall_with(tmp_path, bot) as hall:
        table_id = against_bot(hall, "Mine", practice=True)
        ended = play_turn(hall, table_id)
        bot.asked.wait(PATIENCE)
        undo(hall, table_id, ANN, ended.version)
        bot.may_answer.set()
        hall.work.close()
        assert look(hall, table_id, ANN).movers == (0, 0)


def test_too_much_waiting_work_is_refused_and_then_accepted_again(tmp_path):
    done = threading.Event()
    with hall_with(tmp_path, Hesitant(), work_waiting=1) as hall:
        while not hall.work.thinking.full:
            hall.work.submit(done.wait, PATIENCE)
        with refused("ai_busy"):
            hall.work.submit(int)
        with refused("ai_busy"):
            against_bot(hall, "Mine")
        assert hall.work.submit(int, "7", slow=True).result(PATIENCE) == 7
        done.set()
        eventually(lambda: not hall.work.thinking.full)
        assert hall.work.submit(int, "7").result(PATIENCE) == 7


def test_a_turn_that_a_stopped_server_left_is_resumed_unasked(database_url, monkeypatch):
    monkeypatch.setattr("burgundy.tables.storage.rows.BOT_LEASE", 0)
    with closing(Hall(database_url)) as hall:
        hall.bot_turns.stop()
        table_id = against_bot(hall)
        assert play_turn(hall, table_id).to_move == 1
    with closing(Hall(database_url)) as hall:
        hall.start()
        assert 1 in wait_for_turn(hall, table_id).movers


def test_a_saved_game_goes_on_when_its_bot_is_no_longer_offered(tmp_path):
    with hall_with(tmp_path, Hesitant()) as hall:
        table_id = against_bot(hall, "Mine")
    with closing(Hall(tmp_path / "games.db")) as hall:
        play_turn(hall, table_id)
        assert [mark.kind for mark in wait_for_turn(hall, table_id).marks] == ["bot-failed"]


def test_bots_alone_finish_their_game(hall):
    table_id = open_table(hall, "ann", [SeatPlan(bot="random")] * 2).table.id
    assert wait_for_turn(hall, table_id).winners
