"""Take a seat at a browser table, with nothing but Python's standard library.

Start a game with an open seat, copy its invitation link, and run (keep the quotes):

    python remote_bot.py "http://localhost:8000/tables/ID#invite=SECRET"
"""

import json
import random
import sys
import time
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlsplit
from urllib.request import Request, urlopen

STALE, TOO_MANY, BUSY = 409, 429, 503
PATIENCE_SECONDS = 90


def choose(view: dict, legal_moves: list[str]) -> str:
    """Put your bot here. `view` is what `View.to_dict()` gives."""
    eager = [move for move in legal_moves if move.startswith(("build", "take"))]
    return random.choice(eager or legal_moves)


def call(url: str, token: str | None = None, body: dict | None = None) -> dict:
    """GET, or POST if there is a body. When the server says to wait, wait."""
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    request = Request(url, body and json.dumps(body).encode(), headers)
    while True:
        try:
            with urlopen(request, timeout=PATIENCE_SECONDS) as answer:
                return json.load(answer)
        except HTTPError as error:
            if error.code not in (TOO_MANY, BUSY):
                raise
            time.sleep(int(error.headers.get("Retry-After", 1)))


def play(invitation: str, name: str = "Remote bot") -> None:
    link = urlsplit(invitation)
    api = f"{link.scheme}://{link.netloc}/api{link.path}"
    invite = parse_qs(link.fragment)["invite"][0]
    token = call(f"{api}/join", body={"invite": invite, "name": name})["token"]
    # The server holds each `wait` open until it is our turn, so there is no polling.
    while not (table := call(f"{api}/wait", token))["over"]:
        if not table["legal_moves"]:
            continue
        move = choose(table["view"], table["legal_moves"])
        try:
            call(f"{api}/moves", token, {"move": move, "version": table["version"]})
        except HTTPError as error:
            if error.code != STALE:
                raise
    print("I won." if table["seat"] in table["winners"] else "I lost.")


if __name__ == "__main__":
    if len(sys.argv) != 2 or "#invite=" not in sys.argv[1]:
        sys.exit(__doc__)
    try:
        play(sys.argv[1])
    except HTTPError as refusal:
        sys.exit(f"The server refused: {refusal.read().decode()}")
    except OSError as trouble:
        sys.exit(f"The server cannot be reached: {trouble}")
