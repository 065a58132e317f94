"""Kill a server at random under load, and look for every move that it had answered.

Each table has one person and up to three bots. A person remembers the last answer, and the
one move that may have been on its way. After each restart the table must begin with that
answer, and the move, sent again, must count once whether or not it had arrived.
"""

import argparse
import random
import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any

import httpx
from sqlalchemy import select

from benchmarks.hosting import bench
from burgundy.server.host import open_service
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.location import locate
from burgundy.tables.storage.schema import tables
from tests.tables.processes import ServerProcess
from tests.web.helpers import Player, create_table, eventually

PEOPLE = 8
LONGEST_LIFE = 0.5
_WAIT = 0.1


class Person:
    """Plays one game after another, and checks each answer against the one before."""

    def __init__(self, client: httpx.Client, number: int, bot: str) -> None:
        self.counts: Counter[str] = Counter()
        self._client = client
        self._chance = random.Random(number)
        self._seats = [{"name": "Red"}, *[{"bot": bot}] * (number % 4)]
        self._player: Player | None = None
        self._known: dict[str, Any] = {}
        self._unanswered: str | None = None
        self._mine: list[str] = []
        self.games: dict[str, list[str]] = {}

    def play_until_killed(self) -> None:
        """Move as fast as the server answers."""
        with suppress(httpx.TransportError):
            while True:
                self.step()

    def step(self) -> None:
        """Make one request."""
        if self._player is None:
            self._player = create_table(self._client, *self._seats)[0]
            self._known = {"moves": [], "legal_moves": [], "over": False}
            self._mine = self.games[self._player.id] = []
        elif self._unanswered:
            self._send_again(self._player)
        elif self._known["over"]:
            self._player = None
        elif self._known["legal_moves"]:
            self._unanswered = self._chance.choice(self._known["legal_moves"])
            self._accept(self._send(self._player))
            self._count_move("answered moves")
        else:
            self._accept(self._player.get("/wait", timeout=_WAIT))

    def settle(self) -> None:
        """Finish the move on its way, and wait for the bots, which nothing here prompts."""
        if self._unanswered:
            self.step()
        if player := self._player:
            eventually(lambda: (state := player.look())["legal_moves"] or state["over"])
            self._accept(player.get())

    def _send(self, player: Player) -> httpx.Response:
        return player.post("/moves", move=self._unanswered, version=self._known["version"])

    def _send_again(self, player: Player) -> None:
        answer = self._send(player)
        had_arrived = answer.status_code == HTTPStatus.CONFLICT
        place = len(self._known["moves"])
        self._accept(player.get() if had_arrived else answer)
        assert self._known["moves"][place] == self._unanswered, "another move took its place"
        self._count_move("unanswered, stored" if had_arrived else "unanswered, played when resent")

    def _count_move(self, kind: str) -> None:
        assert self._unanswered
        self._mine.append(self._unanswered)
        self._unanswered = None
        self.counts[kind] += 1

    def _accept(self, answer: httpx.Response) -> None:
        state, before = answer.raise_for_status().json(), self._known["moves"]
        assert state["moves"][: len(before)] == before, "an answered move was lost"
        assert state["version"] == len(state["moves"]), "a move was counted but not kept"
        assert not state["marks"], "a bot failed"
        self._known = state


def kill_repeatedly(database: str, log: Path, kills: int, workers: int, bot: str) -> Counter[str]:
    """Run the trial, and count what happened. Anything lost or repeated raises."""
    chance, counts = random.Random(kills), Counter[str]()
    server = ServerProcess(log, database, "--workers", str(workers))
    with server, server.client() as client, ThreadPoolExecutor(PEOPLE) as pool:
        people = [Person(client, number, bot) for number in range(PEOPLE)]
        waiting_bots: set[tuple[str, int]] = set()
        for _ in range(kills):
            goal = _moves_made(people) + PEOPLE
            playing = [pool.submit(person.play_until_killed) for person in people]
            try:
                eventually(lambda: _moves_made(people) >= goal or _any_done(playing))  # noqa: B023
                time.sleep(chance.uniform(0, LONGEST_LIFE))
            finally:
                server.kill()
            for future in playing:
                future.result()
            waiting_bots |= _waiting_bots(database)
            server.start()
            counts["kills"] += 1
        for person in people:
            person.settle()
            counts += person.counts
        assert not _waiting_bots(database), "a bot's turn was not resumed"
    counts["bots' turns cut off and resumed"] = len(waiting_bots)
    counts["games"] = _check_stored_games(database, people)
    bench.require_clean(log)
    return counts


def _moves_made(people: list[Person]) -> int:
    return sum(person.counts["answered moves"] for person in people)


def _any_done(futures: list[Future[None]]) -> bool:
    return any(future.done() for future in futures)


def _waiting_bots(database: str) -> set[tuple[str, int]]:
    due = select(tables.c.id, tables.c.version).where(tables.c.bot_due_at.is_not(None))
    with closing(Database(locate(database))) as stored, stored.reading() as connection:
        return {(row.id, row.version) for row in connection.execute(due)}


def _check_stored_games(database: str, people: list[Person]) -> int:
    """Replay every game from disk: its first seat must have made just the person's moves."""
    games = {table_id: moves for person in people for table_id, moves in person.games.items()}
    with closing(open_service(database)) as service:
        for table_id, sent in games.items():
            progress = service.store.load(table_id).match.playthrough
            made = zip(progress.moves, progress.movers, strict=True)
            assert [move for move, seat in made if seat == 0] == sent, "a move was lost or repeated"
    return len(games)


def main() -> None:
    """Read the options, and run."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=bench.DATABASES, default="sqlite")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--bot", default="easy")
    options = parser.parse_args()
    bench.compile_everything()
    with bench.scratch(options.database) as place:
        counts = kill_repeatedly(
            place.database, place.log, options.kills, options.workers, options.bot
        )
    print(f"{options.database}, {options.workers} worker(s): nothing lost, nothing repeated")
    for name, count in counts.items():
        print(f"{name}: {count}")


if __name__ == "__main__":
    main()
