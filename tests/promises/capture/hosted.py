"""Fill a release's database, keep a copy, and then note how the release goes on from there."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field

from burgundy import Game, Options
from tests.promises.comparing import ANY
from tests.promises.product import burgundy, lists, new_cookie, send

MOVES_PLAYED_ON = 40
MUM, AMY = {"name": "媽媽"}, {"name": "Amy"}
FRESH_EACH_TIME = ("message", "token", "url", "invite", "invite_url")


@dataclass
class Table:
    id: str
    tokens: dict = field(default_factory=dict)
    invite: str | None = None

    @property
    def address(self):
        return f"/api/tables/{self.id}"


class Visitor:
    """One browser, which can note its requests and their answers."""

    def __init__(self, client, database):
        self.client = client
        self.database = database
        self.cookie = new_cookie(client)
        self.noted = []

    def ask(self, path, body=None, token=None):
        response = send(self.client, path, body, token=token, cookie=self.cookie)
        assert response.is_success, response.text
        return response.json()

    def note(self, path, body=None, *, with_answer=True, fresh=(), **more):
        request = {"path": path, "body": body, **more}
        response = send(self.client, **request)
        exchange = {"request": request, "status": response.status_code}
        if with_answer:
            answer = response.json()
            free = answer.keys() & {*FRESH_EACH_TIME, *fresh}
            exchange["answer"] = answer | dict.fromkeys(sorted(free), ANY)
            if "params" in answer:
                exchange["answer"]["params"] = dict.fromkeys(answer["params"], ANY)
        self.noted.append(exchange)
        return response

    def note_state(self, table):
        for token in [None, *table.tokens.values()]:
            assert self.note(table.address, token=token).is_success

    def take_notes(self):
        noted, self.noted = self.noted, []
        return noted

    def create(self, *seats, **wishes):
        made = self.ask("/api/tables", {"seats": seats, **wishes})
        tokens = {seat["seat"]: seat["token"] for seat in made["seats"] if "token" in seat}
        return Table(made["id"], tokens, made.get("invite"))

    def play(self, table, count):
        for _ in range(count):
            state = self.ask(table.address)
            if state["over"]:
                return
            if table.tokens:
                self._move_by_token(table, state)
            else:
                self._move_by_cookie(table, state)

    def _move_by_token(self, table, state):
        token = table.tokens.get(state["to_move"]) or table.tokens[0]
        state = self.ask(f"{table.address}/wait?timeout=60", token=token)
        move = {"move": state["legal_moves"][0], "version": state["version"]}
        assert self.note(f"{table.address}/moves", move, token=token, with_answer=False).is_success

    def _move_by_cookie(self, table, state):
        """A table that a page made has no token, and so no public list of legal moves."""
        with closing(sqlite3.connect(self.database)) as file:
            query = "SELECT players, seed, options, moves FROM tables WHERE id = ?"
            players, seed, options, moves = file.execute(query, [table.id]).fetchone()
        game = Game(players, int(seed), options=Options.from_dict(json.loads(options)))
        for played in moves.splitlines():
            game.play(played)
        move = {"move": game.legal_moves()[0], "version": state["version"]}
        path = f"/web/tables/{table.id}/moves"
        assert self.note(path, move, cookie=self.cookie, with_answer=False).is_success


def capture_tables(client, database, target, edition, records):
    visitor = Visitor(client, database)
    tables = open_tables(visitor, edition, records)
    against_bot = visitor.create(MUM, {"bot": "random"})
    visitor.play(against_bot, 9)
    bots_state = visitor.ask(f"{against_bot.address}/wait?timeout=60", token=against_bot.tokens[0])
    about = link_a_phone(visitor)
    listed = [table.id for table in tables.values() if table.id in lists(client, visitor.cookie)]
    burgundy("backup", target / "games.sqlite", "--database", database, folder=database.parent)

    visitor.take_notes()
    exchanges = {"refusals": note_refusals(visitor, tables)}
    for name, table in tables.items():
        exchanges[name] = note_playing_on(visitor, name, table)
    bot = {"id": against_bot.id, "token": against_bot.tokens[0], "state": bots_state}
    about |= {"against_bot": bot, "listed": listed, "tables": len(tables) + 1}
    return {"exchanges": exchanges, "visitor": about}


def open_tables(visitor, edition, records):
    head_starts = {"head_starts": [{"workers": 2, "silver": 3, "points": 1}]}
    tables = {
        "running": visitor.create(MUM, difficulty="gentle"),
        "finished": visitor.create(MUM, seed="7"),
        "drafted": visitor.create(MUM, AMY, options=head_starts, hints=True),
        "shared": visitor.create(MUM, {"open": True}),
        "waiting": visitor.create(MUM, {"open": True}),
        "resigned": visitor.create(MUM, AMY),
        "own edition": visitor.create(MUM, AMY, edition=edition.to_toml()),
        "daily": Table(visitor.ask("/web/play", {"wish": "daily"})["id"]),
        "imported": Table(visitor.ask("/web/import", records["four-seats.txt"])["id"]),
    }
    shared = tables["shared"]
    guest = send(visitor.client, f"{shared.address}/join", {"invite": shared.invite, **AMY})
    shared.tokens[1] = guest.json()["token"]
    counts = {"running": 8, "finished": 1000, "drafted": 1, "waiting": 0, "daily": 5}
    for name, table in tables.items():
        visitor.play(table, counts.get(name, 20))
    visitor.ask(f"{tables['resigned'].address}/resign", {}, tables["resigned"].tokens[1])
    branch = visitor.ask(f"/web/tables/{tables['finished'].id}/play-from", {"move_count": 6})
    tables["practice"] = Table(branch["id"])
    visitor.play(tables["practice"], 3)
    return tables


def link_a_phone(visitor):
    secret = visitor.ask("/web/private-link", {})["url"].partition("#link=")[2]
    phone = new_cookie(visitor.client)
    followed = send(visitor.client, "/web/private-link/follow", {"secret": secret}, cookie=phone)
    assert followed.is_success
    return {
        "cookie": visitor.cookie,
        "linked_cookie": phone,
        "private_link": secret,
    }


def note_playing_on(visitor, name, table):
    visitor.note_state(table)
    if name == "drafted":
        version = {"version": visitor.ask(table.address)["version"]}
        assert visitor.note(f"{table.address}/undo", version, token=table.tokens[0]).is_success
    if name == "waiting":
        assert visitor.note(f"{table.address}/invite", token=table.tokens[0]).is_success
        assert visitor.note(f"{table.address}/join", {"invite": table.invite, **AMY}).is_success
    elif visitor.ask(table.address)["over"]:
        assert visitor.note(f"{table.address}/record", with_answer=False).is_success
    else:
        visitor.play(table, MOVES_PLAYED_ON)
        visitor.note_state(table)
    if name == "resigned":
        rematch = visitor.note(f"{table.address}/rematch", {}, token=table.tokens[0], fresh=["id"])
        assert rematch.is_success
    return visitor.take_notes()


def note_refusals(visitor, tables):
    shared, finished, waiting = tables["shared"], tables["finished"], tables["waiting"]
    state = visitor.ask(shared.address)
    mover, other = shared.tokens[state["to_move"]], shared.tokens[1 - state["to_move"]]
    moves, version = f"{shared.address}/moves", state["version"]
    last_version = visitor.ask(finished.address)["version"]
    requests = [
        ("/api/tables/nothing", None, None),
        ("/api/nothing", None, None),
        ("/api/tables", None, None),
        ("/api/tables", "{", None),
        ("/api/tables", {"seats": []}, None),
        ("/api/tables", {"seats": [{"bot": "nobody"}]}, None),
        ("/api/tables", {"seats": [{"bot": "easy", "open": True}]}, None),
        ("/api/tables", {"seats": [MUM], "colour": "red"}, None),
        ("/api/tables", {"seats": [MUM], "difficulty": "unheard of"}, None),
        (moves, {"move": "end", "version": version}, None),
        (moves, {"move": "end", "version": version}, finished.tokens[0]),
        (moves, {"move": "end", "version": version}, other),
        (moves, {"move": "end", "version": version - 1}, mover),
        (moves, {"move": "dance", "version": version}, mover),
        (moves, {"move": "drop ship4", "version": version}, mover),
        (f"{shared.address}/record", None, None),
        (f"{shared.address}/join", {"invite": shared.invite}, None),
        (f"{waiting.address}/join", {"invite": shared.invite}, None),
        (f"{waiting.address}/undo", {"version": 0}, waiting.tokens[0]),
        (f"{finished.address}/moves", {"move": "end", "version": last_version}, finished.tokens[0]),
    ]
    for path, body, token in requests:
        assert visitor.note(path, body, token=token).is_client_error
    for headers in ({"Origin": "https://other.example"}, {"Host": "other.example"}):
        assert visitor.note("/api/tables", {"seats": [MUM]}, headers=headers).is_client_error
    return visitor.take_notes()
