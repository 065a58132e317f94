"""A view as a table of plain text, in the moves' notation: what `print(view)` shows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from burgundy.game.lines import fill
from burgundy.game.parts import Aaron, Decision, Pile, Player, Stack
from burgundy.game.seen_position import SeenPosition

_GAP = "  "
_NONE = "-"
_LABELS = (
    *("score", "workers", "silver", "hand", "projects", "estate"),
    *("goods", "sold", "animals", "piles"),
)

_Column = dict[str, Sequence[str]]
"""For each label, what stands beside it and below."""


def as_table(view: SeenPosition) -> str:
    """The turn, the display, a column for each player, and the piles."""
    parts = (_turn(view), _display(view), _players(view), _piles(view))
    return "\n\n".join("\n".join(lines) for lines in parts)


def _turn(view: SeenPosition) -> Iterator[str]:
    flags = (flag for flag in ("played", "bought", "sold_this_round") if getattr(view, flag))
    yield ", ".join([f"round {view.round}", f"turn {view.turn}", *flags])
    if view.decision:
        decisions = ", then ".join(map(_decision, (view.decision, *view.waiting)))
        yield f"seat {view.to_move} decides: {decisions}"
    else:
        yield f"over; winners: {_listed(view.winners)}"
    if view.offer_size:
        yield f"offer: {_listed(view.offer or '?' * view.offer_size)}"


def _decision(decision: Decision) -> str:
    detail = decision.die or decision.picks
    return f"{decision.kind} {detail}" if detail else decision.kind


def _display(view: SeenPosition) -> list[str]:
    numbers = [str(row) for row, _ in enumerate(view.display, start=1)]
    return _aligned([["display", *numbers], *_rows("", view.display)])


def _players(view: SeenPosition) -> list[str]:
    columns = {_title(view, player): _player(player) for player in view.players}
    if view.aaron:
        columns["Aaron"] = _aaron(view.aaron)
    rows = [["", *columns]]
    for label in _LABELS:
        cells = [column.get(label, [""]) for column in columns.values()]
        if any(label in column for column in columns.values()):
            rows += _rows(label, cells)
    return _aligned(rows)


def _title(view: SeenPosition, player: Player) -> str:
    return f"seat {player.seat}" + (" (start card)" if player.seat == view.start_seat else "")


def _player(player: Player) -> _Column:
    return {
        "score": [str(player.score.total)],
        "workers": [str(player.workers)],
        "silver": [str(player.silver)],
        "hand": [_listed("?" * player.hand_size if player.hand is None else player.hand)],
        "projects": player.projects,
        "estate": _stacks(player.estate),
        "goods": player.goods,
        "sold": player.sold_goods,
        "animals": player.animals,
    }


def _aaron(aaron: Aaron) -> _Column:
    return {
        "score": [str(aaron.score.total)],
        "estate": _stacks(aaron.estate),
        "piles": [_listed(aaron.piles)],
    }


def _stacks(estate: Iterable[Stack]) -> list[str]:
    return [_listed(stack.cards) for stack in estate]


def _piles(view: SeenPosition) -> list[str]:
    return _aligned(
        [
            ["goods piles", ", ".join(map(_pile, view.goods_piles))],
            ["animal piles", ", ".join(map(_pile, view.animal_piles))],
            ["deck", str(view.deck_size)],
            *_rows("discard", [fill(view.discard)]),
        ]
    )


def _pile(pile: Pile) -> str:
    return f"{pile.top} of {pile.size}" if pile.top else _NONE


def _rows(label: str, cells: Iterable[Sequence[str]]) -> list[list[str]]:
    """As many as the longest cell needs."""
    columns = [[label], *(cell or [_NONE] for cell in cells)]
    return [list(row) for row in zip_longest(*columns, fillvalue="")]


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [_GAP.join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _listed(things: Iterable[object]) -> str:
    return " ".join(map(str, things)) or _NONE
