"""Bots' turns: off the players' threads, once each, and whatever the bot does."""

import sys
import threading
from contextlib import closing

import pytest

from burgundy.server.host import open_service
from burgundy.tables.host import Lane
from burgundy.tables.limits import Limits
from burgundy.tables.live.opening import open_table
from burgundy.tables.live.playing import finished_record, look
from burgundy.tables.live.seating import resign
from burgundy.tables.storage.bot_leases import BOT_LEASE, lease_due_turns
from burgundy.tables.table import SeatPlan
from tests.tables.helpers import (
    ANN,
    against_bot,
    play_out,
    play_turn,
    refused,
    undo,
    wait_for_turn,
)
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


def service_with(tmp_path, bot, **limits):
    limits = Limits(**{"own_bot_time": PATIENCE, **limits})
    return closing(open_service(tmp_path / "games.db", own_bots={"Mine": bot}, limits=limits))


@pytest.mark.parametrize(
    "choose",
    [lambda view: 1 / 0, lambda view: "end", lambda view: None, lambda view: sys.exit()],
    ids=["raises", "moves illegally", "gives nothing", "exits"],
)
def test_easy_moves_for_a_bot_that_fails_and_the_record_says_so(tmp_path, choose):
    with service_with(tmp_path, Scripted(choose)) as service:
        table_id = against_bot(service, "Mine")
        for _ in range(2):
            play_turn(service, table_id)
            wait_for_turn(service, table_id)
        resign(service, table_id, ANN)
        assert finished_record(service, table_id).count("mark: bot-failed seat=1") == 1


def test_easy_moves_for_a_bot_that_hangs(tmp_path):
    bot = Hesitant()
    with service_with(tmp_path, bot, own_bot_time=0.05) as service:
        table_id = against_bot(service, "Mine")
        play_turn(service, table_id)
        assert [mark.kind for mark in wait_for_turn(service, table_id).marks] == ["bot-failed"]
        bot.may_answer.set()


def test_a_bot_of_ones_own_gets_only_its_own_view(tmp_path):
    seen = set()

    def choose(view):
        seen.add((view.seat, view.players[0].hand))
        return plain_move(view.legal_moves())

    with service_with(tmp_path, Scripted(choose)) as service:
        assert play_out(service, against_bot(service, "Mine")).marks == ()
    assert seen == {(1, None)}


def test_thinking_bots_hold_up_no_other_table(tmp_path):
    bot = Hesitant()
    with service_with(tmp_path, bot) as service:
        stuck = [against_bot(service, "Mine") for _ in range(10)]
        for table_id in stuck:
            play_turn(service, table_id)
        other = against_bot(service)
        play_turn(service, other)
        wait_for_turn(service, other)
        assert not any(look(service, table_id, ANN).my_turn for table_id in stuck)
        bot.may_answer.set()


def test_a_turn_thought_out_for_a_position_that_was_undone_is_dropped(tmp_path):
    bot = Hesitant()
    with service_with(tmp_path, bot) as service:
        table_id = against_bot(service, "Mine", practice=True)
        ended = play_turn(service, table_id)
        bot.asked.wait(PATIENCE)
        undo(service, table_id, ANN, ended.version)
        bot.may_answer.set()
        service.host.stop()
        assert look(service, table_id, ANN).movers == (0, 0)


def test_too_much_waiting_work_is_refused_and_then_accepted_again(tmp_path):
    done = threading.Event()
    with service_with(tmp_path, Hesitant(), work_waiting=1) as service:
        host = service.host
        while not host.is_full(Lane.THINKING):
            host.run(Lane.THINKING, lambda: done.wait(PATIENCE))
        with refused("ai_busy"):
            host.run(Lane.THINKING, int)
        with refused("ai_busy"):
            against_bot(service, "Mine")
        assert host.run(Lane.SLOW, lambda: 7).result(PATIENCE) == 7
        done.set()
        eventually(lambda: not host.is_full(Lane.THINKING))
        assert host.run(Lane.THINKING, lambda: 7).result(PATIENCE) == 7


def test_a_turn_that_a_stopped_server_left_is_resumed_unasked(database_url, clock):
    with closing(open_service(database_url, clock=clock)) as service:
        service.bot_turns.stop()
        table_id = against_bot(service)
        assert play_turn(service, table_id).to_move == 1
    clock.skip(seconds=BOT_LEASE + 1)
    with closing(open_service(database_url, clock=clock)) as service:
        service.host.start(service)
        assert 1 in wait_for_turn(service, table_id).movers


def test_a_saved_game_goes_on_when_its_bot_is_no_longer_offered(tmp_path):
    with service_with(tmp_path, Hesitant()) as service:
        table_id = against_bot(service, "Mine")
    with closing(open_service(tmp_path / "games.db")) as service:
        play_turn(service, table_id)
        assert [mark.kind for mark in wait_for_turn(service, table_id).marks] == ["bot-failed"]


def test_bots_alone_finish_their_game(service):
    table_id = open_table(service, "ann", [SeatPlan(bot="random")] * 2).table.id
    assert wait_for_turn(service, table_id).winners


def test_a_bot_moves_though_the_clock_was_set_back(database_url, clock):
    with closing(open_service(database_url, clock=clock)) as service:
        service.bot_turns.stop()
        table_id = against_bot(service)
        play_turn(service, table_id)
    clock.skip(hours=-1)
    with closing(open_service(database_url, clock=clock)) as service:
        service.resume_bots(every=False)
        assert 1 in wait_for_turn(service, table_id).movers


def test_a_turn_that_another_worker_has_just_taken_up_is_left_to_it(service):
    service.bot_turns.stop()
    table_id = against_bot(service)
    play_turn(service, table_id)
    assert list(lease_due_turns(service.database, service.clock(), every=False)) == []
    assert list(lease_due_turns(service.database, service.clock(), every=True)) == [table_id]
