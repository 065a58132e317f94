"""Where on the table each move is made, and why the other spots are out of reach."""

from collections.abc import Iterable, Iterator
from typing import NotRequired, TypedDict

from burgundy.engine.cards import COLOURS
from burgundy.engine.moves import CONVERT_PRICE
from burgundy.game.game import View
from burgundy.game.move import Move
from burgundy.game.names import kind_of
from burgundy.web.presenter.board import Terms
from burgundy.words import Words

_SPOTS = {
    "play": "hand:{card}",
    "take": "display:{row}:{card}",
    "build": "project:{card}",
    "drop": "project:{card}",
    "sell": "goods:{colour}",
    "workers": "workers",
    "silver": "silver",
    "convert": "convert",
    "good": "pile:good:{pile}",
    "animal": "pile:animal:{pile}",
    "buy": "deck",
    "keep": "tray",
    "use": "tray",
    "bonus": "tray",
    "end": "prompt",
    "skip": "prompt",
}


class Choice(TypedDict):
    """A legal move, and the spot on the table that makes it."""

    move: str
    verb: str
    spot: str
    """Such as `display:3:ship4`, `workers` or `tray`."""
    label: str
    cost: int
    """In workers."""
    final: bool
    """It cannot be undone."""
    warning: NotRequired[str]
    """To be confirmed first."""
    card: NotRequired[str]
    stack: NotRequired[str]
    terms: NotRequired[Terms]


def present_choices(
    view: View, moves: Iterable[Move], words: Words, free_undo: bool
) -> list[Choice]:
    """Legal moves of the view's seat."""
    return [_choice(view, move, words, free_undo) for move in moves]


def action_reasons(view: View, words: Words) -> dict[str, str]:
    """For each spot where no action or effect is possible now, the engine's reason."""
    return _reasons(view, _actions_meant(view), words)


def turn_reasons(view: View, words: Words) -> dict[str, str]:
    """Likewise for the hand and the deck."""
    plays = [(f"hand:{card}", f"play {card}") for card in view.me.hand or ()]
    return _reasons(view, [*plays, ("deck", "buy")], words)


def _reasons(view: View, meant: Iterable[tuple[str, str]], words: Words) -> dict[str, str]:
    in_reach = {_spot(view, move) for move in view.legal_moves()}
    return {
        spot: words.error(refusal)
        for spot, move in meant
        if spot not in in_reach and (refusal := view.refusal(move))
    }


def _spot(view: View, move: Move) -> str:
    goes_on_converting = move.verb == "convert" and _decision(view) == "convert"
    return "tray" if goes_on_converting else _SPOTS[move.verb].format_map(vars(move))


def _choice(view: View, move: Move, words: Words, free_undo: bool) -> Choice:
    choice: Choice = {
        "move": str(move),
        "verb": move.verb,
        "spot": _spot(view, move),
        "label": words.move(move),
        "cost": view.cost(move),
        "final": not (move.undoable or free_undo),
    }
    if move.card:
        choice["card"] = move.card
        if move.verb == "build":
            choice["stack"] = move.kind or kind_of(move.card)
    if terms := move.terms:
        choice["terms"] = terms
    if view.aaron and view.loses_to_aaron(move):
        key = "table.warning.play_on" if view.options.play_on else "table.warning"
        choice["warning"] = words.say(key, count=view.aaron.lead)
    return choice


def _actions_meant(view: View) -> Iterator[tuple[str, str]]:
    """Each spot, with the move that someone who taps it most likely means."""
    decision = _decision(view)
    for row, cards in enumerate(view.display, 1):
        for card in cards:
            yield f"display:{row}:{card}", f"take {row} {card}"
    for card in view.me.projects:
        yield f"project:{card}", f"drop {card}" if decision == "drop" else f"build {card}"
    for colour in COLOURS:
        yield f"goods:{colour}", f"sell {colour}"
    yield "workers", "workers"
    yield "silver", "silver"
    if decision != "convert":
        yield "convert", f"convert silver={CONVERT_PRICE}"
    # At other times a pile's own explanation says what takes from it.
    if any(move.pile for move in view.legal_moves()):
        for sort, piles in (("good", view.goods_piles), ("animal", view.animal_piles)):
            for number in range(1, len(piles) + 1):
                yield f"pile:{sort}:{number}", f"{sort} {number}"


def _decision(view: View) -> str | None:
    return view.decision.kind if view.decision else None
