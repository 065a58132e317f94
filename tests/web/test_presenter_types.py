"""The scripts' types say what the presenter sends: no more, and no less."""

import json
import random
import subprocess
from collections.abc import Iterator
from datetime import date
from pathlib import Path

import pytest

import burgundy.web
from burgundy.game.game import Game
from burgundy.web.presenter import present_game
from burgundy.web.presenter.facts import FACTS
from burgundy.words import Words
from tests.web.helpers import another_visitor, create_table, open_app
from tests.web.positions import eager_move, game_where, positions

TYPES = Path(burgundy.web.__file__).with_name("static") / "table" / "types.js"
KINDS = {
    type(None): "null",
    bool: "boolean",
    int: "number",
    str: "string",
    list: "array",
    dict: "object",
}


@pytest.fixture(scope="module")
def types():
    reader = Path(__file__).with_name("shapes.mjs")
    return json.loads(subprocess.check_output(["node", reader, TYPES, "State", "Table", "Facts"]))


def forms_sent(value, alternatives: dict, place: str) -> Iterator[str]:
    """Each form that a value takes at each declared place. One that is not declared fails."""
    kind = KINDS[type(value)]
    assert kind in alternatives, f"{place} is sent as {kind}"
    shape = alternatives[kind]
    assert shape.get("exactly", value) == value, f"{place} is sent as {value}"
    yield f"{place}: {kind}"
    if "each" in shape:
        for item in value.values() if kind == "object" else value:
            yield from forms_sent(item, shape["each"], f"{place}[]")
    elif kind == "object":
        assert not (extra := value.keys() - shape["keys"].keys()), f"{place} also has {extra}"
        for key, declared in shape["keys"].items():
            if key in value:
                yield from forms_sent(value[key], declared["value"], declared["place"])
            else:
                assert declared["optional"], f"{declared['place']} is not sent"
                yield f"{declared['place']}: absent"


def forms_declared(alternatives: dict, place: str) -> Iterator[str]:
    for kind, shape in alternatives.items():
        yield f"{place}: {kind}"
        yield from forms_declared(shape.get("each", {}), f"{place}[]")
        for declared in shape.get("keys", {}).values():
            yield from forms_declared(declared["value"], declared["place"])
            if declared["optional"]:
                yield f"{declared['place']}: absent"


def states_of_a_game(client, players: int, seed: int) -> Iterator[dict]:
    """What the seat to move is sent at each move, and after each turn what the others are."""
    seats = [{"name": f"Seat {number}"} for number in range(players)]
    path = f"/web/tables/{create_table(client, *seats, seed=str(seed))[0].id}"
    watcher, game, chance = another_visitor(client), Game(players, seed), random.Random(seed)
    state = client.get(path, params={"seat": 0}).json()
    while not game.over:
        move = eager_move(game.view(game.to_move), chance)
        body = {"move": move, "version": state["version"], "seat": game.to_move}
        yield (state := client.post(f"{path}/moves", json=body).json())
        game.play(move)
        if move == "end":
            yield watcher.get(path).json()
            yield client.get(path, params={"seat": game.to_move or 0}).json()
    client.post(f"{path}/rematch")
    yield client.get(path).json()


def test_every_state_fits_its_type_and_every_declared_form_is_sent(types, tmp_path):
    emptying = game_where(4, lambda view: any(not pile.size for pile in view.animal_piles))
    sent = set()
    with open_app(tmp_path) as client:
        for players, seed in ((1, 1), (4, emptying.seed)):
            for state in states_of_a_game(client, players, seed):
                sent.update(forms_sent(state, types["State"], "State"))
        stage = client.post("/web/journey", json={"stage": "sens"}).json()["id"]
        daily = client.post("/web/daily", json={"day": str(date.today())}).json()["id"]
        for table_id in (stage, daily):
            state = client.get(f"/web/tables/{table_id}").json()
            sent.update(forms_sent(state, types["State"], "State"))
    assert set(forms_declared(types["State"], "State")) - sent == set()


def test_a_replayed_position_is_a_table(types):
    for game in positions(2, seed=1):
        table = json.loads(json.dumps(present_game(game, 0, ["Anne", "Bo"], Words("en"))))
        assert "Table: object" in set(forms_sent(table, types["Table"], "Table"))


def test_the_facts_are_as_declared(types):
    sent = set(forms_sent(json.loads(json.dumps(FACTS)), types["Facts"], "Facts"))
    assert sent == set(forms_declared(types["Facts"], "Facts"))


@pytest.mark.parametrize(
    ("facts", "complaint"),
    [
        ({**FACTS, "dice": 6}, "also has"),
        ({**FACTS, "triple": "three"}, "is sent as string"),
        ({key: fact for key, fact in FACTS.items() if key != "triple"}, "is not sent"),
    ],
)
def test_a_key_too_many_too_few_or_of_another_kind_is_noticed(types, facts, complaint):
    with pytest.raises(AssertionError, match=complaint):
        set(forms_sent(facts, types["Facts"], "Facts"))
