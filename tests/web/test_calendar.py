"""The daily deal's calendar, its streak, and the household's results."""

from datetime import UTC, date, datetime, timedelta

from burgundy.tables import daily
from tests.web.pages_helpers import finish, give_up

TODAY = datetime.now(UTC).date()


def ago(days):
    return str(TODAY - timedelta(days=days))


def calendar(client, day=0, today=0):
    return client.get("/web/daily/calendar", params={"day": ago(day), "today": ago(today)}).json()


def begin(client, day=0, route="/web/daily"):
    return client.post(route, json={"day": ago(day)}).json()["id"]


def test_a_streak_is_of_first_tries_played_to_the_end_by_the_players_own_date(client, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(daily, "_days_on_earth", lambda: (date.min, date.max))
        for day in (8, 7, 6, 2, 1):
            finish(client, begin(client, day))
        give_up(client, begin(client, 5))
    practice = begin(client, 3, "/web/daily/practice")
    assert begin(client, 3, "/web/daily/practice") == practice
    assert calendar(client, 3)["chosen"]["resume"] == f"/tables/{practice}"
    tags = client.get(f"/web/tables/{practice}").json()["table"]["hosting"]["tags"]
    assert tags == ["Daily deal", "Practice"]
    assert f"Daily deal {ago(3)}" in client.get("/").text
    finish(client, practice)

    shown = calendar(client)
    assert (shown["streak"], shown["longest"]) == (2, 3)
    stages = [shown["days"][ago(day)]["stage"] for day in (5, 3, 1)]
    assert stages == ["gave_up", "practised", "lost"]
    assert calendar(client, today=-1)["streak"] == 0
    finish(client, begin(client))
    assert calendar(client)["streak"] == calendar(client, today=-1)["streak"] == 3
    assert (
        client.post("/web/daily/practice", json={"day": ago(-3)}).json()["code"] == "deal_to_come"
    )


def test_the_households_scores_wait_until_one_has_played(client):
    def rows():
        return {row["name"]: row for row in calendar(client)["chosen"]["rows"]}

    client.post("/web/players", json={"name": "Ann"})
    anns = begin(client)
    finish(client, anns)
    score = rows()["Ann"]["score"]
    client.post("/web/players", json={"name": "Ben"})
    bens = begin(client)
    hidden = rows()["Ann"]
    assert (hidden["verdict"], hidden["score"], hidden["url"]) == ("Has played", None, None)
    assert calendar(client)["chosen"]["finished"] is None
    assert client.post(f"/web/tables/{bens}/ai-row").json()["code"] == "table_not_over"

    give_up(client, bens)
    assert score is not None
    assert (rows()["Ann"]["score"], rows()["Ann"]["url"]) == (score, f"/tables/{anns}")
    assert (rows()["Ben"]["score"], rows()["Ben"]["verdict"]) == (None, "Gave up in round A")
