"""`burgundy serve` in processes of its own, for tests and benchmarks."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx

from tests.web.helpers import PATIENCE, eventually


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class ServerProcess:
    """A server and its workers, which can be killed and started again on the same port."""

    def __init__(self, log: Path, database: str | Path, *options: str) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = log
        self._options = ["--port", str(self.port), "--database", str(database), *options]

    def __enter__(self) -> "ServerProcess":
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        self.kill()
        if error:
            error.add_note(
                f"The server's log ends:\n{self.log.read_text(errors='replace')[-3000:]}"
            )

    def start(self) -> None:
        """Start, and wait until games can be played."""
        command = [sys.executable, "-m", "burgundy", "serve", "--lang", "en", *self._options]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, process_group=0)
        eventually(self._is_healthy)

    def kill(self) -> None:
        """Send `kill -9` to the server and all of its workers."""
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            eventually(self._has_let_go)

    def client(self) -> httpx.Client:
        return httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)

    def _is_healthy(self) -> bool:
        assert self.process.poll() is None, self.log.read_text(errors="replace")
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", self.port)):
                return False
        with suppress(httpx.TransportError), self.client() as client:
            return client.get("/healthz").is_success
        return False

    def _has_let_go(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) != 0
