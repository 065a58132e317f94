"""The shields that a household's players have chosen, at a table."""

from burgundy.tables.players import household_of
from burgundy.tables.snapshot import Snapshot
from burgundy.web.caller import Caller


def shields_at(caller: Caller, snapshot: Snapshot) -> dict[int, str]:
    """Of the caller's own players, by seat."""
    household = household_of(caller.service, caller.visitor)
    players = {seat.number: household.find(seat.player_id) for seat in snapshot.seats}
    return {number: player.shield for number, player in players.items() if player}


def solo_shield(caller: Caller, snapshot: Snapshot) -> str | None:
    """In company each seat keeps its own shield, whose colour tells the seats apart."""
    return shields_at(caller, snapshot).get(0) if len(snapshot.seats) == 1 else None
