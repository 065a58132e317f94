"""The home page and a move, with 100 stored games and with 100,000.

Both servers run at once and are asked in turns, so that noise hits them alike. The visitor who
is timed owns half of the small database's games, and a tenth of the large one's.
"""

import argparse
import asyncio
import json
import random
import statistics
import time
from contextlib import ExitStack, closing

from benchmarks.hosting import bench
from benchmarks.hosting.browser import Browser
from burgundy.server.host import open_service
from burgundy.tables.keys import new_table_id
from burgundy.tables.live.opening import open_table
from burgundy.tables.storage.rows import TableRows
from burgundy.tables.table import SeatPlan
from tests.tables.processes import ServerProcess

FEW = 100
OWN_AMONG_FEW = 50
OWN_SHARE = 0.1
OWN_RUNNING = 5
GAMES_PER_OTHER_VISITOR = 20
BATCH = 5_000
WARM_UP = 20


def fill(database: str, count: int, visitor: str) -> str:
    """Store copies of one whole game. Give the id of one of the visitor's running games."""
    with closing(open_service(database)) as service:
        running = [
            open_table(service, visitor, [SeatPlan("Ann")]).table for _ in range(OWN_RUNNING)
        ]
        model = open_table(service, "model", [SeatPlan("Ann"), SeatPlan("Ben")]).table
        moves = bench.random_moves(model.match.game, random.Random(0), turns=60)
        model = service.store.change(model.id, lambda now: now.played(moves))
        rows = TableRows.of(model)
        copies = count - OWN_RUNNING - 1
        own = max(OWN_AMONG_FEW, int(count * OWN_SHARE)) - OWN_RUNNING
        owners = [visitor] * own
        owners += [f"other {number // GAMES_PER_OTHER_VISITOR}" for number in range(copies - own)]
        random.Random(0).shuffle(owners)
        for first in range(0, copies, BATCH):
            service.store.add_rows([_copy(rows, owner) for owner in owners[first : first + BATCH]])
        with service.database.reading() as connection:
            if not service.database.file:  # As autovacuum would have, long before.
                connection.exec_driver_sql("ANALYZE")
    return running[0].id


def _copy(rows: TableRows, owner: str) -> TableRows:
    table_id = new_table_id()
    table = {**rows.table, "id": table_id, "creator_id": owner}
    seats = [{**seat, "table_id": table_id, "visitor_id": owner} for seat in rows.seats]
    return TableRows(table, seats, frozenset([owner]))


async def sample(browser: Browser, table_id: str) -> tuple[float, float]:
    """Time the home page, and a move that is then undone."""
    path = f"/web/tables/{table_id}"
    state = json.loads(await browser.request(path))
    move = {"move": state["table"]["choices"][0]["move"], "version": state["version"]}
    start = time.perf_counter()
    await browser.request("/")
    middle = time.perf_counter()
    await browser.request(f"{path}/moves", move)
    end = time.perf_counter()
    await browser.request(f"{path}/undo", {"version": state["version"] + 1})
    return middle - start, end - middle


async def compare(sites: dict[int, tuple[Browser, int, str]], samples: int) -> None:
    """Print the medians at each size, and their ratio."""
    times: dict[int, list[tuple[float, float]]] = {count: [] for count in sites}
    for browser, port, _ in sites.values():
        await browser.connect(port)
    for _ in range(WARM_UP + samples):
        for count, (browser, _, table_id) in sites.items():
            times[count].append(await sample(browser, table_id))
    for column, name in enumerate(("home page", "move")):
        few, many = (
            1000 * statistics.median(row[column] for row in rows[WARM_UP:])
            for rows in times.values()
        )
        print(f"{name}: {few:.2f} ms, then {many:.2f} ms: {many / few:.2f} times (n = {samples})")


def main() -> None:
    """Read the options, and run."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=bench.DATABASES, default="sqlite")
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--samples", type=int, default=300)
    options = parser.parse_args()
    bench.compile_everything()
    sites = {}
    with ExitStack() as stack:
        for count in (FEW, options.games):
            place, browser = stack.enter_context(bench.scratch(options.database)), Browser()
            table_id = fill(place.database, count, browser.visitor)
            server = stack.enter_context(ServerProcess(place.log, place.database))
            sites[count] = (browser, server.port, table_id)
        print(f"{options.database}: medians with {FEW} games, then with {options.games}")
        asyncio.run(compare(sites, options.samples))


if __name__ == "__main__":
    main()
