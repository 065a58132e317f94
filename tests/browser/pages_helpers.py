"""Games set up behind a browser's back, with its cookie."""

import re

from playwright.sync_api import Page

AT_A_TABLE = re.compile(r"/tables/[\w-]+$")
# Chromium trusts this machine as it does HTTPS, so the missing APIs are taken away by hand.
WITHOUT_HTTPS = "delete Navigator.prototype.clipboard; delete Navigator.prototype.share;"


def post(page: Page, path: str, body: dict | bytes) -> dict:
    answer = page.request.post(path, data=body)
    assert answer.ok, answer.text()
    return answer.json()


def start(page: Page, *seats: dict, **form: object) -> str:
    """Send the new-game form, by default for one nameless seat, and give the table's id."""
    return post(page, "/web/new-game", {"seats": list(seats) or [{}], **form})["id"]


def lose(page: Page, table_id: str) -> None:
    """Take silver in each turn of a solo game, until Aaron is ahead."""
    path = f"/web/tables/{table_id}"
    state = page.request.get(path).json()
    while not state["table"]["result"]:
        card = state["table"]["players"][0]["hand"][0]
        tap = {"play": f"play {card}", "move": "silver", "version": state["version"]}
        state = post(page, f"{path}/moves", tap)
        state = post(page, f"{path}/moves", {"move": "end", "version": state["version"]})


def give_up(page: Page, table_id: str) -> None:
    post(page, f"/web/tables/{table_id}/resign", {"seat": None})
