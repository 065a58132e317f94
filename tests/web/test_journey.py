"""The journey and first wins, through the routes that the pages use."""

import re

import pytest
from burgundy.tables.journey import LOSSES_THAT_OPEN, Journey

from burgundy import Game
from burgundy.game import setup
from burgundy.game.difficulties import DIFFICULTIES
from burgundy.match.journey.stages import STAGES
from burgundy.web.pages.games_file import GAMES_FILE_PATH
from tests.web.helpers import another_visitor
from tests.web.pages_helpers import give_up, play_out, start
from tests.web.stages import game_with_stars

FIRST, SECOND = STAGES[:2]


@pytest.fixture
def deal(monkeypatch):
    """Open the first stage with the cards of a known game."""

    def deal(client, game: Game) -> str:
        with monkeypatch.context() as patch:
            patch.setattr(setup, "checked_seed", lambda _: game.seed)
            return begin(client, FIRST.id).json()["id"]

    return deal


def begin(client, stage_id: str):
    return client.post("/web/journey", json={"stage": stage_id})


def play(client, table_id: str, game: Game) -> dict:
    """Make a game's moves, and give what the table is then hosted as."""
    store = client.app.state.service.store
    store.change(table_id, lambda table: table.played(game.moves))
    return client.get(f"/web/tables/{table_id}").json()["table"]["hosting"]


def earned(hosting: dict) -> list[bool]:
    return [goal["earned"] for goal in hosting["stage"]["goals"]]


def on_the_map(client) -> tuple[int, str]:
    """The stars in all, and the next stage."""
    page = client.get("/journey").text
    next_stage = re.search(r'data-stage="(\w+)"[^>]*aria-current', page)[1]
    return int(re.search(r"(\d+) of 60 stars", page)[1]), next_stage


def test_stars_add_up_over_games_and_devices_and_outlast_the_games(client, deal):
    other = another_visitor(client)
    for visitor, goal in ((client, 1), (other, 2)):
        game = game_with_stars(FIRST, {0, goal}, "level-3")
        table_id = deal(visitor, game)
        assert begin(visitor, FIRST.id).json()["id"] == table_id
        assert "Continue this stage" in visitor.get("/journey").text
        hosting = play(visitor, table_id, game)
        assert earned(hosting) == [True, goal == 1, goal == 2]
        assert visitor.get(f"/web/tables/{table_id}/poster").json()["stars"] == earned(hosting)
        assert hosting["tags"] == ["Stage 1: Sens", "★★☆", "Our own variant"]
        assert hosting["stage"]["way_on"]["path"] == f"/journey?stage={SECOND.id}"
        assert on_the_map(visitor) == (2, SECOND.id)
    assert re.findall('data-category="(.+?)"', other.get("/history").text) == ["all", "journey"]
    assert "Stage 1: Sens" in other.get("/games").text
    assert other.get(f"/web/tables/{table_id}/first-win").json() is None

    other.post(f"/web/tables/{table_id}/remove")
    file = other.get(GAMES_FILE_PATH).json()["file"]
    for _ in range(2):
        assert client.post(GAMES_FILE_PATH, json=file).is_success
        assert on_the_map(client) == (3, SECOND.id)
    client.post("/web/players", json={"name": "Ben"})
    assert on_the_map(client) == (0, FIRST.id)


def test_a_hint_leaves_one_star_and_practice_none(client, deal):
    game = game_with_stars(FIRST, {0, 1, 2})
    table_id = deal(client, game)
    assert client.post(f"/web/tables/{table_id}/hint", json={"version": 0}).is_success
    assert earned(play(client, table_id, game)) == [True, False, False]

    practice = client.post(f"/web/tables/{table_id}/try-again").json()["id"]
    assert begin(client, FIRST.id).json()["id"] != practice
    hosting = play(client, practice, game)
    assert all(goal["met"] for goal in hosting["stage"]["goals"])
    assert not any(earned(hosting))
    assert on_the_map(client) == (1, SECOND.id)


def test_losses_open_the_road_and_giving_up_does_not(client, deal):
    assert "no stage called “paris”" in begin(client, "paris").json()["message"]
    for _ in range(LOSSES_THAT_OPEN):
        give_up(client, begin(client, FIRST.id).json()["id"])
    games = (play_out(Game.of(FIRST.deal(seed))) for seed in range(100))
    losses = (game for game in games if not game.winners)
    for _ in range(LOSSES_THAT_OPEN):
        assert "Stage 2 is not open yet" in begin(client, SECOND.id).text
        game = next(losses)
        assert not any(earned(play(client, deal(client, game), game)))
    assert on_the_map(client) == (0, SECOND.id)
    assert begin(client, SECOND.id).status_code == 201


def test_the_end_of_the_road_leads_back_to_missing_stars():
    every = {f"{stage.id}:{star}" for stage in STAGES for star in range(stage.star_count)}
    assert Journey(every, ()).next_stage is None
    assert Journey(every - {"cluny:2", "dijon:1"}, ()).next_stage.id == "cluny"


def test_only_a_players_first_real_win_at_a_difficulty_is_marked(client):
    def win(difficulty: str, **form: object) -> str:
        games = (Game(1, seed, options=DIFFICULTIES[difficulty]) for seed in range(100))
        game = next(game for game in games if play_out(game, "level-9").winners)
        table_id = start(client, difficulty=difficulty, seed=str(game.seed), **form)
        play(client, table_id, game)
        return f"/web/tables/{table_id}/first-win"

    assert client.get(win("kind", practice=True)).json() is None
    first = win("kind")
    assert client.get(win("kind")).json() is None
    assert client.get(first).json()["text"] == "Your first win at Kind!"
    assert another_visitor(client).get(first).json() is None
    assert client.get(win("gentle")).json()["next"]["difficulty"] == "printed"
    assert "next" not in client.get(win("brutal")).json()
    assert client.get("/journey").text.count("<li data-won>") == 3
    client.post("/web/players", json={"name": "Ben"})
    assert client.get(win("kind")).json()["next"]["difficulty"] == "printed"
