"""A throw-away PostgreSQL on this machine, for tests and benchmarks."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg

from tests.tables.processes import free_port
from tests.web.helpers import PATIENCE, eventually

_REPOSITORY = Path(__file__).parents[2]
# The same places as in scripts/install-postgres.sh.
_USUAL_PLACES = (
    "usr/lib/postgresql/*/bin/initdb",
    "usr/pgsql-*/bin/initdb",
    "opt/homebrew/opt/postgresql*/bin/initdb",
    "usr/local/opt/postgresql*/bin/initdb",
)
_UNPRIVILEGED_USER = "nobody"


def find_programs() -> Path:
    """The folder of initdb and postgres."""
    candidates = [
        *map(Path, filter(None, [shutil.which("initdb")])),
        *_REPOSITORY.glob(".venv/postgresql/bin/initdb"),
        *(found for place in _USUAL_PLACES for found in Path("/").glob(place)),
    ]
    if not candidates:
        raise RuntimeError("PostgreSQL is not installed: run scripts/install-postgres.sh")
    return candidates[0].resolve().parent


class Postgres:
    """One cluster, which can be stopped and started again on the same port."""

    def __init__(self, folder: Path, durable: bool) -> None:
        self.password = secrets.token_hex(8)
        self._folder = folder
        self._durable = durable
        self._programs = find_programs()
        self._port = free_port()
        self._as_owner: dict[str, Any] = {"cwd": folder}
        (folder / "password").write_text(self.password)
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            self._as_owner["user"] = _UNPRIVILEGED_USER
            for path in (folder, folder / "password"):
                shutil.chown(path, _UNPRIVILEGED_USER)
        # With no locale its encoding is SQL_ASCII, the harder case, and usual in containers.
        options = ["--no-sync", "--locale=C", "-A", "md5", "--pwfile=password"]
        command = [self._programs / "initdb", "-D", "data", "-U", "burgundy", *options]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._as_owner)

    def url(self) -> str:
        return f"postgresql://burgundy:{self.password}@127.0.0.1:{self._port}/postgres"

    def new_database(self) -> str:
        """Give the URL of an empty database. It is a schema, which is far quicker to make."""
        name = f"games_{secrets.token_hex(4)}"
        run_sql(self.url(), f"CREATE SCHEMA {name}")
        return f"{self.url()}?options=-csearch_path%3D{name}"

    def start(self) -> None:
        settings = {
            "port": self._port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "fsync": "on" if self._durable else "off",
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        command = [self._programs / "postgres", "-D", "data", *options]
        with (self._folder / "log").open("ab") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **self._as_owner)
        eventually(self._answers)

    def stop(self) -> None:
        self.process.send_signal(signal.SIGINT)
        self.process.wait(PATIENCE)

    def _answers(self) -> bool:
        assert self.process.poll() is None, (self._folder / "log").read_text()
        try:
            return bool(run_sql(self.url(), "SELECT 1"))
        except psycopg.OperationalError:
            return False


def run_sql(url: str, statement: str) -> list[Any]:
    """Run one statement, and give its rows."""
    with psycopg.connect(url, autocommit=True, client_encoding="utf8") as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else []


@contextmanager
def throw_away_postgres(*, durable: bool = False) -> Iterator[Postgres]:
    """A running cluster that leaves nothing behind. `durable` makes it sync like a real one."""
    with tempfile.TemporaryDirectory(prefix="burgundy-postgres-") as folder:
        postgres = Postgres(Path(folder), durable)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop()
