"""Files of puzzles, a line of JSON to each, and the one that is shipped."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from functools import cache
from pathlib import Path

from burgundy.puzzles.puzzle import Puzzle

SHIPPED = Path(__file__).with_name("shipped.jsonl")


def to_text(puzzles: Iterable[Puzzle]) -> str:
    return "".join(json.dumps(asdict(puzzle), separators=(",", ":")) + "\n" for puzzle in puzzles)


def read_puzzles(file: Path) -> list[Puzzle]:
    lines = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    return [Puzzle(**{**fields, "themes": tuple(fields["themes"])}) for fields in lines]


@cache
def shipped() -> dict[str, Puzzle]:
    """By id, in the file's order."""
    return {puzzle.id: puzzle for puzzle in read_puzzles(SHIPPED)}
