"""Invitations, resignations, stand-ins and rematches."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from burgundy.game.edition import Edition
from burgundy.game.options import HeadStart, Options
from burgundy.tables.hall import Hall
from burgundy.tables.listing import my_tables
from burgundy.tables.opening import open_table, rematch
from burgundy.tables.playing import finished_record, look, move
from burgundy.tables.seating import claim, hand_to_bot, join, resign, take_back
from burgundy.tables.table import SeatPlan, Who
from tests.tables.helpers import (
    ANN,
    BEN,
    CAI,
    WATCHER,
    by_link,
    play_turn,
    refused,
    solo,
    wait_for_turn,
)

ONE_OPEN = [SeatPlan("Ann"), SeatPlan(open=True)]


def test_of_many_who_answer_one_invitation_at_once_one_gets_the_seat(any_hall):
    table = open_table(any_hall, "ann", ONE_OPEN).table
    with ThreadPoolExecutor(6) as pool:
        tries = [
            pool.submit(join, any_hall, table.id, f"guest {number}", table.invite, "Guest")
            for number in range(6)
        ]
    assert [each.exception().code for each in tries if each.exception()] == ["table_full"] * 5
    (winner,) = [each.result() for each in tries if not each.exception()]
    seen = look(any_hall, table.id, Who(token=winner.token))
    assert (seen.seat, seen.version) == (1, 1)


def test_a_seat_needs_this_tables_invitation(hall):
    table, other = (open_table(hall, "ann", ONE_OPEN).table for _ in range(2))
    for table_id, invite in ((table.id, other.invite), (table.id, ""), (solo(hall), "")):
        with refused("wrong_invite"):
            join(hall, table_id, "ben", invite, "Ben")


def test_a_second_tap_on_join_takes_no_second_seat(hall):
    table = open_table(hall, "ann", [*ONE_OPEN, SeatPlan(open=True)]).table
    seats = [join(hall, table.id, "ben", table.invite, "Ben", another=False).seat for _ in "12"]
    assert seats == [1, 1]
    assert look(hall, table.id, BEN).seats[2].open


def test_only_the_creator_sees_the_invitation_again(hall):
    table = open_table(hall, "ann", [*ONE_OPEN, SeatPlan(open=True)]).table
    join(hall, table.id, "ben", table.invite, "Ben")
    invites = [look(hall, table.id, who).invite for who in (ANN, BEN, WATCHER)]
    assert invites == [table.invite, None, None]


def test_a_seats_link_moves_it_to_another_browser(any_hall):
    opened = open_table(any_hall, "ann", [SeatPlan("Ann"), SeatPlan("Ben")], shared=True)
    table_id = opened.table.id
    claim(any_hall, table_id, "ben", opened.tokens[1])
    assert [look(any_hall, table_id, who).my_seats for who in (ANN, BEN)] == [(0,), (1,)]
    assert [listed.id for listed in my_tables(any_hall, "ben")] == [table_id]
    assert look(any_hall, table_id, Who(token=opened.tokens[1])).seat == 1


def test_whoever_resigns_comes_last_even_when_ahead(hall):
    table_id = by_link(hall, BEN, options=Options(head_starts=(HeadStart(points=50),)))
    resign(hall, table_id, ANN)
    seen = look(hall, table_id, BEN)
    assert (seen.over, seen.winners, [seat.rank for seat in seen.seats]) == (True, (1,), [2, 1])
    assert finished_record(hall, table_id).has_mark("resigned")


def test_a_bot_plays_a_resigned_seat_on_while_two_others_remain(hall):
    table_id = by_link(hall, BEN, CAI)
    before = look(hall, table_id, ANN).version
    assert resign(hall, table_id, ANN).version == before + 1
    assert not wait_for_turn(hall, table_id, BEN).over
    with refused("seat_resigned"):
        take_back(hall, table_id, ANN)
    resign(hall, table_id, BEN)
    assert look(hall, table_id, CAI).winners == (2,)


def test_giving_up_a_solo_game_is_a_loss(hall):
    table_id = solo(hall)
    with refused("not_your_seat"):
        resign(hall, table_id, WATCHER)
    resign(hall, table_id, ANN)
    assert [seat.won for seat in my_tables(hall, "ann", over=True)[0].seats] == [False]


def test_the_creator_hands_an_idle_seat_to_a_bot_and_its_owner_takes_it_back(hall):
    table_id = by_link(hall, BEN)
    with refused("seat_not_waited_for"):
        hand_to_bot(hall, table_id, ANN, 1)
    with refused("creator_only"):
        hand_to_bot(hall, table_id, BEN, 0)
    play_turn(hall, table_id)
    hand_to_bot(hall, table_id, ANN, 1, "random")
    assert 1 in wait_for_turn(hall, table_id).movers
    with refused("not_your_seat"):
        take_back(hall, table_id, ANN, 1)
    take_back(hall, table_id, BEN)
    play_turn(hall, table_id)
    seen = play_turn(hall, table_id, BEN)
    assert [mark.kind for mark in seen.marks] == ["bot-took-over", "seat-taken-back"]


def test_a_seat_is_not_idle_at_once(tmp_path):
    with closing(Hall(tmp_path / "games.db")) as hall:
        table_id = by_link(hall, BEN)
        play_turn(hall, table_id)
        with refused("seat_not_idle"):
            hand_to_bot(hall, table_id, ANN, 1)


def test_an_owner_cannot_move_while_a_bot_has_the_seat(hall):
    hall.bot_turns.stop()
    table_id = by_link(hall, BEN)
    play_turn(hall, table_id)
    table = hand_to_bot(hall, table_id, ANN, 1)
    with refused("bot_has_seat"):
        move(hall, table_id, BEN, table.game.legal_moves()[0], table.version)


def test_a_bot_fills_a_seat_that_nobody_took(hall):
    table = open_table(hall, "ann", ONE_OPEN).table
    play_turn(hall, table.id)
    hand_to_bot(hall, table.id, ANN, 1, "random")
    assert wait_for_turn(hall, table.id).seats[1].bot == "random"
    with refused("table_full"):
        join(hall, table.id, "ben", table.invite, "Ben")


def test_a_rematch_keeps_every_option_and_the_next_seat_starts(any_hall):
    edition = Edition.from_dict({**Edition.standard().to_dict(), "name": "我的盒子"})
    options = Options(head_starts=(HeadStart(workers=2),))
    table_id = by_link(any_hall, BEN, options=options, edition=edition, hints=True, seed=7)
    with refused("table_not_over"):
        rematch(any_hall, table_id, ANN)
    resign(any_hall, table_id, ANN)
    with refused("only_watching"):
        rematch(any_hall, table_id, WATCHER)
    with ThreadPoolExecutor(4) as pool:
        asked = pool.map(lambda who: rematch(any_hall, table_id, who).table.id, [ANN, BEN] * 2)
    (sequel_id,) = set(asked)
    any_hall.store.memory.clear()
    seen = look(any_hall, sequel_id, BEN)
    assert [(seat.name, seat.resigned) for seat in seen.seats] == [("Ben", False), ("Ann", False)]
    assert seen.my_turn
    assert seen.options.head_starts == (HeadStart(), HeadStart(workers=2))
    assert (seen.edition, seen.hints_allowed, seen.chosen_seed) == (edition, True, False)
    assert any_hall.store.load(sequel_id).game.seed != 7
    assert look(any_hall, table_id, ANN).rematch_id == sequel_id
    assert [listed.id for listed in my_tables(any_hall, "ann")] == [sequel_id]


@pytest.mark.parametrize("seed", [None, 7])
def test_the_rematch_of_a_practice_game_is_practice_too(hall, seed):
    table_id = solo(hall, practice=True, seed=seed)
    resign(hall, table_id, ANN)
    assert rematch(hall, table_id, ANN).table.practice
