"""What the pages tell a visitor, as plain JSON. All knowledge of their markup is here.

`ask(path, body=None)` is the visitor's browser, in either host, and gives an answer's text.
"""

import json
import re

from bs4 import BeautifulSoup

LISTS = {"finished": "/games?count=500", "in play": "/games?over=false&count=500"}
MOVES_PLAYED_ON = 6
SAMPLED_MONTH = "2026-12-01"
SCORES = re.compile(r"[\d–]+(?: : [\d–]+)+")


def told(ask, today):
    """Everything, by names that outlast a move to another device, where ids are new."""
    ids, current = players(ask), _text(_page(ask, "/").select_one("[aria-pressed=true]"))
    found = {"players": list(ids), "current player": current, "forms": _forms(ask)}
    for name, rows in lists(ask).items():
        found[f"order of {name}"] = list(rows)
        found |= {
            f"{name}: {label}": row | _table(ask, row.pop("id")) for label, row in rows.items()
        }
    for name, player_id in ids.items():
        choose(ask, player_id)
        found[f"history of {name}"] = _history(ask, player_id)
        found[f"calendar of {name}"] = _calendar(ask, today)
        found[f"journey of {name}"] = journey(ask)
        found[f"puzzles of {name}"] = _puzzles(ask)
    choose(ask, ids[current])
    return found


def players(ask):
    """Their ids, by name."""
    panels = _page(ask, "/players").select("[data-player]")
    return {_text(panel.bdi): panel["data-player"] for panel in panels}


def choose(ask, player_id):
    ask(f"/web/players/{player_id}/choose", {})


def lists(ask):
    """The rows of each list of games, by their titles and their places among those alike."""
    found = {}
    for name, path in LISTS.items():
        rows = found[name] = {}
        titles = []
        for row in _page(ask, path).select("[data-game]"):
            title, scores = _text(row.strong), SCORES.search(_text(row))
            titles.append(title)
            rows[f"{title} #{titles.count(title)}"] = {
                "id": None if "/pad/" in row.a["href"] else row["data-game"],
                "status": _text(row.select_one(".tag")),
                "scores": scores and scores[0],
            }
    return found


def result_of(lines):
    """Of a long job."""
    last = json.loads(lines.splitlines()[-1])
    assert "result" in last, last
    return last["result"]


def add_file(ask, text):
    """A player who has no name yet is the first whom the page suggests."""
    answer = result_of(ask("/web/games-file", text))
    if "question" in answer:
        answer = result_of(ask(f"/web/games-file?same={answer['guesses'][0]['same']}", text))
    return answer


def saved_file(ask, **device_settings):
    (text,) = result_of(ask("/web/games-file/save", device_settings))["texts"]
    return text


def begin(ask, wish, today):
    """The id of the table at which a mode is begun or resumed."""
    return json.loads(ask(f"/web/play?today={today}", {"wish": wish}))["id"]


def plan_of(ask, path):
    """What a page hands its script."""
    return json.loads(_page(ask, path).find(id="plan").string)


def state_of(ask, table_id):
    return json.loads(ask(f"/web/tables/{table_id}"))


def play_a_move(ask, table_id):
    """Play the plainest move that the table offers this browser. False if it offers none."""
    state = state_of(ask, table_id)
    if state["hand_over"] is not None:
        state = json.loads(ask(f"/web/tables/{table_id}?seat={state['hand_over']}"))
    moves = [choice["move"] for choices in values_at(state, "choices") for choice in choices]
    if moves:
        move = min(moves, key=lambda move: move not in ("end", "silver"))
        order = {"move": move, "version": state["version"], "seat": state["seat"]}
        ask(f"/web/tables/{table_id}/moves", order)
    return bool(moves)


def check_that_games_play_on(*asks):
    """Each game in the first browser's list, for as long as any of them can move."""
    ask = asks[0]
    rows = lists(ask)["in play"]
    assert rows
    for label, row in rows.items():
        before = public_table(ask, row["id"])
        for _ in range(MOVES_PLAYED_ON):
            if not any(play_a_move(each, row["id"]) for each in asks):
                break
        after = public_table(ask, row["id"])
        assert after["version"] > before["version"], label
        assert after["moves"][: len(before["moves"])] == before["moves"], label


def values_at(value, key):
    """All that a key holds, wherever it stands in some JSON."""
    if isinstance(value, dict) and key in value:
        yield value[key]
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from values_at(part, key)


def public_table(ask, table_id):
    return json.loads(ask(f"/api/tables/{table_id}"))


def _table(ask, table_id):
    """A score pad's game has no table."""
    if table_id is None:
        return {}
    table = public_table(ask, table_id)
    return {
        "moves": "; ".join(table["moves"]),
        "winners": table["winners"],
        "seats": [seat["name"] or seat["bot"] for seat in table["seats"]],
        "stand-ins": [seat["stand_in"] for seat in table["seats"]],
        "marks": {mark["kind"]: mark["detail"] for mark in table["marks"]},
        "tags": dict.fromkeys(next(values_at(state_of(ask, table_id), "tags")), True),
    }


def _forms(ask):
    """What is remembered for the next game."""
    solo, group = plan_of(ask, "/new?mode=solo"), plan_of(ask, "/new?mode=group&second=person")
    return {
        "difficulty": solo["difficulty"],
        "names": [seat["name"] for seat in group["seats"] if seat["name"]],
        "edition": re.search(r'name = "(.*)"', ask("/my-box.toml"))[1],
    }


def _history(ask, player_id):
    path = f"/history?player={player_id}"
    categories = [link["data-category"] for link in _page(ask, path).select("[data-category]")]
    found = {"categories": sorted(categories)}
    for category in categories:
        figures = _page(ask, f"{path}&category={category}").select("[data-figure]")
        found[category] = {each["data-figure"]: _text(each.dd or each) for each in figures}
    return found


def _calendar(ask, today):
    days = {}
    for month in (SAMPLED_MONTH, today):
        calendar = json.loads(ask(f"/web/daily/calendar?today={today}&day={today}&month={month}"))
        days |= {day: [mark["stage"], mark["score"]] for day, mark in calendar["days"].items()}
    return {"streak": calendar["streak"], "longest": calendar["longest"], "count": len(days)} | days


def journey(ask):
    page = _page(ask, "/journey")
    stops = page.select("[data-stage]:not([data-locked])")
    return {
        "stars": {
            stop["data-stage"]: stop.select_one("[aria-label]")["aria-label"] for stop in stops
        },
        "open stages": len(stops),
        "first wins": [_text(trophy) for trophy in page.select("[data-won]")],
    }


def _puzzles(ask):
    page = _page(ask, "/puzzles")
    return {name: _text(page.find(id=name)) for name in ("standing", "own-status")}


def _page(ask, path):
    return BeautifulSoup(ask(path), "html.parser")


def _text(element):
    return " ".join(element.get_text(" ").split())
