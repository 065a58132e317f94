"""The coach's answers at the table, in words."""

from burgundy.ai.coach import AiResult, Hint
from burgundy.web.presenter.board import Json
from burgundy.words import Words

# Smaller differences are within the noise of the search.
_LEAST_POINTS = 0.1
_LEAST_PERCENT = 1


def present_hint(hint: Hint, words: Words) -> Json:
    """The moves one by one, why they are good, and what they gain over the next best."""
    return {
        "steps": [{"move": str(move), "label": words.move(move)} for move in hint.moves],
        "reasons": [words.reason(reason) for reason in hint.reasons],
        "gain": _gain(hint, words),
    }


def ai_result_text(result: AiResult, words: Words) -> str:
    """How the AI fared on the same solo deal."""
    return words.say(
        "table.ai.won" if result.won else "table.ai.lost",
        level=words.level(result.level),
        score=result.score,
        aaron=result.aaron_score,
        round=result.round,
    )


def _gain(hint: Hint, words: Words) -> str:
    if not hint.next_best:
        return words.say("table.hint.only_way")
    percent = round(100 * hint.chance_gain)
    gains = []
    if hint.gain >= _LEAST_POINTS:
        gains.append(words.say("table.hint.points", points=f"{hint.gain:.1f}"))
    if percent >= _LEAST_PERCENT:
        gains.append(words.say("table.hint.chance", percent=percent))
    if not gains:
        return words.say("table.hint.close")
    return words.say("table.hint.gain", gains=words.all_of(gains))
