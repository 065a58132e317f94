"""Both promises: all that a release offered still works, and all that it wrote still opens.

Each folder in releases/ was written by scripts/capture_release.py, and is never edited.
"""

import json
import shutil
from pathlib import Path

import pytest

from burgundy import Edition, Game
from tests.promises import readings, surface
from tests.promises.comparing import breaks, changes
from tests.promises.product import burgundy, lists, new_cookie, send, serving

RELEASES = sorted((Path(__file__).parent / "releases").iterdir())


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def client(release, tmp_path_factory):
    """Today's server, on the release's database."""
    with serving(shutil.copy(release / "games.sqlite", tmp_path_factory.mktemp("data"))) as client:
        yield client


def captured(release, name):
    found = json.loads((release / f"{name}.json").read_text("utf-8"))
    assert found
    return found


def test_names_members_and_arguments(release):
    assert breaks(captured(release, "python"), surface.python_surface(lambda _name: True)) == []


def test_commands_and_flags(release):
    assert breaks(captured(release, "commands"), surface.command_surface()) == []


@pytest.mark.long
def test_routes_fields_and_keys(release, client):
    routes = surface.route_surface(send(client, "/openapi.json").json())
    assert breaks(captured(release, "routes"), routes) == []


def test_the_action_table_and_the_observation(release):
    assert changes(captured(release, "constants"), readings.read_constants()) == []


def test_mistakes_raise_the_same_errors(release):
    # No user's page names these two params. They repeated what `cause` holds, and no file has them.
    undocumented = {f".broken TOML.params.{key} is gone" for key in ("reason", "text")}
    assert set(changes(captured(release, "mistakes"), readings.read_mistakes())) <= undocumented


def test_illegal_moves_are_refused_with_the_same_codes(release):
    for case in captured(release, "refusals").values():
        game = Game.from_record((release / case["record"]).read_text("utf-8")).rewound(
            case["after"]
        )
        refusal = game.view(game.to_move).refusal(case["move"])
        assert changes(case["error"], readings.describe_error(refusal), case["move"]) == []


def test_records_give_the_same_games_and_save_again(release):
    for name, game in captured(release, "games").items():
        text = (release / name).read_text("utf-8")
        assert changes(game, readings.read_game(text), name) == []
        assert changes(game, readings.read_game(Game.from_record(text).to_record()), name) == []


def test_an_edition_file_gives_the_same_edition(release):
    edition = json.loads(json.dumps(Edition.load(release / "edition.toml").to_dict()))
    assert changes(captured(release, "games")["own-edition.txt"]["edition"], edition) == []


def test_a_terminal_save_plays_on(release, tmp_path):
    save = Path(shutil.copy(release / "terminal.txt", tmp_path))
    before = Game.from_record(save.read_text("utf-8")).moves
    said = burgundy("play", save, folder=tmp_path, typed="1\n" * 10)
    text = save.read_text("utf-8")
    after = Game.from_record(text).moves
    assert after[: len(before)] == before
    assert len(after) > len(before) + 10  # The bot has moved too.
    assert "媽媽" in said
    assert "媽媽" in text


def test_stored_tables_open_whole_and_play_on_as_they_did(release, client):
    for story, exchanges in captured(release, "exchanges").items():
        for exchange in exchanges:
            response = send(client, **exchange["request"])
            place = f"{story}: {exchange['request']['path']}"
            assert response.status_code == exchange["status"], f"{place}: {response.text}"
            if "answer" in exchange:
                assert changes(exchange["answer"], response.json(), place) == []


def test_a_stored_bot_plays_on(release, client):
    table = captured(release, "visitor")["against_bot"]
    address, token = f"/api/tables/{table['id']}", table["token"]
    state = send(client, address, token=token).json()
    assert changes(table["state"], state) == []
    turns = state["moves"].count("end")
    while state["moves"].count("end") < turns + 2:
        move = {"move": state["legal_moves"][-1], "version": state["version"]}
        assert send(client, f"{address}/moves", move, token=token).is_success
        state = send(client, f"{address}/wait?timeout=60", token=token).json()
    assert state["marks"] == table["state"]["marks"]


@pytest.mark.parametrize("way", ["cookie", "linked_cookie", "private_link"])
def test_a_visitor_has_their_games(release, client, way):
    visitor = captured(release, "visitor")
    cookie = visitor[way]
    if way == "private_link":
        cookie = new_cookie(client)
        link = {"secret": visitor[way]}
        assert send(client, "/web/private-link/follow", link, cookie=cookie).is_success
    games = lists(client, cookie)
    assert [table_id for table_id in visitor["listed"] if table_id not in games] == []
    assert "媽媽" in send(client, "/history", cookie=cookie).text


@pytest.mark.long
def test_a_backup_is_restored(release, tmp_path):
    backup = shutil.copy(release / "games.sqlite", tmp_path)
    said = burgundy("restore", backup, "--database", tmp_path / "new.db", folder=tmp_path)
    assert f"added: {captured(release, 'visitor')['tables']}." in said
