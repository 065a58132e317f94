"""Six players' past year as a file of games, in format 2, which every later release must read."""

import hashlib
import json
import random
import time
from dataclasses import asdict
from datetime import date, timedelta
from itertools import islice

from burgundy import Game, make_bot
from burgundy.game.difficulties import DIFFICULTIES
from burgundy.match.journey.stages import STAGES
from burgundy.puzzles.collection import shipped
from tests.pocket.sites import BUILDS

NAMES = ("媽媽", "爸爸", "小明", "小美", "阿公", "阿嬤")
GAMES = 3000
IN_PLAY = 20
PAD_GAMES = 50
DAYS = 365
DUE_TURNS = 150
PUZZLES_TRIED = 200
STAGES_WON = 8
GROUP_SHARE = 0.2
REVIEWED_SHARE = 0.1
DAY_SECONDS = 24 * 60 * 60
GAME_SECONDS = 900
SEED_BYTES = 8
MOVES_OF_A_BEGUN_GAME = 20
REVIEW = {"seat": 0, "turns": 30, "points_lost": 9.5, "habits": {"building": 6.0, "taking": 3.5}}
IDS = {name: f"household-{number:06}" for number, name in enumerate(NAMES)}
BUSIEST = NAMES[0]
"""The current player, who has every daily deal and all the due turns."""


def household_file() -> str:
    """Its streak ends yesterday, so it is made anew each day."""
    file = BUILDS / "household.txt"
    if not file.exists() or date.fromtimestamp(file.stat().st_mtime) != date.today():
        BUILDS.mkdir(exist_ok=True)
        file.write_text(json.dumps(_household(), ensure_ascii=False), "utf-8")
    return file.read_text("utf-8")


def _household() -> dict:
    chance = random.Random(1)
    dailies = list(_daily_games())
    casual = [_casual_game(seed, chance) for seed in range(GAMES - len(dailies))]
    return {
        "burgundy_games": 2,
        "settings": {"difficulty": "printed"},
        "players": [
            {"id": IDS[name], "name": name, "shield": "shield-tower", "current": name == BUSIEST}
            for name in NAMES
        ],
        "first_tries": [
            {
                "player_id": game["players"][0],
                "day": game["daily_date"],
                "created_at": game["created_at"],
            }
            for game in dailies
        ],
        "progress": [*_stars(), *_puzzles(), *islice(_due_turns(), DUE_TURNS)],
        "games": dailies + casual,
        "pad_games": [_pad_game(number) for number in range(PAD_GAMES)],
    }


def _daily_games():
    """The others take turns to play each day's deal too."""
    for days_ago in range(1, DAYS + 1):
        day = date.today() - timedelta(days=days_ago)
        digest = hashlib.sha256(f"burgundy daily {day}".encode()).digest()
        for later, name in enumerate((BUSIEST, NAMES[1 + days_ago % len(NAMES[1:])])):
            game = _played_out(Game(1, int.from_bytes(digest[:SEED_BYTES])), later)
            carried = _carried(game, [name], _ago(days_ago) + later, "chosen-seed", f"daily {day}")
            yield carried | {"kind": "daily", "daily_date": day.isoformat()}


def _casual_game(seed: int, chance: random.Random) -> dict:
    if chance.random() < GROUP_SHARE:
        names = chance.sample(NAMES, chance.choice((2, 3, 4)))
        game = Game(len(names), seed)
    else:
        names = [chance.choice((BUSIEST, chance.choice(NAMES)))]
        game = Game(1, seed, options=chance.choice(list(DIFFICULTIES.values())))
    game = _played_out(game, seed)
    if seed < IN_PLAY:
        return _carried(game.rewound(MOVES_OF_A_BEGUN_GAME), names, _ago(1 + seed))
    reviews = [REVIEW] if chance.random() < REVIEWED_SHARE else []
    return _carried(game, names, _ago(chance.uniform(1, DAYS))) | {"reviews": reviews}


def _carried(game: Game, names: list[str], begun: float, *marks: str) -> dict:
    lines = [f'seat {seat}: "{name}"' for seat, name in enumerate(names)]
    lines += [f"mark: {mark}" for mark in marks]
    return {
        "kind": "game",
        "record": game.to_record().replace("edition:", "\n".join([*lines, "edition:"]), 1),
        "seats": ["me"] * len(names),
        "players": [IDS[name] for name in names],
        "created_at": begun,
        "updated_at": begun + GAME_SECONDS,
        "hints_allowed": len(names) == 1,
    }


def _pad_game(number: int) -> dict:
    game = _played_out(Game(2, number), number)
    columns = [
        {"name": name, "player_id": IDS[name], "storage": 0}
        | {"score": asdict(game.scores()[seat]), "won": seat in game.winners}
        for seat, name in enumerate(NAMES[: game.players])
    ]
    return {
        "id": f"score-pad-{number:06}",
        "updated_at": _ago(1 + number),
        "corrected_edition": None,
        "players": columns,
        "aaron": None,
        "difficulty": "printed",
        "round": "E",
    }


def _stars():
    for name in NAMES:
        for stage in STAGES[:STAGES_WON]:
            yield _progress(name, "stage-star", f"{stage.id}:0", {"ended_at": _ago(DAYS)})


def _puzzles():
    for number, puzzle_id in enumerate(islice(shipped(), PUZZLES_TRIED)):
        for sort in ("puzzle-first", "puzzle-best"):
            yield _progress(BUSIEST, sort, puzzle_id, {"solved": bool(number % 2)})


def _due_turns():
    """The second turn of each game, as a careless bot and a good one play it."""
    for seed in range(GAMES):
        game = Game(1, seed)
        _play_turn(game, "medium")
        position = game.view(0).to_position()
        played, better = (_play_turn(game.copy(), level) for level in ("random", "medium"))
        if played != better:
            turn = {"position": position, "played": played, "better": better, "due_at": _ago(1)}
            yield _progress(BUSIEST, "own-turn", f"{seed:012x}", turn)


def _progress(name: str, sort: str, key: str, value: dict) -> dict:
    kept = {"value": json.dumps(value), "rank": 0, "updated_at": _ago(DAYS)}
    return {"player_id": IDS[name], "sort": sort, "key": key, **kept}


def _play_turn(game: Game, level: str) -> list[str]:
    bot, moves = make_bot(level, seed=1), []
    while "end" not in moves:
        moves.append(str(bot.choose(game.view(0))))
        game.play(moves[-1])
    return moves


def _played_out(game: Game, seed: int) -> Game:
    bot = make_bot("easy", seed)
    while not game.over:
        game.play(bot.choose(game.view(game.to_move)))
    return game


def _ago(days: float) -> float:
    return time.time() - days * DAY_SECONDS
