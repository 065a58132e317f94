"""What the seat to move is asked, and what each of its hand cards would go on to ask."""

from burgundy.engine.state import TURNS_PER_ROUND
from burgundy.game.game import View
from burgundy.game.move import Move
from burgundy.game.names import ROUNDS
from burgundy.game.seeds import ANY_DEAL
from burgundy.web.presenter.board import Json
from burgundy.web.presenter.choices import action_reasons, present_choices, turn_reasons
from burgundy.words import Words


def ask(table: Json, view: View, words: Words, *, may_buy: bool = True) -> None:
    """Add the question for the seat to move, its answers, and the reasons against all else."""
    moves = [move for move in view.legal_moves() if may_buy or move != "buy"]
    picks = [_pick(view, move, words) for move in moves if move.verb == "play"]
    reasons = _beyond_every_card(picks) if picks else action_reasons(view, words)
    reasons |= turn_reasons(view, words)
    table.update(_question(view, moves, words), picks=picks, reasons=reasons)
    is_last_turn = view.round == ROUNDS[-1] and view.turn == TURNS_PER_ROUND
    at_stake = is_last_turn or any("warning" in choice for choice in table["choices"])
    table["only_end"] = moves == ["end"] and not at_stake


def _pick(view: View, play: Move, words: Words) -> Json:
    """What a hand card can reach. The page sends its `play` only with the action."""
    # A `play` shows no new card, so any deal of the unseen ones leads to the same view.
    game = view.sample(ANY_DEAL)
    game.play(play)
    played = game.view(view.seat)
    question = _question(played, played.legal_moves(), words)
    return {"move": str(play), **question, "reasons": action_reasons(played, words)}


def _beyond_every_card(picks: list[Json]) -> dict[str, str]:
    """Why no hand card reaches a spot: a line for each different reason."""
    return {
        spot: "\n".join(dict.fromkeys(pick["reasons"][spot] for pick in picks))
        for spot in picks[0]["reasons"]
        if all(spot in pick["reasons"] for pick in picks)
    }


def _question(view: View, moves: list[Move], words: Words) -> Json:
    decision = view.decision
    assert decision is not None
    choices = present_choices(view, moves, words)
    return {
        "decision": decision.kind,
        "die": f"die-{decision.die or 'any'}" if decision.kind == "action" else None,
        "prompt": _prompt(view, {choice["verb"] for choice in choices}, words),
        "choices": choices,
    }


def _prompt(view: View, verbs: set[str], words: Words) -> str:
    """The everyday prompts say what to tap; those of a chain are the game's own."""
    decision = view.decision
    if decision and decision.kind == "turn":
        step = "end" if "end" in verbs else "play"
        return words.say(
            f"table.prompt.{step}_or_buy" if "buy" in verbs else f"table.prompt.{step}"
        )
    if decision and decision.die:
        return words.say("table.prompt.action")
    return words.prompt(view)
