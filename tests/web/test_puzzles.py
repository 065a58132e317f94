"""Puzzles, through the routes that their pages use."""

import time
from types import SimpleNamespace

import pytest
from burgundy.tables.puzzle_errand import puzzle_errand

from burgundy import Game
from burgundy.puzzles import proof
from burgundy.puzzles.collection import shipped
from burgundy.puzzles.tree import tree_of
from burgundy.tables import own_turns
from tests.web.helpers import another_visitor
from tests.web.pages_helpers import give_up, start


class PuzzleTable:
    """The next puzzle of a series."""

    def __init__(self, client, series="ladder", **order):
        answer = client.post("/web/puzzles", json={"series": series, **order})
        assert answer.status_code == 201, answer.text
        self.client, self.id = client, answer.json()["id"]
        self.path = f"/web/tables/{self.id}"
        self.errand = puzzle_errand(client.app.state.service.store.load(self.id))
        self.puzzle = self.errand.puzzle

    @property
    def state(self):
        return self.client.get(self.path).json()

    def send(self, route, **body):
        body["version"] = self.state["version"]
        return self.client.post(f"{self.path}/{route}", json=body).json()

    def play(self, moves):
        for move in moves:
            assert "code" not in self.send("moves", move=move)

    def solutions(self):
        tree = tree_of(self.puzzle.view, self.puzzle.turns)
        return list(proof.solutions(tree, self.puzzle.points))

    def solve(self):
        self.play(self.solutions()[-1])
        return self.send("puzzle/verdict")

    def fail(self):
        first, *others = self.puzzle.view.me.hand
        self.play([f"play {first}", "silver"])
        if self.puzzle.turns == 2:
            self.play(["end", f"play {others[0]}", "silver"])
        return self.send("puzzle/verdict")


def test_any_solution_counts_and_a_miss_can_be_tried_again(client):
    table = PuzzleTable(client, "castles")
    assert "castles" in table.puzzle.themes
    assert table.send("puzzle/verdict")["code"] == "puzzle_unfinished"
    assert table.fail()["outcome"] == "failed"
    assert table.state["table"]["choices"] == []
    assert table.send("moves", move="end")["code"] == "puzzle_ends_here"
    for line in table.solutions()[:4]:
        table.send("puzzle/again")
        table.play(line)
        verdict = table.send("puzzle/verdict")
        assert (verdict["outcome"], "first try" in verdict["text"]) == ("solved", False)
    poster = client.get(f"{table.path}/poster").json()
    assert [each["total"] for each in poster["standings"]] == [table.puzzle.points]
    assert poster["reason"] == table.state["table"]["puzzle"]["goal"]
    assert f"1 of {len(shipped())} solved" in client.get("/puzzles").text
    assert table.id not in client.get("/").text


def test_a_solved_puzzle_counts_though_its_verdict_was_never_asked_for(client):
    table = PuzzleTable(client)
    table.play(table.solutions()[-1])
    assert f"1 of {len(shipped())} solved" in client.get("/puzzles").text
    table.send("puzzle/solution")
    table.send("puzzle/again")
    assert "first try" in table.solve()["text"]


def test_no_buy_is_offered_or_taken(client, monkeypatch):
    rich = next(each for each in shipped().values() if "buy" in each.view.legal_moves())
    monkeypatch.setattr("burgundy.tables.puzzle_tables.puzzle_of_the_day", lambda day: rich)
    table = PuzzleTable(client, "daily")
    shown = table.state["table"]
    assert "buy" not in [choice["move"] for choice in shown["choices"]]
    assert table.send("moves", move=" BUY")["message"] == shown["reasons"]["deck"]
    assert table.state["version"] == 0


def test_the_next_puzzle_follows_first_tries_and_help_is_no_success(client):
    climbed = []
    for _ in range(4):
        climbed.append(table := PuzzleTable(client))
        assert "first try" in table.solve()["text"]
    nudged = PuzzleTable(client)
    assert nudged.puzzle.difficulty > climbed[0].puzzle.difficulty + 1
    steps = [step["move"] for step in nudged.send("puzzle/nudge")["steps"]]
    assert any(list(line[:2]) == steps for line in nudged.solutions())
    assert nudged.solve()["outcome"] == "solved"

    shown = PuzzleTable(client)
    assert shown.puzzle.difficulty < nudged.puzzle.difficulty - 0.5
    shown.play(step["move"] for step in shown.send("puzzle/solution")["advice"]["steps"])
    assert shown.send("puzzle/verdict")["outcome"] == "shown"
    assert "5 of" in client.get("/puzzles").text

    client.post("/web/players", json={"name": "Ben"})
    assert PuzzleTable(client).puzzle == climbed[0].puzzle


def test_the_days_puzzle_is_everyones_and_only_its_player_may_ask(client):
    day, other = {"day": "2027-03-09"}, another_visitor(client)
    table = PuzzleTable(client, "daily", **day)
    assert PuzzleTable(other, "daily", **day).puzzle == table.puzzle
    assert other.post(f"{table.path}/puzzle/solution").json()["code"] == "only_watching"
    assert other.get(f"/tables/{table.id}").is_success
    table.solve()
    statuses = [each.get("/web/puzzles/daily", params=day).json() for each in (client, other)]
    assert [status["solved"] for status in statuses] == [True, False]
    assert client.post("/web/puzzles", json={"series": "x"}).json()["code"] == "no_such_series"
    assert client.post(f"/web/tables/{start(client)}/puzzle/again").json()["code"] == "not_a_puzzle"


@pytest.fixture
def days_pass(monkeypatch):
    clock = SimpleNamespace(time=time.time)
    monkeypatch.setattr(own_turns, "time", clock)

    def let_pass(days):
        now = clock.time() + days * own_turns.DAY
        clock.time = lambda: now

    return let_pass


def test_a_costly_turn_comes_back_until_it_is_played_well_at_the_first_try(client, days_pass):
    table_id, game = start(client, seed="1", difficulty="printed"), Game(1, 1)
    wasted = [game.legal_moves()[0], "silver", "end"]
    for version, move in enumerate(wasted):
        body = {"move": move, "version": version}
        assert client.post(f"/web/tables/{table_id}/moves", json=body).is_success
    give_up(client, table_id)
    client.post(f"/web/tables/{table_id}/review")

    def is_waiting():
        return 'id="own-puzzle"' in client.get("/puzzles").text

    def hand_in(table, line):
        table.send("puzzle/again")
        table.play(line[:-1])
        assert table.send("moves", move=line[-1])["code"] == "puzzle_ends_here"
        return table.send("puzzle/verdict", answer=line[-1])["outcome"]

    assert client.post("/web/puzzles", json={"series": "own"}).json()["code"] == "no_turn_due"
    days_pass(3)
    table = PuzzleTable(client)
    assert table.errand.series == "own"
    assert hand_in(table, [game.legal_moves()[1], "silver", "end"]) == "failed"
    better = [step["move"] for step in table.send("puzzle/solution")["advice"]["steps"]]
    assert hand_in(table, better) == "solved"
    assert not is_waiting()

    days_pass(3)
    assert is_waiting()
    assert "1 costly turn from your games is back" in client.get("/").text
    assert hand_in(PuzzleTable(client, "own"), better) == "solved"
    client.post(f"/web/tables/{table_id}/review")
    days_pass(30)
    assert not is_waiting()
