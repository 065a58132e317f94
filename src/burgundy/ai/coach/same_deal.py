"""How the AI fares on the deal of a solo game."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

from burgundy.ai.bots.levels import make_bot
from burgundy.ai.coach.comparison import COACH_SEED
from burgundy.game.game import Game

# Quick enough to play a whole game while the final screen opens.
_LEVEL = "hard"


@dataclass(frozen=True)
class AiResult:
    level: str
    won: bool
    score: int
    aaron_score: int
    round: str
    """In which its game ended."""
    game: Game


def ai_result(game: Game) -> AiResult:
    """Let the AI play a solo game's seed, edition and options. It sees only its own views."""
    *_, result = ai_result_in_steps(game)
    return cast(AiResult, result)


def ai_result_in_steps(game: Game) -> Iterator[AiResult | None]:
    """None after each of its turns, so that a host can do other work; and then the result."""
    if game.players != 1 or game.seed is None:
        raise ValueError("only a solo game with a seed can be played again by the AI")
    again = Game.of(replace(game.setup, options=replace(game.options, play_on=False)))
    bot = make_bot(_LEVEL, COACH_SEED)
    while not again.over:
        again.play(move := bot.choose(again.view(0)))
        if move == "end":
            yield None
    view = again.view(0)
    aaron_score = view.aaron.score.total if view.aaron else 0
    yield AiResult(_LEVEL, bool(again.winners), view.me.score.total, aaron_score, view.round, again)
