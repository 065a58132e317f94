"""A full disk, a locked file and a database that restarts: a clear message, then play goes on."""

import re
import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest
from fastapi.testclient import TestClient
from sqlalchemy import event

from burgundy.ai import weights
from burgundy.server.host import open_service
from burgundy.tables.live.playing import look
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.location import locate
from burgundy.web.app import create_app
from tests.tables.helpers import ANN, my_tables, play, refused, solo
from tests.web.helpers import LOCAL, create_table, eventually, open_app


def impatient_service(place):
    return open_service(Database(locate(place), patience=0.2))


def test_a_full_disk_loses_nothing(service):
    def fill_disk(connection, _record):
        connection.execute("PRAGMA max_page_count = 1")  # It may not grow by a page.

    event.listen(service.database.engine, "connect", fill_disk)
    service.database.close()
    answered = []
    with refused("disk_full"):
        for _ in range(1000):
            answered.append(solo(service))
    assert {listed.id for listed in my_tables(service, "ann", limit=1000)} == set(answered)
    event.remove(service.database.engine, "connect", fill_disk)
    service.database.close()
    assert play(service, answered[-1]).version == play(service, solo(service)).version == 1


def test_a_locked_file_is_named_and_play_goes_on_afterwards(tmp_path):
    file = tmp_path / "games.db"
    with TestClient(create_app(impatient_service(file)), base_url=LOCAL) as client:
        red, _ = create_table(client)
        notation = red.look()["legal_moves"][0]
        with closing(sqlite3.connect(file, isolation_level=None)) as other_program:
            other_program.execute("BEGIN EXCLUSIVE")
            answer = red.post("/moves", move=notation, version=0)
            assert (answer.status_code, answer.json()["code"]) == (503, "database_locked")
            assert answer.headers["retry-after"]
            assert red.look()["version"] == 0
        assert red.play(notation)["version"] == 1


def test_a_locked_row_in_postgresql_is_named(postgres):
    url = postgres.new_database()
    with closing(impatient_service(url)) as service:
        table_id = solo(service)
        with psycopg.connect(url) as other_program, refused("database_locked"):
            other_program.execute("SELECT 1 FROM tables FOR UPDATE")
            play(service, table_id)
        assert look(service, table_id, ANN).version == 0
        assert play(service, table_id).version == 1


def test_play_goes_on_after_postgresql_restarts(postgres, caplog):
    with open_app(postgres.new_database()) as client:
        red, blue = create_table(client)
        red.play_turn()
        postgres.stop()
        try:
            for answer in (blue.get(), blue.post("/undo", version=3), client.get("/healthz")):
                assert answer.status_code == 503
            assert blue.get().json()["code"] == "database_unavailable"
            assert (
                "database does not answer" in client.get("/", headers={"Accept": "text/html"}).text
            )
        finally:
            postgres.start()
        eventually(lambda: client.get("/healthz").is_success)
        assert blue.play_turn()["version"] == 6
    assert postgres.password not in caplog.text


@pytest.mark.parametrize("replaced", [False, True])
def test_nothing_is_said_to_be_saved_once_the_data_folder_is_gone(tmp_path, replaced):
    folder = tmp_path / "data"
    with open_app(folder) as client:
        red, _ = create_table(client)
        notation = red.look()["legal_moves"][0]
        folder.rename(tmp_path / "elsewhere")
        if replaced:
            shutil.copytree(tmp_path / "elsewhere", folder)
        for answer in (red.post("/moves", move=notation, version=0), client.get("/healthz")):
            assert (answer.status_code, answer.json()["code"]) == (503, "database_gone")
        shutil.rmtree(folder, ignore_errors=True)
        (tmp_path / "elsewhere").rename(folder)
        assert red.play(notation)["version"] == 1


def test_a_commit_reaches_the_drive_itself(service):
    with service.database.reading() as connection:
        found = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("synchronous", "fullfsync")
        ]
    assert found == [2, 1]


BAD_BYTE = "CAST(x'41ff' AS TEXT)"


@pytest.mark.long
@pytest.mark.parametrize("over", [False, True])
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE visitors SET settings = substr(settings, 1, 9)",
        "UPDATE visitors SET settings = '[1]'",
        "UPDATE tables SET options = 'absurd' WHERE id = :bad",
        "UPDATE tables SET mode = 'absurd' WHERE id = :bad",
        "UPDATE tables SET mode = 'daily:noon' WHERE id = :bad",
        "UPDATE tables SET mode = x'ff' WHERE id = :bad",
        "UPDATE tables SET marks = '[1]' WHERE id = :bad",
        "UPDATE tables SET to_beat = 'many' WHERE id = :bad",
        "UPDATE notes SET value = '{'",
        "UPDATE tables SET round = 9 WHERE id = :bad",
        "UPDATE tables SET to_move = 9 WHERE id = :bad",
        "UPDATE tables SET updated_at = 'noon' WHERE id = :bad",
        "UPDATE tables SET updated_at = -1e300 WHERE id = :bad",
        f"UPDATE tables SET moves = {BAD_BYTE} WHERE id = :bad",
        f"UPDATE seats SET name = {BAD_BYTE} WHERE table_id = :bad",
        "UPDATE seats SET name = x'ff' WHERE table_id = :bad",
        "UPDATE seats SET score = 'many' WHERE table_id = :bad",
        "DELETE FROM seats WHERE table_id = :bad",
    ],
)
def test_a_damaged_row_spoils_no_page_and_can_be_removed(tmp_path, damage, over):
    with open_app(tmp_path) as client:
        client.get("/")
        bad, good = (client.post("/web/solo", json={}).json()["id"] for _ in range(2))
        for table_id in (bad, good) * over:
            client.post(f"/web/tables/{table_id}/resign")
        with closing(sqlite3.connect(tmp_path / "games.db", isolation_level=None)) as connection:
            connection.execute(damage, {"bad": bad})
        for path in ("/", "/history", "/games", "/games?over=false", "/new"):
            assert client.get(path).status_code == 200
        listing = "/games" if over else "/"
        assert {bad, good} == set(re.findall('data-game="(.*?)"', client.get(listing).text))
        assert client.post(f"/web/tables/{bad}/remove").is_success
        assert [good] == re.findall('data-game="(.*?)"', client.get(listing).text)
        assert client.post("/web/solo", json={}).is_success


def test_a_truncated_network_is_named(tmp_path, monkeypatch, request):
    broken = weights.weights_path(tmp_path, 2)
    broken.write_bytes(weights.weights_path(weights.SHIPPED_FOLDER, 2).read_bytes()[:1000])
    monkeypatch.setattr(weights, "installed_folder", lambda: tmp_path)
    weights.weights_for.cache_clear()
    request.addfinalizer(weights.weights_for.cache_clear)
    with open_app(tmp_path) as client:
        eventually(lambda: client.get("/healthz").json()["code"] != "still_starting")
        against_a_bot = {"seats": [{}, {"bot": "easy"}]}
        for answer in (client.get("/healthz"), client.post("/api/tables", json=against_a_bot)):
            assert answer.status_code == 503
            assert str(broken) in answer.json()["message"]
