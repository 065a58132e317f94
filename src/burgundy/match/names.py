"""What to call the seats."""

from collections.abc import Collection, Sequence

from burgundy.match.match import MatchSeat
from burgundy.words import Words


def seat_names(seats: Sequence[MatchSeat], mine: Collection[int], words: Words) -> list[str]:
    """A name for each seat, for a reader whose seats are `mine`. No two are alike."""
    names = []
    for number, seat in enumerate(seats):
        if seat.open:
            names.append(words.say("table.open_seat"))
        elif not seat.name and set(mine) == {number}:
            names.append(words.say("game.you"))
        else:
            names.append(words.seat(number, seat.name, seat.bot))
    return [
        words.say("table.numbered", name=name, number=place) if names.count(name) > 1 else name
        for place, name in enumerate(names, start=1)
    ]
