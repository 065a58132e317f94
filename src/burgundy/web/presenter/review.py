"""A review, as its page shows it."""

from typing import TypedDict

from burgundy.ai.coach import Review
from burgundy.ai.coach.ledgers import percent
from burgundy.words import Words


class Course(TypedDict):
    """How a game went: a step for each of the seat's turns, and one for the end."""

    values: list[float]
    of_chance: bool
    """Whether they are chances in percent, and not points."""
    moves: list[int]
    """How many moves had been played at each step."""
    rounds: dict[str, int]
    """The step at which each round begins."""
    costly: list[int]
    """The steps of the costliest turns."""


class EvenMatch(TypedDict):
    """The level to try next, and the order for a game against it."""

    text: str
    label: str
    order: object


def present_chart(review: Review, round_starts: dict[str, int]) -> Course:
    """Chances, or points where the chances say nothing."""
    moves = [move_count for move_count, _ in review.chances]
    if review.chance_is_telling:
        values: list[float] = [percent(chance) for _, chance in review.chances]
    else:
        values = [round(margin, 1) for margin in review.margins]
    return {
        "values": values,
        "of_chance": review.chance_is_telling,
        "moves": moves,
        "rounds": {
            letter: next(step for step, count in enumerate(moves) if count >= start)
            for letter, start in round_starts.items()
            if start <= moves[-1]
        },
        "costly": [
            max(step for step, count in enumerate(moves) if count <= mistake.move_count)
            for mistake in review.mistakes
        ],
    }


def present_even_match(level: str, games: int, name: str | None, words: Words) -> EvenMatch:
    return {
        "text": words.say("review.even_match", level=words.level(level), count=games),
        "label": words.say("review.even_match.play", level=words.level(level)),
        "order": {"seats": [{"name": name or ""}, {"bot": level}]},
    }
