"""Saving a file of games and adding one, in both kinds of database, and what that costs."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import islice

import pytest
from sqlalchemy import event, update

from burgundy.game.game import Game
from burgundy.game.steps import finished
from burgundy.server.host import open_service
from burgundy.tables.carrying import transfer
from burgundy.tables.carrying.games_file import read_games_file
from burgundy.tables.limits import KIB, Limits
from burgundy.tables.live.playing import look, use_hint
from burgundy.tables.live.seating import resign
from burgundy.tables.modes.stage import Star
from burgundy.tables.people.visitors import follow_link, private_link
from burgundy.tables.results.days import Days, played_on
from burgundy.tables.results.lists import remove
from burgundy.tables.storage import schema
from burgundy.tables.storage.visitors import changing
from burgundy.tables.table import Who
from tests.tables.helpers import (
    ANN,
    BEN,
    current_player,
    daily,
    history,
    my_tables,
    name_player,
    pad_game,
    play_out,
    play_turn,
    solo,
)
from tests.tables.postgres import run_sql
from tests.web.helpers import PATIENCE, eventually

PLAYER = {"id": "a" * 16, "name": "Ann", "shield": "shield-sun"}


def saved(service, visitor="ann"):
    (text,) = finished(transfer.save(service, visitor, {})).texts
    return text


def adding(service, visitor, text):
    file = read_games_file(text.encode())
    return transfer.add(service, visitor, file, transfer.roster_of(file, visitor))


def add(service, visitor, text):
    return finished(adding(service, visitor, text))


def file_of(games=(), notes=()):
    heading = {"burgundy_games": 3, "settings": {}, "players": [PLAYER]}
    return json.dumps({**heading, "games": list(games), "notes": list(notes)})


def entry(game, began_at=1.0):
    times = {"created_at": began_at, "updated_at": began_at}
    mine = {"seats": ["me"], "players": [PLAYER["id"]], "hints_allowed": True}
    return {"mode": "casual", "record": game.to_record(), **times, **mine}


def first_try(seed):
    return {"player_id": PLAYER["id"], "sort": "sighting", "key": str(seed), "value": {"at": 1}}


def forks(game, turns):
    """Every way through some turns, with none that only goes on from another."""
    if not turns:
        yield game
        return
    for move in game.legal_moves():
        fork = game.copy()
        fork.play(move)
        yield from forks(fork, turns - (move == "end"))


@contextmanager
def counting_work(service):
    """SQLite's own steps, in hundreds, for each transaction that is begun meanwhile."""
    steps = []

    def count():
        steps[-1] += 1

    def watch(connection, _cursor, statement, *_rest):
        driver = connection.connection.driver_connection
        if statement.startswith("BEGIN"):
            steps.append(0)
            driver.set_progress_handler(count, 100)
        elif statement == "COMMIT":
            driver.set_progress_handler(None, 0)

    event.listen(service.database.engine, "before_cursor_execute", watch)
    yield steps
    event.remove(service.database.engine, "before_cursor_execute", watch)


def work_of_adding(folder, text):
    folder.mkdir()
    with closing(open_service(folder / "games.db")) as service, counting_work(service) as steps:
        added = add(service, "ann", text).games
    return added, steps


def test_what_one_file_cannot_hold_is_written_in_parts_that_are_read_in_any_order(tmp_path):
    limits = Limits(games_file_size=4 * KIB)
    with closing(open_service(tmp_path / "games.db", limits=limits)) as service:
        for seed in range(20):
            resign(service, solo(service, seed=seed % 10), ANN)
        pad_game(service, "ann", "a" * 16, 5, names=["Ann", "媽媽"])
        texts, games, left_out = finished(transfer.save(service, "ann", {}))
        assert (len(texts) > 2, games, left_out) == (True, 21, 0)
        name_player(service, "ben", "Ann")
        for text in reversed(texts):
            assert len(text.replace("\n", "\r\n").encode()) <= limits.games_file_size
            add(service, "ben", text)
        mine, theirs = (
            [(game.created_at, game.why_not(game.seats[0])) for game in history(service, visitor)]
            for visitor in ("ann", "ben")
        )
    assert (len(theirs), theirs) == (21, mine)


def test_a_damaged_game_is_left_out_and_counted(any_service):
    damaged, _ = solo(any_service), solo(any_service)
    with any_service.database.writing() as connection:
        connection.execute(update(schema.tables).filter_by(id=damaged).values(moves="end"))
    (text,), games, left_out = finished(transfer.save(any_service, "ann", {}))
    assert (games, left_out, add(any_service, "ben", text)) == (1, 1, (1, 0))


@pytest.mark.parametrize("first_to_add", ["ann", "ben"])
def test_a_hint_on_one_device_and_a_move_on_the_other_make_one_game(any_service, first_to_add):
    service, table_id = any_service, solo(any_service)
    add(service, "ben", saved(service))
    use_hint(service, table_id, ANN, 0)
    moves = play_turn(service, my_tables(service, "ben")[0].id, BEN).moves
    second = "ben" if first_to_add == "ann" else "ann"
    for visitor, other in ((first_to_add, second), (second, first_to_add)):
        assert add(service, visitor, saved(service, other)) == (1, 0)
        (game,) = my_tables(service, visitor)
        seen = look(service, game.id, Who(visitor))
        assert (seen.moves, seen.hinted) == (moves, True)
    assert add(service, first_to_add, saved(service, second)) == (0, 1)


def test_a_deleted_daily_game_keeps_the_streak_and_returns_whole(any_service, clock):
    service, table_id = any_service, daily(any_service)
    score = play_out(service, table_id).seats[0].score
    text = saved(service)
    remove(service, table_id, "ann")
    assert Days(service, current_player(service)).streak(clock.today) == 1
    assert add(service, "ann", text) == (1, 0)
    day = played_on(service, "ann", clock.today)[current_player(service).id]
    game, seat = day.result
    assert (seat.score, game.why_not(seat)) == (score, None)


def test_a_damaged_twin_does_not_stop_a_private_link(any_service):
    service, table_id = any_service, solo(any_service)
    add(service, "ben", saved(service))
    with service.database.writing() as connection:
        connection.execute(update(schema.tables).filter_by(id=table_id).values(moves="end"))
    follow_link(service, "ann", private_link(service, "ben"))
    assert len(my_tables(service, "ben")) == 2


def test_a_file_that_two_workers_add_at_once_is_added_once(any_service):
    text = file_of(entry(Game(1, seed)) for seed in range(5))
    with ThreadPoolExecutor(2) as pool:
        outcomes = sorted(pool.map(add, [any_service] * 2, ["ann"] * 2, [text] * 2))
    assert (outcomes, len(my_tables(any_service, "ann"))) == ([(0, 5), (5, 0)], 5)


def test_a_file_follows_a_visitor_who_joins_another_while_it_waits(postgres):
    url = postgres.new_database()
    waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    star = {**first_try("sens:0"), "sort": "stage-star", "value": {"ended_at": 1}}
    with closing(open_service(url)) as service, ThreadPoolExecutor(1) as pool:
        name_player(service, "ann", "Ann")
        steps = adding(service, "phone", file_of(notes=[star]))
        for _ in ("checking", "settings", "players"):
            next(steps)
        with changing(service.database, "phone"):
            rest = pool.submit(finished, steps)
            eventually(lambda: run_sql(url, waiting))
            follow_link(service, "phone", private_link(service, "ann"))
        rest.result(PATIENCE)
        assert list(service.notebook(current_player(service)).read(Star)) == ["sens:0"]


def test_a_move_on_another_worker_does_not_keep_a_game_from_catching_up(postgres):
    url = postgres.new_database()
    with closing(open_service(url)) as service, ThreadPoolExecutor(1) as pool:
        table_id = solo(service)
        add(service, "ben", saved(service))
        for _ in range(2):
            further = play_turn(service, my_tables(service, "ben")[0].id, BEN).moves
        text, importer, moves = saved(service, "ben"), threading.current_thread(), []

        @event.listens_for(service.database.engine, "before_cursor_execute")
        def move_just_before(_connection, _cursor, statement, *_rest):
            is_saving = statement.startswith("UPDATE tables SET") and "moves=" in statement
            if is_saving and threading.current_thread() is importer and not moves:
                moves.append(pool.submit(play_turn, service, table_id).result(PATIENCE))

        assert (add(service, "ann", text), len(moves)) == ((1, 0), 1)
        assert look(service, table_id, ANN).moves == further


@pytest.mark.parametrize(
    "of_size",
    [
        lambda size: file_of(games=(entry(Game(1, seed), seed) for seed in range(size))),
        lambda size: file_of(notes=map(first_try, range(size))),
    ],
    ids=["games", "first tries"],
)
def test_no_transaction_grows_with_the_file(tmp_path, of_size):
    small, large = (work_of_adding(tmp_path / str(size), of_size(size))[1] for size in (200, 1000))
    assert 0 < max(large) <= 1.1 * max(small)


def test_games_with_one_seed_and_time_cost_in_proportion_to_their_number(tmp_path):
    games = [entry(game) for game in islice(forks(Game(1, 7), turns=3), 700)]
    (few, small), (many, large) = (
        work_of_adding(tmp_path / str(size), file_of(games[:size])) for size in (200, 700)
    )
    assert (few, many) == (200, 700)
    assert len(large) / many <= len(small) / few
    assert max(large) <= 1.2 * max(small)
