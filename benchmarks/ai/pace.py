"""How long the strong levels think for a whole turn, and how long the coach takes."""

import time
from statistics import fmean

from burgundy import Game, make_bot
from burgundy.ai.coach import review
from burgundy.ai.warm_up import warm_up

TURNS = {"hard": 240, "expert": 30}
MILLISECONDS = 1000


def time_turns(level: str, players: int) -> tuple[list[float], Game]:
    """Seconds of processor time for each turn, and the last game played."""
    turns: list[float] = []
    while True:
        game, bot = Game(players, seed=len(turns)), make_bot(level, len(turns))
        start = time.process_time()
        while not game.over:
            move = bot.choose(game.view(game.to_move))
            game.play(move)
            if move == "end":
                turns.append(time.process_time() - start)
                start = time.process_time()
        if len(turns) >= TURNS[level]:
            return turns, game


def main() -> None:
    warm_up()
    for level in TURNS:
        for players in (1, 2, 3, 4):
            turns, game = time_turns(level, players)
            start = time.process_time()
            review(game, 0)
            print(
                f"{level}, {players} seats, {len(turns)} turns: "
                f"mean {fmean(turns) * MILLISECONDS:.1f} ms, "
                f"longest {max(turns) * MILLISECONDS:.0f} ms; "
                f"a review takes {time.process_time() - start:.1f} s"
            )


if __name__ == "__main__":
    main()
