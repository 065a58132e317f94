"""Many tables in play: the time from a move to its arrival at the table's other sockets.

Each table has three seats and three sockets. At a quarter of them one seat is a bot, and a
spectator has the third socket. Games begin at a random turn, and people move at random.

With `--beside`, a release's own copy of this benchmark takes turns with it.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import statistics
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.hosting import bench
from benchmarks.hosting.browser import Browser
from burgundy.server.host import open_service
from burgundy.tables.live.opening import open_table
from burgundy.tables.live.seating import join
from burgundy.tables.service import TableService
from burgundy.tables.table import SeatPlan
from tests.tables.processes import ServerProcess

SEATS = 3
TURNS_IN_A_GAME = 30 * SEATS
BOT_EVERY = 4
WARM_UP_SECONDS = 5
PATIENCE = 30
_VERSION = re.compile(rb'"version":(\d+)')
_CPU_A_MOVE = re.compile(r"server: ([\d.]+) ms of CPU a move")
_MOVES_A_SECOND = re.compile(r"\((\d+) a second\)")
_KEPT_UP = 0.97
_THIS_CHECKOUT = Path(__file__).resolve().parents[2]
_HAS_CHOICES = b'"choices":[{'


@dataclass
class Tally:
    """What happened from `start` to `end`, which are readings of the performance counter."""

    start: float = float("inf")
    end: float = float("inf")
    moves: int = 0
    updates: list[float] = field(default_factory=list)
    redraws: list[float] = field(default_factory=list)


class PlayedTable:
    """One table and its three browsers."""

    def __init__(
        self, service: TableService, number: int, bot: str, seconds: int, tally: Tally
    ) -> None:
        self.browsers = [Browser() for _ in range(SEATS)]
        self._tally = tally
        self._chance = random.Random(number)
        self._unseen: list[list[tuple[int, float]]] = [[] for _ in self.browsers]
        self._turn: tuple[int, dict[str, Any]] | None = None
        self._answered = -1
        self._has_turn = asyncio.Event()
        self._sockets: list[ClientConnection] = []
        self.id = self._lay(service, bot if number % BOT_EVERY == 0 else None, seconds)

    def _lay(self, service: TableService, bot: str | None, seconds: int) -> str:
        plans = [SeatPlan("Host"), SeatPlan(open=True), SeatPlan(bot=bot, open=not bot)]
        table = open_table(service, self.browsers[0].visitor, plans).table
        for guest in self.browsers[1 : 2 if bot else SEATS]:
            join(service, table.id, guest.visitor, table.invite, "Guest")
        # A turn takes three moves or more, so this many are left when the run ends.
        latest = max(1, TURNS_IN_A_GAME - (seconds + WARM_UP_SECONDS) // 2 - SEATS)
        moves = bench.random_moves(table.match.game, self._chance, self._chance.randrange(latest))
        service.store.change(table.id, lambda now: now.played(moves))
        return table.id

    async def connect(self, port: int) -> None:
        """Open every browser's connection and socket."""
        url = f"ws://127.0.0.1:{port}/web/tables/{self.id}/socket"
        for browser in self.browsers:
            await browser.connect(port)
            options = {"proxy": None, "ping_interval": None, "open_timeout": PATIENCE}
            cookie = {"Cookie": browser.cookie}
            self._sockets.append(await connect(url, additional_headers=cookie, **options))

    async def listen(self, number: int) -> None:
        """Time one socket's updates. A dropped socket ends the run."""
        unseen = self._unseen[number]
        while True:
            message = await self._sockets[number].recv(decode=False)
            now = time.perf_counter()
            if not (found := _VERSION.search(message, 0, 100)):
                continue
            is_redraw = message.startswith(b'{"type":"state"')
            while unseen and unseen[0][0] <= int(found[1]):
                _, sent = unseen.pop(0)
                self._tally.updates.append(now - sent)
                if is_redraw:
                    self._tally.redraws.append(now - sent)
            self._notice(number, message, int(found[1]))

    async def play(self) -> None:
        """Make a move each second, whoever of the people is to move."""
        due = time.perf_counter() + self._chance.random()
        while due < self._tally.end:
            await asyncio.sleep(due - time.perf_counter())
            async with asyncio.timeout(PATIENCE):
                await self._has_turn.wait()
                await self._move()
            due += 1

    async def finish(self) -> None:
        """Wait until every move has reached every socket."""
        async with asyncio.timeout(PATIENCE):
            while any(self._unseen):
                await asyncio.sleep(0.05)

    async def _move(self) -> None:
        assert self._turn
        mover, state = self._turn
        self._has_turn.clear()
        self._answered = state["version"]
        moves = [choice["move"] for choice in state["table"]["choices"]]
        body = {
            "move": self._chance.choice(moves),
            "version": state["version"],
            "log_from": state["settled_events"],
        }
        sent = time.perf_counter()
        if self._tally.start <= sent < self._tally.end:
            self._tally.moves += 1
            for other in set(range(SEATS)) - {mover}:
                self._unseen[other].append((state["version"] + 1, sent))
        answer = await self.browsers[mover].request(f"/web/tables/{self.id}/moves", body)
        self._notice(mover, answer, state["version"] + 1)

    def _notice(self, number: int, message: bytes, version: int) -> None:
        if version > self._answered and not self._has_turn.is_set() and _HAS_CHOICES in message:
            self._turn = (number, json.loads(message))
            self._has_turn.set()


async def measure(
    server: ServerProcess, tables: list[PlayedTable], tally: Tally, seconds: int
) -> None:
    """Run the load and print its figures. Any refusal, time-out or dropped socket raises."""
    pid = server.process.pid
    async with asyncio.TaskGroup() as group:
        listening = []
        for table in tables:
            await table.connect(server.port)
            listening += [group.create_task(table.listen(number)) for number in range(SEATS)]
        gc.freeze()
        tally.start = time.perf_counter() + WARM_UP_SECONDS
        tally.end = tally.start + seconds
        playing = [group.create_task(table.play()) for table in tables]
        await asyncio.sleep(WARM_UP_SECONDS)
        cpu_before, memory = bench.cpu_seconds(pid), 0.0
        psutil.cpu_percent()
        while not all(task.done() for task in playing):
            memory = max(memory, bench.largest_memory(pid))
            await asyncio.wait(playing, timeout=1)
        cpu, machine = bench.cpu_seconds(pid) - cpu_before, psutil.cpu_percent()
        for table in tables:
            await table.finish()
        for task in listening:
            task.cancel()
    print(f"{len(tables)} tables, {len(listening)} sockets, {seconds} s, no errors")
    print(f"people's moves: {tally.moves} ({tally.moves / seconds:.0f} a second)")
    _print_times("move to update", tally.updates)
    _print_times("  of those, whole redraws", tally.redraws)
    print(f"server: {1000 * cpu / tally.moves:.2f} ms of CPU a move, bots included")
    print(f"largest worker: {memory:.0f} MB; whole machine: {machine:.0f}% busy")


def _print_times(label: str, times: list[float]) -> None:
    shares = {"median": 0.5, "95th": 0.95, "99th": 0.99, "worst": 1}
    figures = (f"{name} {1000 * bench.percentile(times, at):.1f}" for name, at in shares.items())
    print(f"{label}, ms: {', '.join(figures)} (n = {len(times)})")


def compare(release: Path, options: argparse.Namespace) -> None:
    """Print the ratio of the CPU that a move costs here to that in a release, pair by pair."""
    settings = ("database", "workers", "tables", "seconds", "bot")
    flags = [f"--{name}={value}" for name in settings if (value := getattr(options, name))]
    ratios = []
    for pair in range(options.pairs):
        # Each goes first in turn, in case the machine warms up or calms down.
        order = (release, _THIS_CHECKOUT) if pair % 2 else (_THIS_CHECKOUT, release)
        cpu = {checkout: _cpu_a_move(checkout, flags, options.tables) for checkout in order}
        ratios.append(cpu[_THIS_CHECKOUT] / cpu[release])
    print(
        f"CPU a move, as a ratio to {release.name}: median {statistics.median(ratios):.2f}, "
        f"from {min(ratios):.2f} to {max(ratios):.2f} (n = {len(ratios)})"
    )


def _cpu_a_move(checkout: Path, flags: list[str], tables: int) -> float:
    command = [sys.executable, "-m", "benchmarks.hosting.load", *flags]
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
    figures = subprocess.check_output(command, cwd=checkout, env=environment, text=True)
    print(f"{checkout.name}: {figures}", flush=True)
    # A server that falls behind makes its late moves outside the count, and seems dearer.
    (rate,) = _MOVES_A_SECOND.findall(figures)
    if int(rate) < _KEPT_UP * tables:
        sys.exit(f"{checkout.name} fell behind. Use a quiet machine, or fewer tables.")
    (milliseconds,) = _CPU_A_MOVE.findall(figures)
    return float(milliseconds)


def main() -> None:
    """Read the options, and run."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=bench.DATABASES, default="sqlite")
    parser.add_argument("--workers", type=int, help="default: 1 on SQLite, 2 on PostgreSQL")
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60, choices=range(1, 151), metavar="1..150")
    parser.add_argument("--bot", default="hard")
    parser.add_argument("--beside", type=Path, metavar="FOLDER", help="a release's files")
    parser.add_argument("--pairs", type=int, default=3, help="of runs, beside a release")
    options = parser.parse_args()
    if options.beside:
        compare(options.beside.resolve(), options)
    else:
        run(options)


def run(options: argparse.Namespace) -> None:
    """Lay the tables, start a server, and measure it."""
    workers = options.workers or (1 if options.database == "sqlite" else 2)
    tally = Tally()
    with bench.scratch(options.database) as place:
        with closing(open_service(place.database)) as service:
            service.bot_turns.stop()
            tables = [
                PlayedTable(service, number, options.bot, options.seconds, tally)
                for number in range(options.tables)
            ]
        bench.compile_everything()
        with ServerProcess(place.log, place.database, "--workers", str(workers)) as server:
            print(f"{options.database}, {workers} worker(s), bot {options.bot}")
            uvloop.run(measure(server, tables, tally, options.seconds))
        bench.require_clean(place.log)


if __name__ == "__main__":
    main()
