"""What the log tells about the table: the latest cards, and what a seat has not seen yet."""

from collections import defaultdict
from collections.abc import Sequence

from burgundy.game.event import Event
from burgundy.web.presenter.board import Json
from burgundy.words import Words

_ARRIVALS = ("take", "keep", "build")
_DISCARDS = ("play", "use", "discard", "drop")


class News:
    """What others did since a seat's last turn; for a spectator, the latest turn."""

    def __init__(self, events: Sequence[Event], seat: int | None) -> None:
        self.start = _after_last_turn(events, seat)
        self.fresh: dict[int | None, list[str]] = defaultdict(list)
        self.taken: list[Json] = []
        for event in events[self.start :]:
            if event.kind == "round":
                self.taken.clear()
            if seat is not None and event.seat == seat:
                continue
            if event.kind in _ARRIVALS and event.card:
                self.fresh[event.seat].append(event.card)
            if event.kind == "take":
                self.taken.append({"row": event.row, "card": event.card, "seat": event.seat})


def present_log(events: Sequence[Event], names: Sequence[str], words: Words) -> list[Json]:
    """An entry for each event. The end of a turn needs no words: the next turn shows it."""
    return [
        {
            "text": "" if event.kind == "end" else words.event(event, names),
            "kind": event.kind,
            "seat": event.seat,
        }
        for event in events
    ]


def picked_card(events: Sequence[Event]) -> str | None:
    """The hand card that was just played, if nothing has been done with it yet."""
    return events[-1].card if events and events[-1].kind == "play" else None


def last_discarded(events: Sequence[Event]) -> str | None:
    """The card that a player last put on the discard pile."""
    return next((event.card for event in reversed(events) if event.kind in _DISCARDS), None)


def _after_last_turn(events: Sequence[Event], seat: int | None) -> int:
    ends = (
        index + 1
        for index in reversed(range(len(events)))
        if events[index].kind == "end" and seat in (None, events[index].seat)
    )
    if seat is None:
        next(ends, None)
    return next(ends, 0)
