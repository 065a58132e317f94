"""The product as its users reach it. This must work for every release, so it knows no inside."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx

PATIENCE = 300
COOKIE = "burgundy_visitor"
AT_A_MOMENT = """
import datetime, runpy, sys, time_machine
time_machine.travel(datetime.datetime.fromisoformat(sys.argv.pop(1))).start()
runpy.run_module("burgundy", run_name="__main__")
"""


def burgundy(*arguments, folder, typed=""):
    """Run a command that must succeed, with a folder as its home."""
    done = subprocess.run(
        [sys.executable, "-m", "burgundy", *map(str, arguments), "--lang", "en"],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        env=os.environ | {"XDG_DATA_HOME": str(folder), "PYTHONUTF8": "1"},
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@contextmanager
def serving(database, moment=None):
    """Lend a client of `burgundy serve`, whose clock starts at an ISO `moment`, or else now."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    program = ["-c", AT_A_MOMENT, moment] if moment else ["-m", "burgundy"]
    command = [sys.executable, *program, "serve", "--port", str(port)]
    url = f"http://127.0.0.1:{port}"
    with (
        subprocess.Popen([*command, "--database", str(database)]) as server,
        httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as client,
    ):
        try:
            deadline = time.monotonic() + PATIENCE
            while not _is_healthy(client):
                assert server.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.1)
            yield client
        finally:
            server.kill()


def send(client, path, body=None, *, token=None, cookie=None, headers=None):
    """POST a body, as JSON unless it is text, or else GET. No cookie is remembered."""
    client.cookies.clear()
    headers = dict(headers or {})
    if token:
        headers["Authorization"] = f"Bearer {token}"
    if cookie:
        headers["Cookie"] = f"{COOKIE}={cookie}"
    if body is None:
        return client.get(path, headers=headers)
    if isinstance(body, str):
        return client.post(path, headers=headers, content=body)
    return client.post(path, headers=headers, json=body)


def lists(client, cookie):
    """The pages that list a visitor's games."""
    return "".join(send(client, page, cookie=cookie).text for page in ("/", "/games"))


def new_cookie(client):
    return send(client, "/").cookies[COOKIE]


def asker(client, cookie):
    """One browser: `ask(path, body)` must succeed, and gives the answer's text."""

    def ask(path, body=None):
        response = send(client, path, body, cookie=cookie)
        assert response.is_success, f"{path}: {response.text}"
        return response.text

    return ask


def _is_healthy(client):
    with suppress(httpx.TransportError):
        return client.get("/healthz").is_success
    return False
