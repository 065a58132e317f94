"""A review's moments, from the review to the table, on to the next one and back."""

import pytest

from burgundy import Game, Options
from burgundy.ai.coach import review
from burgundy.ai.coach.second_tries import is_costly
from burgundy.match.review_words import cost_text
from burgundy.tables.modes.mode import mode_of
from burgundy.tables.modes.own_turn import CostlyTurn, OwnTurn, keep_costly_turns
from burgundy.words import Words
from tests.web.helpers import another_visitor
from tests.web.pages_helpers import (
    begin,
    finish,
    give_up,
    hosting,
    imported,
    start,
    stored,
)
from tests.web.test_puzzles import PASTURE, PuzzleTable, keep_note


class MomentTable(PuzzleTable):
    def __init__(self, client, path):
        answer = client.post(path)
        assert answer.status_code == 201, answer.text
        self.client, self.id = client, answer.json()["id"]
        self.path, self.mode = f"/web/tables/{self.id}", stored(client, self.id).mode

    def hand_in(self, line):
        """Up to its first new card."""
        self.send("puzzle/again")
        for move in line:
            if move in self.state["table"]["puzzle"]["answers"]:
                return self.send("puzzle/verdict", answer=move)
            self.play([move])
        raise AssertionError(f"{line} shows no new card")


def first_moment(client, table_id, seat=0):
    return MomentTable(client, f"/web/tables/{table_id}/review/moments/1?seat={seat}")


def waste_turns(game, turns):
    """Whatever the networks, a turn spent on one silver is a mistake."""
    for _ in range(turns):
        for move in (game.legal_moves()[0], "silver", "end"):
            game.play(move)
    return game


def wasted_game(client, *seats, turns=3, **form):
    table_id = start(client, *seats, seed="1", **form)
    moves = waste_turns(stored(client, table_id).match.game.copy(), turns).moves
    client.app.state.service.store.change(table_id, lambda table: table.played(moves))
    give_up(client, table_id)
    return table_id


GAMES = {
    "solo": (lambda: waste_turns(Game(1, 1), 6), 0),
    "short": (lambda: waste_turns(Game(1, 2, options=Options(rounds=3)), 3), 0),
    "second of three": (lambda: waste_turns(Game(3, 4), 14), 1),
}


@pytest.mark.parametrize("kind", GAMES)
def test_each_moment_is_the_board_as_it_stood_and_tells_the_reviews_figures(client, kind):
    make, seat = GAMES[kind]
    game, words = make(), Words("en")
    table_id, moments = imported(client, game.to_record()), review(game, seat).mistakes
    assert moments
    onward = {"path": f"/web/tables/{table_id}/review/moments/1?seat={seat}"}
    for number, moment in enumerate(moments, start=1):
        table = MomentTable(client, onward["path"])
        assert type(table.mode) is OwnTurn
        assert mode_of(table.mode.key) == table.mode
        as_it_stood = game.rewound(moment.move_count).view(seat)
        laid_out = stored(client, table.id).match.game.view(seat)
        assert laid_out.to_position() == as_it_stood.to_position()

        missed = table.hand_in(moment.played)
        assert (missed["outcome"], missed["lines"]) == ("failed", None)
        assert "just how it went" in missed["text"]
        lines = table.hand_in(moment.better)["lines"]
        assert lines["cost"] == cost_text(
            moment.chance, moment.chance_cost, moment.points_cost, words
        )
        for name in ("played", "better"):
            steps = [step["move"] for step in lines[name]["steps"]]
            assert steps == list(getattr(moment, name)[: len(steps)])
            for shown in lines[name]["tables"]:
                assert [each["seat"] for each in shown["players"] if each["hand"]] in ([seat], [])
        assert table.send("puzzle/solution")["advice"] is None
        assert table.send("puzzle/verdict")["lines"] == lines

        standing = table.state["table"]["puzzle"]
        assert standing["back"]["path"] == f"/tables/{table_id}/review?seat={seat}#moment-{number}"
        onward = standing["next"]
    assert onward == standing["back"]
    beyond = client.post(f"/web/tables/{table_id}/review/moments/{number + 1}?seat={seat}")
    assert beyond.json()["code"] == "no_such_moment"


def test_the_first_moment_is_played_before_the_review_is_whole(clocked, clock, monkeypatch):
    client = clocked
    table_id = wasted_game(client, turns=6, difficulty="printed")
    with monkeypatch.context() as patch:
        patch.setattr("burgundy.ai.coach.reviews.with_close_figures", lambda *_: 1 / 0)
        assert '"preview"' in client.post(f"/web/tables/{table_id}/review").text
        early = first_moment(client, table_id)
    early.send("puzzle/solution")
    assert early.send("puzzle/verdict")["lines"]["cost"] == ""
    standing = early.state["table"]["puzzle"]
    assert standing["next"] == standing["back"]

    assert '"result"' in client.post(f"/web/tables/{table_id}/review").text
    assert early.send("puzzle/verdict")["lines"]["cost"]
    clock.skip(days=3)
    assert 'id="own-puzzle"' in client.get("/puzzles").text


def test_a_game_in_play_has_no_moments(client):
    answer = client.post(f"/web/tables/{start(client)}/review/moments/1")
    assert answer.status_code == 409


def test_a_moment_is_no_game_and_comes_back_only_to_whoever_played_it(clocked, clock):
    client, reader = clocked, another_visitor(clocked)
    table_id = wasted_game(client, turns=6, difficulty="printed")
    games = client.get("/games").text
    own, read = first_moment(client, table_id), first_moment(reader, table_id)
    assert first_moment(client, table_id).id == own.id
    for table in (own, read):
        table.send("puzzle/solution")
    assert client.get("/games").text == games
    assert own.id not in client.get("/").text + client.get("/history").text
    clock.skip(days=3)
    assert 'id="own-puzzle"' in client.get("/puzzles").text
    assert 'id="own-puzzle"' not in reader.get("/puzzles").text


@pytest.mark.parametrize(
    ("rival", "name"), [({"name": "Amy"}, "Amy"), ({}, "Player 1")], ids=["named", "unnamed"]
)
def test_a_person_stays_a_person_whose_seat_and_hand_are_not_the_readers(client, rival, name):
    table_id = wasted_game(client, rival, {"name": "Ben"}, turns=4)
    moment = first_moment(client, table_id, seat=1)
    table = moment.state["table"]
    assert [each["name"] for each in table["players"]] == [name, "Ben"]
    assert [bool(each["hand"]) for each in table["players"]] == [False, True]
    seats = table["hosting"]["seats"]
    assert [(each["person"], each["mine"]) for each in seats] == [(True, False), (True, True)]
    moment.send("puzzle/solution")
    shown = moment.send("puzzle/verdict")["lines"]["better"]["tables"][0]
    assert [bool(each["hand"]) for each in shown["players"]] == [False, True]


def test_a_turn_from_before_figures_were_kept_shows_both_lines_and_no_hidden_card(client):
    better = ["play mine3", "build pasture3", "animal 1", "bonus animals=2", "animal 1", "animal 2"]
    keep_note(client, position=PASTURE, played=["play mine3", "silver", "end"], better=better)
    table = PuzzleTable(client, wish="own-turn")
    table.send("puzzle/solution")
    lines = table.send("puzzle/verdict")["lines"]
    assert lines["cost"] == ""
    assert lines["played"]["leads_to"].startswith("Loses to Aaron, 0 to ")
    assert [step["move"] for step in lines["better"]["steps"]] == better[:4]
    last = lines["better"]["tables"][-1]
    assert [pile["top"] for pile in last["piles"] if pile["sort"] == "animal"] == [None, "pig"]
    assert sorted(last["players"][0]["animals"]) == ["cow", "sheep"]


def test_a_turn_that_an_earlier_release_noted_is_not_noted_twice(client):
    table_id = wasted_game(client, turns=6, difficulty="printed")
    table = stored(client, table_id)
    found = review(table.match.game, 0)
    moment = next(filter(is_costly, found.mistakes))
    position = table.match.game.rewound(moment.move_count).view(0).to_position()
    notebook = keep_note(client, position=position, played=moment.played, better=["end"])
    for _ in range(2):
        keep_costly_turns(table.match, found, notebook)
    turns = notebook.read(CostlyTurn)
    assert [key for key, turn in turns.items() if turn.position == position] == ["old"]
    old = turns["old"]
    assert (old.better, old.due_at, old.telling) == (list(moment.better), 1, 1)


def offered(client, table_id):
    steps = hosting(client, table_id)["next_steps"]
    assert ["look" in step and "primary" in step["look"] for step in steps[:2]] == [True, False]
    return [step.get("command") or step["path"].rpartition("/")[2] for step in steps]


@pytest.mark.parametrize(
    ("wish", "again"), [("daily", "open:rematch"), ("stage:sens", "play:stage:sens")]
)
def test_after_a_loss_the_review_comes_first_and_playing_again_next(client, wish, again):
    table_id = begin(client, wish)
    moves = waste_turns(stored(client, table_id).match.game.copy(), 1).moves
    client.app.state.service.store.change(table_id, lambda table: table.played(moves))
    give_up(client, table_id)
    assert offered(client, table_id)[:2] == ["review", again]


def test_a_win_at_this_device_still_offers_to_play_again_first(client):
    lost = start(client, seed="1", difficulty="brutal")
    won = start(client, {"head_start": {"points": 99}}, seed="2")
    shared = start(client, {"name": "Amy"}, {"name": "Ben"}, seed="3")
    for table_id in (lost, won, shared):
        finish(client, table_id)
    assert offered(client, lost)[:3] == ["review", "open:rematch", "open:keep-playing"]
    assert offered(client, won)[0] == offered(client, shared)[0] == "open:rematch"
