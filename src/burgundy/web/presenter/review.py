"""A review, as its page shows it."""

from burgundy.ai.coach import Review
from burgundy.ai.coach.ledgers import percent
from burgundy.web.presenter.board import Json
from burgundy.words import Words


def present_chart(review: Review, round_starts: dict[str, int]) -> Json:
    """Chances, or points where the chances say nothing. A step for each turn, and for the end."""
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


def present_even_match(level: str, games: int, name: str | None, words: Words) -> Json:
    """The level to try next, and the order for a game against it."""
    return {
        "text": words.say("review.even_match", level=words.level(level), count=games),
        "label": words.say("review.even_match.play", level=words.level(level)),
        "order": {"seats": [{"name": name or ""}, {"bot": level}]},
    }
