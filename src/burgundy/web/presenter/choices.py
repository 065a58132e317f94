"""Where on the table each move is made, and why the other spots are out of reach."""

from collections.abc import Iterator

from burgundy.engine.cards import COLOURS
from burgundy.game.game import View
from burgundy.game.move import Move
from burgundy.game.names import kind_of
from burgundy.web.presenter.board import Json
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
_PICKING_DECISIONS = ("good", "animal", "boardinghouse")


def present_choices(view: View, words: Words) -> list[Json]:
    """Every legal move of the view's seat."""
    return [_choice(view, move, words) for move in view.legal_moves()]


def switch_choices(view: View, picked: str, words: Words) -> list[Json]:
    """The other hand cards, each of which is played by first undoing the picked one."""
    return [
        {
            "move": f"play {card}",
            "verb": "play",
            "spot": f"hand:{card}",
            "label": words.move(f"play {card}"),
            "cost": 0,
            "final": False,
            "switches": True,
        }
        for card in dict.fromkeys(view.me.hand or ())
        if card != picked
    ]


def present_reasons(view: View, choices: list[Json], words: Words) -> dict[str, str]:
    """For each spot that makes no move now, the engine's reason."""
    in_reach = {choice["spot"] for choice in choices}
    return {
        spot: words.error(refusal)
        for spot, move in _attempts(view)
        if spot not in in_reach and (refusal := view.refusal(move))
    }


def _choice(view: View, move: Move, words: Words) -> Json:
    goes_on_converting = move.verb == "convert" and _decision(view) == "convert"
    choice: Json = {
        "move": str(move),
        "verb": move.verb,
        "spot": "tray" if goes_on_converting else _SPOTS[move.verb].format_map(vars(move)),
        "label": words.move(move),
        "cost": view.cost(move),
        "final": not move.undoable,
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


def _attempts(view: View) -> Iterator[tuple[str, str]]:
    """Each spot, with the move that someone who taps it most likely means."""
    decision = _decision(view)
    for card in view.me.hand or ():
        yield f"hand:{card}", f"play {card}"
    for row, cards in enumerate(view.display, 1):
        for card in cards:
            yield f"display:{row}:{card}", f"take {row} {card}"
    for card in view.me.projects:
        yield f"project:{card}", f"drop {card}" if decision == "drop" else f"build {card}"
    for colour in COLOURS:
        yield f"goods:{colour}", f"sell {colour}"
    yield "workers", "workers"
    yield "silver", "silver"
    yield "deck", "buy"
    if decision != "convert":
        yield "convert", "convert silver=3"
    # At other times a pile's own explanation says what takes from it.
    if decision in _PICKING_DECISIONS:
        for sort, piles in (("good", view.goods_piles), ("animal", view.animal_piles)):
            for number in range(1, len(piles) + 1):
                yield f"pile:{sort}:{number}", f"{sort} {number}"


def _decision(view: View) -> str | None:
    return view.decision.kind if view.decision else None
