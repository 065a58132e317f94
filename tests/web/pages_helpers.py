"""Games started and played through the routes that the pages use."""

import json
import re

import httpx

from burgundy import Game, make_bot
from burgundy.tables.people.players import household_of
from burgundy.tables.people.visitors import identify
from burgundy.tables.table import Table
from burgundy.web.headers import VISITOR_COOKIE

BIG_HEAD_START = {"points": 99}


def start(client: httpx.Client, *seats: dict, **form: object) -> str:
    """Send the new-game form, by default for one nameless seat, and give the table's id."""
    answer = client.post("/web/new-game", json={"seats": list(seats) or [{}], **form})
    assert answer.status_code == 201, answer.text
    return answer.json()["id"]


def begin(client: httpx.Client, wish: str, **shown: object) -> str:
    """Begin or resume a mode, such as `daily`, and give the table's id."""
    answer = client.post("/web/play", json={"wish": wish}, params=shown or None)
    assert answer.status_code == 201, answer.text
    return answer.json()["id"]


def add_player(client: httpx.Client, name: str) -> str:
    """One more player, who gets the device. Gives their id."""
    return client.post("/web/players", json={"name": name}).json()["id"]


def visitor_of(client: httpx.Client) -> str:
    return identify(client.app.state.service, client.cookies[VISITOR_COOKIE])


def player_ids(client: httpx.Client) -> dict[str | None, str]:
    """By name."""
    household = household_of(client.app.state.service, visitor_of(client))
    return {player.name: player.id for player in household.players}


def poster(client: httpx.Client, table_id: str) -> dict:
    return client.get(f"/web/tables/{table_id}/poster").json()


def stored(client: httpx.Client, table_id: str) -> Table:
    return client.app.state.service.store.load(table_id)


def hosting(client: httpx.Client, table_id: str) -> dict:
    """What a table's page is told besides the position, such as its tags."""
    return client.get(f"/web/tables/{table_id}").json()["table"]["hosting"]


def prose(client: httpx.Client, path: str) -> str:
    """A page without its scripts' data, among which are whole catalogues."""
    return re.sub(r"<script.*?</script>", "", client.get(path).text, flags=re.DOTALL)


def last_line(answer: httpx.Response) -> dict:
    """How a job ended: with a `result`, or a `problem`."""
    return json.loads(answer.text.splitlines()[-1])


def give_up(client: httpx.Client, table_id: str) -> None:
    assert client.post(f"/web/tables/{table_id}/resign", json={}).is_success


def play_out(game: Game, level: str = "random") -> Game:
    """Let one bot finish a game in every seat."""
    bot = make_bot(level, seed=1)
    while not game.over:
        game.play(bot.choose(game.view(game.to_move)))
    return game


def imported(client: httpx.Client, record: str) -> str:
    answer = client.post("/web/import", content=record.encode())
    assert answer.status_code == 201, answer.text
    return answer.json()["id"]


def finish(client: httpx.Client, table_id: str) -> None:
    """Play a solo table to its end, badly."""
    service = client.app.state.service

    def to_the_end(table):
        moves = play_out(table.match.game.copy()).moves[len(table.match.game.moves) :]
        return table.played(moves)

    service.store.change(table_id, to_the_end)


def opening_of(game: Game, turns: int) -> Game:
    """Play a game's first turns, badly."""
    moves = play_out(game.copy()).moves
    ends = [count for count, move in enumerate(moves, start=1) if move == "end"]
    for move in moves[: ends[turns - 1]]:
        game.play(move)
    return game
