"""Wins, streaks and scores."""

import json
import re

import pytest

from tests.web.helpers import open_app
from tests.web.pages_helpers import BIG_HEAD_START, finish, give_up, imported, player_ids, start


@pytest.fixture
def client(tmp_path):
    with open_app(tmp_path) as opened:
        yield opened


def play(client, outcomes, name="Mei", **form):
    """Finish a solo game for each letter: W is won, and L is given up."""
    for outcome in outcomes:
        table_id = start(client, {"name": name, "head_start": BIG_HEAD_START}, **form)
        (finish if outcome == "W" else give_up)(client, table_id)
    return table_id


def figures(client, **choice):
    page = client.get("/history", params=choice).text
    return dict(re.findall(r'data-figure="(\w+)">.*?<dd>(.*?)</dd>', page))


def categories(client):
    return re.findall(r'data-category="(\w+)"', client.get("/history").text)


def test_wins_and_streaks_add_up(client):
    play(client, "WWLW")
    shown = figures(client)
    assert (shown["games"], shown["win_rate"]) == ("4", "75%")
    assert (shown["streak"], shown["best_streak"]) == ("1", "2")
    charted = json.loads(re.search(r'id="charted">(.*?)</script>', client.get("/history").text)[1])
    assert [game["streak"] for game in charted] == [1, 2, 0, 1]
    scores = [game["score"] for game in charted]
    assert scores.pop(2) is None
    assert (shown["best_score"], shown["mean_score"]) == (
        str(max(scores)),
        f"{sum(scores) / 3:.1f}",
    )


def test_practice_is_kept_apart_and_breaks_no_streak(client):
    play(client, "W")
    play(client, "LL", practice=True)
    assert (figures(client)["games"], figures(client)["streak"]) == ("1", "1")
    assert figures(client, category="practice")["games"] == "2"


def test_each_name_has_its_own_history(client):
    play(client, "LL", name="Mei & Co?")
    play(client, "L", name="小華")
    assert figures(client)["games"] == "1"
    assert figures(client, player=player_ids(client)["Mei & Co?"])["games"] == "2"


def test_each_difficulty_has_its_own_row(client):
    for difficulty in ("brutal", "gentle"):
        give_up(client, start(client, difficulty=difficulty))
    give_up(client, start(client, {}, {"bot": "random"}))
    assert categories(client) == ["all", "gentle", "brutal", "group"]


def test_imported_deleted_and_unfinished_games_do_not_count(client):
    kept = play(client, "L")
    imported(client, client.get(f"/api/tables/{kept}/record").text)
    client.post(f"/web/tables/{play(client, 'L')}/remove")
    start(client, {"name": "Mei"})
    assert figures(client)["games"] == "1"


def test_an_unknown_choice_falls_back_to_all_games(client):
    play(client, "L")
    assert figures(client, player="nobody", category="'; drop") == figures(client)
