"""A server's memory as games go by: each a bot against Aaron, watched by a new visitor."""

import argparse
import asyncio
import json

from websockets.asyncio.client import connect

from benchmarks.hosting import bench
from benchmarks.hosting.browser import Browser
from tests.tables.processes import ServerProcess

AT_ONCE = 2
READINGS = 8


async def watch_games(port: int, count: int) -> None:
    """Have games played to their ends, one after another."""
    for _ in range(count):
        browser = Browser()
        await browser.connect(port)
        created = await browser.request("/api/tables", {"seats": [{"bot": "random"}]})
        path = f"/tables/{json.loads(created)['id']}"
        async with connect(f"ws://127.0.0.1:{port}/web{path}/socket", proxy=None) as socket:
            while not json.loads(await socket.recv()).get("table", {}).get("result"):
                pass
        await browser.request(f"/api{path}/record")
        browser.close()


async def measure(server: ServerProcess, games: int) -> None:
    """Print the resident memory at even steps."""
    each = games // READINGS // AT_ONCE
    for reading in range(1, READINGS + 1):
        await asyncio.gather(*(watch_games(server.port, each) for _ in range(AT_ONCE)))
        megabytes = bench.largest_memory(server.process.pid)
        print(f"{reading * each * AT_ONCE} games: {megabytes:.0f} MB", flush=True)


def main() -> None:
    """Read the options, and run."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=bench.DATABASES, default="sqlite")
    parser.add_argument("--games", type=int, default=2400)
    options = parser.parse_args()
    bench.compile_everything()
    with bench.scratch(options.database) as place:
        with ServerProcess(place.log, place.database) as server:
            asyncio.run(measure(server, options.games))
        bench.require_clean(place.log)


if __name__ == "__main__":
    main()
