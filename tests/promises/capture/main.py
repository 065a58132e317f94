"""Runs with a release's package in place of today's, and writes that release's folder."""

import json
import random
import re
import sys
import tempfile
from pathlib import Path

import burgundy as package
from burgundy import Edition, Game, HeadStart, Options
from tests.promises import readings, surface
from tests.promises.capture.family import capture_family
from tests.promises.capture.hosted import capture_tables
from tests.promises.capture.pocket import capture_phone
from tests.promises.product import burgundy, send, serving

REFERENCE_PAGES = ("programming.md", "lab.md", "api.md", "bots.md")
"""Each release has some of them."""


def main(release, target):
    assert Path(package.__file__).is_relative_to(release)
    target.mkdir(parents=True)
    edition = own_edition()
    records = play_records(edition)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        records["terminal.txt"] = terminal_save(scratch)
        with serving(scratch / "games.db") as client:
            found = capture_tables(client, scratch / "games.db", target, edition, records)
            found["routes"] = surface.route_surface(send(client, "/openapi.json").json())
        found |= capture_family(scratch / "family.db", target, edition, records)
        burgundy("pocket", scratch / "site", folder=scratch)
        found |= capture_phone(scratch / "site", target)
    found |= {
        "python": surface.python_surface(documented_words(release).__contains__),
        "commands": surface.command_surface(),
        "constants": readings.read_constants(),
        "mistakes": readings.read_mistakes(),
        "refusals": one_refusal_of_each_code(records),
        "games": {name: readings.read_game(text) for name, text in records.items()},
    }
    files = {f"{name}.json": json_lines(value) for name, value in found.items()}
    for name, text in (files | records | {"edition.toml": edition.to_toml()}).items():
        (target / name).write_text(text, "utf-8")


def documented_words(release):
    """A member is public if the release's manual sets its name as code."""
    pages = (page for page in (release / "docs").iterdir() if page.name in REFERENCE_PAGES)
    manual = "".join(page.read_text("utf-8") for page in pages)
    code = " ".join(re.findall(r"(?<!`)`([^`\n]+)`", manual))
    return set(re.findall(r"\w+", code))


def own_edition():
    numbers = Edition.standard().to_dict()
    numbers["name"] = "我的盒子"
    numbers["triple_points"]["ship"] = 7
    return Edition.from_dict(numbers)


def play_records(edition):
    rich = HeadStart(workers=30, silver=12, points=3)
    games = {
        "solo.txt": Game(1, seed=7, options=Options(play_on=True)),
        "four-seats.txt": Game(4, seed=2**64 - 1, options=Options([rich] * 4)),
        "own-edition.txt": Game(2, seed=9, edition=edition),
    }
    chance = random.Random(1)
    for game in games.values():
        while not game.over:
            moves = game.legal_moves()
            useful = [move for move in moves if move.verb in ("build", "take", "use")]
            game.play(chance.choice(useful or moves))
    return {name: game.to_record() for name, game in games.items()}


def terminal_save(scratch):
    flags = ("--seat", "媽媽", "--bot", "random", "--seed", 5, "--save", "terminal.txt")
    burgundy("play", *flags, folder=scratch, typed="1\n" * 20)
    return (scratch / "terminal.txt").read_text("utf-8")


def one_refusal_of_each_code(records):
    name = "four-seats.txt"
    whole = Game.from_record(records[name])
    cases = {}
    for count in range(0, len(whole.moves), 5):
        game = whole.rewound(count)
        view = game.view(game.to_move)
        for move in sorted(set(whole.moves)):
            if (refusal := view.refusal(move)) and refusal.code not in cases:
                error = readings.describe_error(refusal)
                cases[refusal.code] = {"record": name, "after": count, "move": move, "error": error}
    return cases


def json_lines(value):
    """One line for each key, which keeps a file short and still easy to search."""
    lines = [json.dumps({key: part}, ensure_ascii=False)[1:-1] for key, part in value.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
