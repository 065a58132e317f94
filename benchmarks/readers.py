"""Shows that ten times any text costs the readers about ten times the time.

Each kind of run is put in each place of a record, an edition, a name, a seed and a move, at two
lengths. It fails if any grows much faster than its text.
"""

import statistics
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from burgundy import BurgundyError, Edition, Game
from burgundy.game.move import normal_notation
from burgundy.game.plain_text import player_name
from burgundy.game.record.reader import parse_record
from burgundy.game.seeds import parse_seed

ROUNDS = 5
GROWTH = 10
# Quadratic time would give 100.
HIGHEST_RATIO = 25
# Ten times this still fits in an edition file.
SHORT_RUN_BYTES = 6000

RUNS = [
    *(text.encode() for text in " \r\n\"'\\#,=>`[{9a「“　\u200bﷺΣ"),
    *(text.encode() for text in ("a.", "a ", "\u0301\u0316", " bot", "end,", "x\n", "[[a]]\n")),
    b"mark a\n",
    b"seat 0 a\n",
    b"burgundy record 1\n",
    b"\xe9",
    b"\xe9\n",
    "寶貝".encode("cp950"),
]
EDITION = Edition.standard().to_toml()
SAVED = Game(1, 7).to_record()


class Reader(NamedTuple):
    read: Callable[[bytes], object]
    places: list[str]
    """Texts in which `@` stands for the run."""


def of_text(read: Callable[[str], object]) -> Callable[[bytes], object]:
    return lambda content: read(content.decode(errors="replace"))


READERS = {
    "records": Reader(
        parse_record,
        [
            "players 1\nseed 7\n@x",
            "players 1\nseed 7\nplay castle2, @x",
            "seed 7\nseat 0: @x",
            "players 1\nseed 7\nmark: @x",
            f"@x\n{SAVED}",
            f"{SAVED}@x",
            "players 1\nseed 7\nbegin edition\n@x\nend of edition",
        ],
    ),
    "editions": Reader(
        Edition.from_toml,
        [
            f"{EDITION}@x",
            EDITION.replace('"standard-1"', "@x"),
            EDITION.replace("mine = 4", "mine = @x"),
        ],
    ),
    "names": Reader(of_text(player_name), ["@x"]),
    "seeds": Reader(of_text(parse_seed), ["@x"]),
    "moves": Reader(of_text(normal_notation), ["play @x"]),
}


class Case(NamedTuple):
    ratio: float
    seconds: float
    name: str


def seconds_to_read(reader: Reader, content: bytes) -> float:
    start = time.process_time()
    with suppress(BurgundyError):
        reader.read(content)
    return time.process_time() - start


def measure(reader: Reader, place: str, run: bytes) -> Case:
    count = SHORT_RUN_BYTES // len(run)
    short, long = (place.encode().replace(b"@", run * count * times) for times in (1, GROWTH))
    rounds = [
        (seconds_to_read(reader, short), seconds_to_read(reader, long)) for _ in range(ROUNDS)
    ]
    short_time, long_time = map(statistics.median, zip(*rounds, strict=True))
    before = place.partition("@")[0][-16:]
    return Case(long_time / short_time, long_time, f"{run!r} after {before!r}")


def main() -> int:
    parse_record(SAVED)
    print("| reader | cases | median ratio | highest ratio | slowest long case |")
    print("|---|---|---|---|---|")
    too_steep = []
    for name, reader in READERS.items():
        cases = [measure(reader, place, run) for place in reader.places for run in RUNS]
        ratios = [case.ratio for case in cases]
        slowest = max(case.seconds for case in cases)
        print(
            f"| {name} | {len(cases)} | {statistics.median(ratios):.1f} | {max(ratios):.1f} "
            f"| {slowest * 1000:.1f} ms |"
        )
        too_steep += [f"{name}: {case}" for case in cases if case.ratio > HIGHEST_RATIO]
    print(*too_steep, sep="\n")
    return 1 if too_steep else 0


if __name__ == "__main__":
    sys.exit(main())
