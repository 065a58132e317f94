"""What the server's benchmarks share: a scratch database, and figures about processes."""

import random
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from burgundy.ai import warm_up as ai
from burgundy.game import warm_up as engine
from burgundy.game.game import Game
from tests.tables.postgres import throw_away_postgres

DATABASES = ("sqlite", "postgresql")
MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Scratch:
    """An empty database, and a file for its server's log."""

    database: str
    log: Path


@contextmanager
def scratch(kind: str) -> Iterator[Scratch]:
    """A database that syncs to disk like a real one, and is deleted afterwards."""
    with tempfile.TemporaryDirectory(prefix="burgundy-bench-") as name:
        log = Path(name) / "server.log"
        if kind == "sqlite":
            yield Scratch(str(Path(name) / "games.db"), log)
        else:
            with throw_away_postgres(durable=True) as postgres:
                yield Scratch(postgres.new_database(), log)


def random_moves(game: Game, chance: random.Random, turns: int) -> list[str]:
    """Whole turns of random play from a position, fewer if the game ends."""
    game, moves = game.copy(), []
    while not game.over and moves.count("end") < turns:
        moves.append(chance.choice(game.legal_moves()))
        game.play(moves[-1])
    return moves


def percentile(values: Sequence[float], share: float) -> float:
    """The value below which this share of the values lies."""
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def family(pid: int) -> list[psutil.Process]:
    """A server and its workers."""
    parent = psutil.Process(pid)
    return [parent, *parent.children()]


def cpu_seconds(pid: int) -> float:
    """The processor time of a server and its workers so far."""
    return sum(sum(process.cpu_times()[:2]) for process in family(pid))


def largest_memory(pid: int) -> float:
    """The resident megabytes of a server's largest process."""
    return max(process.memory_info().rss for process in family(pid)) / MEGABYTE


def compile_everything() -> None:
    """Fill the compiler's cache, so that no server compiles while it is timed."""
    engine.warm_up()
    ai.warm_up()


def require_clean(log: Path) -> None:
    """Fail if a server has logged an error."""
    text = log.read_text(errors="replace")
    if " ERROR " in text or "Traceback" in text:
        raise RuntimeError(f"The server logged an error:\n{text}")
