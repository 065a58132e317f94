"""An error's code and params, as the catalogues' `error.<code>` words them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from burgundy.phrases.nouns import Nouns

_REFUSALS_KEPT = 16_384


def tell_error(nouns: Nouns, code: str, params: Mapping[str, Any]) -> str:
    """The sentence for someone who has just tried what went wrong."""
    if _is_refusal(params):
        # The legal moves are not told, and would make each refusal a new one.
        return _tell_refusal(nouns.language, code, tuple({**params, "legal": ""}.items()))
    if isinstance(cause := params.get("cause"), Mapping):
        params = {**params, "cause": tell_error_in_full(nouns, cause["code"], cause["params"])}
    return nouns.say(f"error.{code}", **params)


def tell_error_in_full(nouns: Nouns, code: str, params: Mapping[str, Any]) -> str:
    """The same for someone with no table in sight: a refusal names its move, and what would do."""
    reason = tell_error(nouns, code, params)
    if _is_refusal(params):
        key = "game.refused_but" if "legal" in params else "game.refused"
        reason = nouns.say(key, reason=reason, **params)
    return nouns.say("lab.in_batch", reason=reason, **params) if "game" in params else reason


def _is_refusal(params: Mapping[str, Any]) -> bool:
    return "decision" in params


@lru_cache(_REFUSALS_KEPT)
def _tell_refusal(language: str, code: str, parts: tuple[tuple[str, Any], ...]) -> str:
    """A table words a dozen refusals for each move, and the same ones come again and again."""
    nouns = Nouns(language)
    named = nouns.named(dict(parts))
    if code == "needs_workers":
        named["needed"] = nouns.amount("workers", named["needed"])
    return nouns.say(f"error.{code}", **named)
