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


def give_up(page: Page, table_id: str) -> None:
    post(page, f"/web/tables/{table_id}/resign", {"seat": None})
