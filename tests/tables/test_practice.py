"""The daily deal, and tables that begin from a record."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta

import pytest
from burgundy.tables.daily import daily_seed, daily_try, open_daily
from burgundy.tables.listing import remove

from burgundy.game.game import Game
from burgundy.game.options import Options
from burgundy.game.record.record import Record, Seat
from burgundy.game.record.writer import write_record
from burgundy.game.setup import Setup
from burgundy.tables.live.again import import_record, keep_playing, play_from
from burgundy.tables.live.opening import open_table, open_tutorial
from burgundy.tables.live.playing import finished_record, look, use_hint
from burgundy.tables.live.rematches import rematch
from burgundy.tables.live.seating import resign
from burgundy.tables.people.players import current_player
from burgundy.tables.table import SeatPlan, Who
from tests.tables.helpers import ANN, BEN, by_link, play_out, play_turn, refused, solo, undo

EARLY_LOSS = Options(aaron_piles=(15, 15, 3, 3, 3))


@pytest.fixture
def today():
    return datetime.now(UTC).date()


def test_the_daily_seed_follows_the_documented_rule():
    # printf 'burgundy daily 2027-01-01' | sha256sum | cut -c1-16
    assert daily_seed(date(2027, 1, 1)) == 0xCB02BCFBC5D658E2


def test_many_taps_at_once_begin_one_daily_try(any_service, today):
    with ThreadPoolExecutor(4) as pool:
        opened = pool.map(
            lambda _: open_daily(any_service, current_player(any_service, "ann"), today).table.id,
            range(4),
        )
    (table_id,) = set(opened)
    assert daily_try(any_service, current_player(any_service, "ann"), today) == table_id
    assert look(any_service, table_id, ANN).daily_counts
    assert any_service.store.load(table_id).match.game.seed == daily_seed(today)


def test_a_hinted_daily_try_does_not_count(service, today):
    table_id = open_daily(service, current_player(service, "ann"), today).table.id
    use_hint(service, table_id, ANN, 0)
    assert not look(service, table_id, ANN).daily_counts


@pytest.mark.parametrize("deleted", [False, True])
def test_a_second_daily_try_is_practice(service, today, deleted):
    first = open_daily(service, current_player(service, "ann"), today).table.id
    resign(service, first, ANN)
    if deleted:
        remove(service, first, "ann")
    seen = look(service, open_daily(service, current_player(service, "ann"), today).table.id, ANN)
    assert (seen.kind, seen.daily_counts) == ("practice", False)
    assert seen.daily_date == today.isoformat()


def test_a_daily_deal_needs_a_date_that_it_is_somewhere(service, today):
    for days in (-3, 3):
        with refused("not_today"):
            open_daily(service, current_player(service, "ann"), today + timedelta(days))


def test_keep_playing_goes_on_to_round_e_and_leaves_the_lost_game_alone(service):
    table_id = solo(service, seed=1, options=EARLY_LOSS)
    lost = play_out(service, table_id)
    assert lost.can_keep_playing
    kept_id = keep_playing(service, table_id, "ann").table.id
    assert look(service, kept_id, ANN).moves == lost.moves
    end = play_out(service, kept_id)
    assert (end.kind, end.view.round, end.winners) == ("practice", "E", ())
    assert look(service, table_id, ANN).revision == lost.revision
    with refused("nothing_left_to_play"):
        keep_playing(service, kept_id, "ann")
    again = rematch(service, kept_id, ANN)
    assert (again.kind, again.match.game.options) == ("game", EARLY_LOSS)


def test_trying_a_deal_again_is_marked(service):
    table_id = solo(service)
    start = look(service, table_id, ANN).view.to_dict()
    with refused("table_not_over"):
        play_from(service, table_id, "ann", 0)
    resign(service, table_id, ANN)
    seen = look(service, play_from(service, table_id, "ann", 0).table.id, ANN)
    assert seen.view.to_dict() == start
    assert {mark.kind for mark in seen.marks} == {"chosen-seed", "practice", "free-undo"}


def test_playing_from_a_move_puts_bots_in_other_peoples_seats(service):
    table_id = by_link(service, BEN)
    play_turn(service, table_id)
    play_turn(service, table_id, BEN)
    resign(service, table_id, ANN)
    seen = look(service, play_from(service, table_id, "ben", 4).table.id, BEN)
    assert ([bool(seat.bot) for seat in seen.seats], len(seen.moves)) == ([True, False], 4)
    assert len(undo(service, seen.id, BEN, seen.version).moves) == 3
    for count in (-1, 7):
        with refused("no_such_move"):
            play_from(service, table_id, "ben", count)


def test_an_imported_record_comes_out_as_it_went_in(any_service):
    table_id = by_link(any_service, BEN, seed=3)
    play_turn(any_service, table_id)
    resign(any_service, table_id, BEN)
    text = finished_record(any_service, table_id)
    imported_id = import_record(any_service, "cai", text.encode("utf-16")).table.id
    any_service.store.memory.clear()
    assert finished_record(any_service, imported_id) == text
    assert look(any_service, imported_id, ANN).winners == (0,)


def test_an_imported_record_cannot_start_a_bot_that_is_not_on_offer(service):
    text = write_record(Record(Setup.new(2, 5), (Seat("Ann"), Seat(bot="mybot.py:MyBot"))))
    imported = import_record(service, "ann", text).table
    assert (imported.over, look(service, imported.id, ANN).winners) == (True, ())
    assert play_from(service, imported.id, "ann", 0).table.match.seats[1].bot in service.bot_names
    sequel = rematch(service, imported.id, ANN)
    assert sequel.match.seats[0].bot in service.bot_names
    assert sequel.owners[1].player_id == current_player(service, "ann").id


def test_the_tutorial_begins_after_its_given_moves(service):
    first = Game(1, 9).legal_moves()[0]
    seen = look(service, open_tutorial(service, "ann", None, seed=9, moves=[first]).table.id, ANN)
    assert (seen.kind, seen.moves, seen.free_undo) == ("tutorial", (first,), True)


def test_people_who_shared_a_device_both_play_on_from_a_move(service):
    table_id = open_table(service, "ann", [SeatPlan("Ann"), SeatPlan("Ben")]).table.id
    resign(service, table_id, Who("ann", seat=1))
    seats = play_from(service, table_id, "ann", 0, seat=0).table.match.seats
    assert [(seat.name, seat.bot) for seat in seats] == [("Ann", None), ("Ben", None)]


def test_no_bot_plays_on_under_a_persons_name(service):
    table_id = by_link(service, BEN)
    resign(service, table_id, ANN)
    seats = play_from(service, table_id, "ann", 0).table.match.seats
    assert [(seat.name, seat.bot) for seat in seats] == [("Ann", None), (None, "medium")]
