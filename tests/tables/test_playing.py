"""Moves, versions, drafts, undo and hints."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from burgundy.game.errors import IllegalMove
from burgundy.game.game import Game
from burgundy.game.options import HeadStart, Options
from burgundy.tables.errors import Conflict
from burgundy.tables.opening import open_table
from burgundy.tables.playing import finished_record, look, move, undo, use_hint
from burgundy.tables.table import SeatPlan, Who
from tests.tables.helpers import (
    ANN,
    BEN,
    WATCHER,
    against_bot,
    by_link,
    play,
    play_out,
    play_turn,
    refused,
    solo,
    wait_for_turn,
)

RICH = Options(head_starts=(HeadStart(silver=9),))


def test_a_whole_game_is_the_same_after_everything_was_forgotten(any_hall):
    table_id = against_bot(any_hall)
    end = play_out(any_hall, table_id)
    any_hall.store.memory.clear()
    again = look(any_hall, table_id, ANN)
    assert again.view.to_dict() == end.view.to_dict()
    assert again.version == len(again.moves)
    assert Game.from_record(finished_record(any_hall, table_id).to_text()).over


def test_a_version_rises_with_each_move_and_undo(hall):
    table_id = solo(hall)
    before = look(hall, table_id, ANN)
    assert play(hall, table_id).version == 1
    undone = undo(hall, table_id, ANN, 1)
    assert undone.version == 2
    assert undone.view.to_dict() == before.view.to_dict()


def test_a_move_sent_many_times_at_once_counts_once(any_hall):
    table_id = solo(any_hall)
    notation = look(any_hall, table_id, ANN).legal_moves[0]
    with ThreadPoolExecutor(8) as pool:
        sent = [pool.submit(move, any_hall, table_id, ANN, notation, 0) for _ in range(8)]
    errors = [future.exception() for future in sent if future.exception()]
    assert [(type(error), error.code) for error in errors] == [(Conflict, "stale_version")] * 7
    assert look(any_hall, table_id, ANN).moves == (notation,)


@pytest.mark.parametrize("notation", ["end", "build ship4", "fly", "", "play ship4\nend", "\0"])
def test_a_refused_move_changes_nothing_in_memory_or_on_disk(hall, notation):
    table_id = solo(hall)
    before = look(hall, table_id, ANN).view.to_dict()
    with pytest.raises(IllegalMove):
        move(hall, table_id, ANN, notation, 0)
    for _ in ("from memory", "from disk"):
        seen = look(hall, table_id, ANN)
        assert (seen.version, seen.view.to_dict()) == (0, before)
        hall.store.memory.clear()


def test_a_move_is_stored_in_its_plain_notation(hall):
    table_id = solo(hall)
    notation = look(hall, table_id, ANN).legal_moves[0]
    play(hall, table_id, ANN, f" {notation.upper()}\n")
    hall.store.memory.clear()
    assert look(hall, table_id, ANN).moves == (notation,)


@pytest.mark.parametrize("other", [BEN, WATCHER])
def test_others_see_a_draft_only_once_it_cannot_be_undone(hall, other):
    table_id = by_link(hall, BEN)
    before = look(hall, table_id, other)
    play(hall, table_id)
    play(hall, table_id)
    for _ in ("from memory", "from disk"):
        during = look(hall, table_id, other)
        assert during.view.to_dict() == before.view.to_dict()
        assert (during.moves, during.movers, during.events) == ((), (), before.events)
        hall.store.memory.clear()
    assert len(look(hall, table_id, ANN).moves) == 2
    play(hall, table_id, ANN, "end")
    assert look(hall, table_id, other).movers == (0, 0, 0)


def test_undo_stops_at_a_new_card_and_at_another_seats_move(hall):
    table_id = by_link(hall, BEN, options=RICH)
    bought = play(hall, table_id, ANN, "buy")
    with refused("no_draft"):
        undo(hall, table_id, ANN, bought.version)
    ended = play_turn(hall, table_id)
    with refused("out_of_turn"):
        undo(hall, table_id, ANN, ended.version)
    with refused("no_draft"):
        undo(hall, table_id, BEN, ended.version)


def test_neither_undo_nor_a_reload_allows_a_second_buy(hall):
    table_id = solo(hall, options=RICH)
    offered = play(hall, table_id, ANN, "buy")
    keep = next(each for each in offered.legal_moves if each.verb == "keep")
    undo(hall, table_id, ANN, play(hall, table_id, ANN, keep).version)
    hall.store.memory.clear()
    assert "buy" not in play(hall, table_id, ANN, keep).legal_moves


@pytest.mark.parametrize("players", [1, 2, 4])
def test_random_moves_undos_and_reloads_agree_with_a_plain_game(hall, players):
    chance = random.Random(players)
    opened = open_table(hall, "ann", [SeatPlan()] * players, seed=players)
    table_id, game, version = opened.table.id, Game(players, players), 0
    public = game.view(None).to_dict()
    while not game.over and version < 250:
        who = Who(token=opened.tokens[game.to_move])
        if game.can_undo and chance.random() < 0.3:
            seen = undo(hall, table_id, who, version)
            game.undo()
        else:
            notation = chance.choice(game.legal_moves())
            seen = move(hall, table_id, who, notation, version)
            game.play(notation)
        version += 1
        public = public if game.can_undo else game.view(None).to_dict()
        if chance.random() < 0.1:
            hall.store.memory.clear()
        assert seen.view.to_dict() == game.view(seen.seat).to_dict()
        assert seen.events == game.events()
        assert look(hall, table_id, WATCHER).view.to_dict() == public


def test_only_the_seat_to_move_may_move(hall):
    table_id = by_link(hall, BEN)
    seen = look(hall, table_id, ANN)
    refusals = {"out_of_turn": BEN, "only_watching": WATCHER, "token_needed": Who()}
    for code, who in (refusals | {"wrong_token": Who(token="guess")}).items():
        with refused(code):
            move(hall, table_id, who, seen.legal_moves[0], seen.version)


def test_on_one_device_no_hand_shows_until_the_next_player_taps(hall):
    table_id = open_table(hall, "ann", [SeatPlan("Ann"), SeatPlan("Ben")]).table.id
    first, second = Who("ann", seat=0), Who("ann", seat=1)

    def hands(seen):
        return [player.hand for player in seen.view.players if player.hand] + [*seen.hands]

    for untapped in (ANN, second):
        seen = look(hall, table_id, untapped)
        assert (seen.hand_over, hands(seen), seen.legal_moves) == (0, [], ())
    with refused("hand_over_first"):
        move(hall, table_id, ANN, "end", 0)
    assert len(hands(look(hall, table_id, first))) == 1
    passed = play_turn(hall, table_id, first)
    assert (passed.hand_over, hands(passed)) == (1, [])


def test_open_hands_show_only_the_seats_on_this_device(hall):
    plans = [SeatPlan("Ann"), SeatPlan("Ben"), SeatPlan(bot="random")]
    table_id = open_table(hall, "ann", plans, open_hands=True).table.id
    seen = play_turn(hall, table_id)
    assert (seen.hand_over, seen.seat, list(seen.hands)) == (None, 1, [0, 1])
    assert look(hall, table_id, WATCHER).hands == {}


def test_practice_undoes_past_the_end_of_a_turn_and_a_bots_answer(hall):
    table_id = against_bot(hall, practice=True)
    play_turn(hall, table_id)
    answered = wait_for_turn(hall, table_id)
    undone = undo(hall, table_id, ANN, answered.version)
    assert (undone.movers, undone.legal_moves[-1]) == ((0, 0), "end")
    assert undone.version == answered.version + 1


def test_a_hint_marks_the_game_once_and_makes_no_move_stale(hall):
    table_id = solo(hall)
    for _ in range(2):
        assert use_hint(hall, table_id, ANN, 0).seat == 0
    seen = look(hall, table_id, ANN)
    assert (seen.version, [mark.kind for mark in seen.marks]) == (0, ["hints"])


def test_hints_are_off_between_people_unless_asked_for(hall):
    with refused("hints_off"):
        use_hint(hall, by_link(hall, BEN), ANN, 1)
    assert use_hint(hall, by_link(hall, BEN, hints=True), ANN, 1).seat == 0


def test_the_seed_and_record_come_only_at_the_end(hall):
    table_id = solo(hall, seed=7)
    seen = look(hall, table_id, WATCHER)
    assert (seen.seed, seen.chosen_seed) == (None, True)
    with refused("table_not_over"):
        finished_record(hall, table_id)
    end = play_out(hall, table_id)
    assert end.seed == 7
    with refused("table_over"):
        move(hall, table_id, ANN, "end", end.version)


def test_new_tables_and_their_bots_get_secret_seeds_of_their_own(hall):
    tables = [hall.store.load(against_bot(hall)) for _ in range(5)]
    seeds = [seed for table in tables for seed in (table.game.seed, table.seats[1].bot_seed)]
    assert len(set(seeds)) == 10
    assert max(seeds) > 2**56
    assert not any(table.chosen_seed for table in tables)
