"""Moves, versions, drafts, undo and hints."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from burgundy.game.errors import IllegalMove
from burgundy.game.game import Game
from burgundy.game.options import HeadStart, Options
from burgundy.tables.errors import Conflict
from burgundy.tables.live import playing
from burgundy.tables.live.opening import open_table
from burgundy.tables.live.playing import finished_record, look, use_hint
from burgundy.tables.table import SeatPlan, Who
from tests.tables.helpers import (
    ANN,
    BEN,
    WATCHER,
    against_bot,
    by_link,
    move,
    play,
    play_out,
    play_turn,
    refused,
    solo,
    undo,
    wait_for_turn,
)

RICH = Options(head_starts=(HeadStart(silver=9),))


def test_a_whole_game_is_the_same_after_everything_was_forgotten(any_service):
    table_id = against_bot(any_service)
    end = play_out(any_service, table_id)
    any_service.store.memory.clear()
    again = look(any_service, table_id, ANN)
    assert again.view.to_dict() == end.view.to_dict()
    assert again.version == len(again.moves)
    assert Game.from_record(finished_record(any_service, table_id)).over


def test_a_version_rises_with_each_move_and_undo(service):
    table_id = solo(service)
    before = look(service, table_id, ANN)
    assert play(service, table_id).version == 1
    undone = undo(service, table_id, ANN, 1)
    assert undone.version == 2
    assert undone.view.to_dict() == before.view.to_dict()


def test_a_move_sent_many_times_at_once_counts_once(any_service):
    table_id = solo(any_service)
    notation = look(any_service, table_id, ANN).legal_moves[0]
    with ThreadPoolExecutor(8) as pool:
        sent = [pool.submit(move, any_service, table_id, ANN, notation, 0) for _ in range(8)]
    errors = [future.exception() for future in sent if future.exception()]
    assert [(type(error), error.code) for error in errors] == [(Conflict, "stale_version")] * 7
    assert look(any_service, table_id, ANN).moves == (notation,)


@pytest.mark.parametrize("notation", ["end", "build ship4", "fly", "", "play ship4\nend", "\0"])
def test_a_refused_move_changes_nothing_in_memory_or_on_disk(service, notation):
    table_id = solo(service)
    before = look(service, table_id, ANN).view.to_dict()
    with pytest.raises(IllegalMove):
        move(service, table_id, ANN, notation, 0)
    for _ in ("from memory", "from disk"):
        seen = look(service, table_id, ANN)
        assert (seen.version, seen.view.to_dict()) == (0, before)
        service.store.memory.clear()


def test_a_move_is_stored_in_its_plain_notation(service):
    table_id = solo(service)
    notation = look(service, table_id, ANN).legal_moves[0]
    play(service, table_id, ANN, f" {notation.upper()}\n")
    service.store.memory.clear()
    assert look(service, table_id, ANN).moves == (notation,)


@pytest.mark.parametrize("other", [BEN, WATCHER])
def test_others_see_a_draft_only_once_it_cannot_be_undone(service, other):
    table_id = by_link(service, BEN)
    before = look(service, table_id, other)
    play(service, table_id)
    play(service, table_id)
    for _ in ("from memory", "from disk"):
        during = look(service, table_id, other)
        assert during.view.to_dict() == before.view.to_dict()
        assert (during.moves, during.movers, during.events) == ((), (), before.events)
        service.store.memory.clear()
    assert len(look(service, table_id, ANN).moves) == 2
    play(service, table_id, ANN, "end")
    assert look(service, table_id, other).movers == (0, 0, 0)


def test_undo_stops_at_a_new_card_and_at_another_seats_move(service):
    table_id = by_link(service, BEN, options=RICH)
    bought = play(service, table_id, ANN, "buy")
    with refused("no_draft"):
        undo(service, table_id, ANN, bought.version)
    ended = play_turn(service, table_id)
    with refused("out_of_turn"):
        undo(service, table_id, ANN, ended.version)
    with refused("no_draft"):
        undo(service, table_id, BEN, ended.version)


def test_neither_undo_nor_a_reload_allows_a_second_buy(service):
    table_id = solo(service, options=RICH)
    offered = play(service, table_id, ANN, "buy")
    keep = next(each for each in offered.legal_moves if each.verb == "keep")
    undo(service, table_id, ANN, play(service, table_id, ANN, keep).version)
    service.store.memory.clear()
    assert "buy" not in play(service, table_id, ANN, keep).legal_moves


@pytest.mark.parametrize("players", [1, 2, 4])
def test_random_moves_undos_and_reloads_agree_with_a_plain_game(service, players):
    chance = random.Random(players)
    opened = open_table(service, "ann", [SeatPlan()] * players, seed=players)
    table_id, game, version = opened.table.id, Game(players, players), 0
    public = game.view(None).to_dict()
    while not game.over and version < 250:
        who = Who(token=opened.tokens[game.to_move])
        if game.can_undo and chance.random() < 0.3:
            seen = undo(service, table_id, who, version)
            game.undo()
        else:
            notation = chance.choice(game.legal_moves())
            seen = move(service, table_id, who, notation, version)
            game.play(notation)
        version += 1
        public = public if game.can_undo else game.view(None).to_dict()
        if chance.random() < 0.1:
            service.store.memory.clear()
        assert seen.view.to_dict() == game.view(seen.seat).to_dict()
        assert seen.events == game.events()
        assert look(service, table_id, WATCHER).view.to_dict() == public


def test_only_the_seat_to_move_may_move(service):
    table_id = by_link(service, BEN)
    seen = look(service, table_id, ANN)
    refusals = {"out_of_turn": BEN, "only_watching": WATCHER, "token_needed": Who()}
    for code, who in (refusals | {"wrong_token": Who(token="guess")}).items():
        with refused(code):
            move(service, table_id, who, seen.legal_moves[0], seen.version)


def test_on_one_device_no_hand_shows_until_the_next_player_taps(service):
    table_id = open_table(service, "ann", [SeatPlan("Ann"), SeatPlan("Ben")]).table.id
    first, second = Who("ann", seat=0), Who("ann", seat=1)

    def hands(seen):
        return [player.hand for player in seen.view.players if player.hand] + [*seen.hands]

    for untapped in (ANN, second):
        seen = look(service, table_id, untapped)
        assert (seen.hand_over, hands(seen), seen.legal_moves) == (0, [], ())
    with refused("hand_over_first"):
        move(service, table_id, ANN, "end", 0)
    assert len(hands(look(service, table_id, first))) == 1
    passed = play_turn(service, table_id, first)
    assert (passed.hand_over, hands(passed)) == (1, [])


def test_open_hands_show_only_the_seats_on_this_device(service):
    plans = [SeatPlan("Ann"), SeatPlan("Ben"), SeatPlan(bot="random")]
    table_id = open_table(service, "ann", plans, open_hands=True).table.id
    seen = play_turn(service, table_id)
    assert (seen.hand_over, seen.seat, list(seen.hands)) == (None, 1, [0, 1])
    assert look(service, table_id, WATCHER).hands == {}


def test_practice_undoes_past_the_end_of_a_turn_and_a_bots_answer(service):
    table_id = against_bot(service, practice=True)
    play_turn(service, table_id)
    answered = wait_for_turn(service, table_id)
    undone = undo(service, table_id, ANN, answered.version)
    assert (undone.movers, undone.legal_moves[-1]) == ((0, 0), "end")
    assert undone.version == answered.version + 1


def test_a_hint_marks_the_game_once_and_makes_no_move_stale(service):
    table_id = solo(service)
    for _ in range(2):
        assert use_hint(service, table_id, ANN, 0).match.hinted
    seen = look(service, table_id, ANN)
    assert (seen.version, [mark.kind for mark in seen.marks]) == (0, ["hints"])


def test_hints_are_off_between_people_unless_asked_for(service):
    with refused("hints_off"):
        use_hint(service, by_link(service, BEN), ANN, 1)
    assert use_hint(service, by_link(service, BEN, hints=True), ANN, 1).match.has_mark("hints", 0)


def test_the_seed_and_record_come_only_at_the_end(service):
    table_id = solo(service, seed=7)
    seen = look(service, table_id, WATCHER)
    assert (seen.seed, seen.chosen_seed) == (None, True)
    with refused("table_not_over"):
        finished_record(service, table_id)
    end = play_out(service, table_id)
    assert end.seed == 7
    with refused("table_over"):
        move(service, table_id, ANN, "end", end.version)


def test_new_tables_and_their_bots_get_secret_seeds_of_their_own(service):
    tables = [service.store.load(against_bot(service)) for _ in range(5)]
    seeds = [seed for table in tables for seed in (table.match.game.seed, table.match.bot_seed(1))]
    assert len(set(seeds)) == 10
    assert max(seeds) > 2**56
    assert not any(table.match.chosen_seed for table in tables)


def test_a_play_and_its_action_are_stored_and_taken_back_together(service):
    table_id = solo(service, seed=7)
    with pytest.raises(IllegalMove):
        playing.move(service, table_id, ANN, ["play castle2", "end"], 0)
    assert look(service, table_id, ANN).moves == ()
    played = playing.move(service, table_id, ANN, ["play castle2", "silver"], 0)
    undone = playing.undo_tap(service, table_id, ANN, played.version)
    assert undone.match.playthrough.moves == ()
