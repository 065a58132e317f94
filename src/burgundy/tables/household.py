"""A visitor's players, and which of them a name or a seat means."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from burgundy.game.errors import BurgundyError
from burgundy.game.plain_text import fold, player_name
from burgundy.tables.keys import new_table_id, table_id_for
from burgundy.words import LANGUAGES, Words

SHIELDS = tuple(
    f"shield-{charge}"
    for charge in ("grapes", "tower", "waves", "sun", "oak", "moon", "heart", "chequers")
)
"""Each is the name of an icon."""
MOST_PLAYERS = 100
MOST_IDS = 2_000
"""Merges may bring more players, and leave ids behind. So many still merge in one step."""


@dataclass(frozen=True)
class Player:
    """One of the people who share a visitor's device. The id stays when the name changes."""

    visitor_id: str
    id: str
    name: str | None = None
    shield: str = SHIELDS[0]


class Pair(NamedTuple):
    """One person, by their id in a roster and their id here."""

    theirs: str
    mine: str


class Roster(NamedTuple):
    """A household as it travels."""

    players: Sequence[Player]
    merged: Mapping[str, str]
    current_id: str | None
    introduced: bool
    same: Sequence[Pair] | None = None
    """The answer to `Household.doubts`. Between one's own devices the first of each is meant."""


class Household:
    """Every visitor has a first player, who needs no name and is not stored until there is news.

    `merged` leads from the id of each player who was merged to the one who stayed, so that an
    earlier file or back-up does not bring them back.
    """

    shields = SHIELDS

    def __init__(
        self,
        visitor_id: str,
        players: Iterable[Player] = (),
        merged: Iterable[tuple[str, str]] = (),
        current_id: str | None = None,
    ) -> None:
        self.visitor_id = visitor_id
        self._players = {player.id: player for player in players}
        self.merged = {gone: heir for gone, heir in merged if heir in self._players}
        self.introduced = bool(self._players)
        """Whether "who is playing?" has been answered or skipped."""
        first_id = table_id_for(f"first player of {visitor_id}")
        if self.find(first_id) is None:
            self._players = {first_id: Player(visitor_id, first_id), **self._players}
        self._current_id = current_id

    @property
    def players(self) -> list[Player]:
        """In the order in which they came."""
        return list(self._players.values())

    @property
    def current(self) -> Player:
        """The one who has the device."""
        return self.find(self._current_id) or self.players[0]

    @property
    def roster(self) -> Roster:
        return Roster(self.players, self.merged, self.current.id, self.introduced)

    @property
    def spare_shield(self) -> str:
        """The one that fewest bear."""
        return min(SHIELDS, key=[player.shield for player in self.players].count)

    def get(self, player_id: str | None) -> Player:
        """As `find`, but what is nobody's goes to the current player."""
        return self.find(player_id) or self.current

    def find(self, player_id: str | None) -> Player | None:
        """The player who has this id, or has taken over from the one who had."""
        return self._players.get(self.merged.get(player_id, player_id)) if player_id else None

    def named(self, name: str | None) -> Player | None:
        """Case and the width of letters make no difference."""
        wanted = fold(name or "")
        return next(
            (each for each in self.players if each.name and fold(each.name) == wanted), None
        )

    def choose(self, player: Player) -> None:
        self._current_id = player.id

    def put(self, player: Player) -> Player:
        """Add a player, or change one."""
        self._players[player.id] = player
        return player

    def add(self, name: str) -> Player:
        return self.put(Player(self.visitor_id, new_table_id(), name, self.spare_shield))

    def merge(self, gone_id: str, heir: Player) -> None:
        """Make an id mean `heir` from now on."""
        self._players.pop(gone_id, None)
        self.merged.update({old: heir.id for old, new in self.merged.items() if new == gone_id})
        self.merged[gone_id] = heir.id

    def seat(self, names: Sequence[str | None], my_id: str | None = None) -> list[Player | None]:
        """The player for each of one game's names. A new name makes a new player.

        Unless I am named among them, the first seat without a name is mine. If I have no name
        yet, I take a new one from the first seat. I am the current player, or `my_id`.
        """
        me = self.get(my_id)
        seated = [self.named(name) for name in names]
        if names and me not in seated:
            unnamed = [number for number, name in enumerate(names) if _is_no_name(name)]
            if unnamed:
                seated[unnamed[0]] = me
            elif me.name is None and seated[0] is None:
                seated[0] = self.put(replace(me, name=names[0]))
        for number, name in enumerate(names):
            if name and seated[number] is None and len(self._players) < MOST_PLAYERS:
                seated[number] = self.named(name) or self.add(name)
        return seated

    def _recognise(self, roster: Roster) -> None:
        """Learn another device's ids for those who are surely the same: by id, or by name."""
        for gone_id, heir_id in roster.merged.items():
            if not self.find(heir_id) and (known := self.find(gone_id)):
                self.merge(heir_id, known)
        for other in roster.players:
            if not self.find(other.id) and (namesake := self.named(other.name)):
                self.merge(other.id, namesake)

    def doubts(self, roster: Roster) -> list[Pair]:
        """Who may be the same, since one of the two has no name."""
        self._recognise(roster)
        taken = {self.find(other.id) for other in roster.players}
        return [
            Pair(other.id, mine.id)
            for other in roster.players
            for mine in self.players
            if not (self.find(other.id) or mine in taken or (mine.name and other.name))
        ]

    def take_in(self, roster: Roster) -> None:
        """Add another device's players. Afterwards `find` knows each of their ids."""
        doubts = self.doubts(roster)
        firsts = [Pair(other.id, self.players[0].id) for other in roster.players[:1]]
        for pair in firsts if roster.same is None else roster.same:
            if pair in doubts:
                self.merge(pair.theirs, self.get(pair.mine))
        for other in roster.players:
            known = self.find(other.id)
            if known is None:
                self.put(replace(other, visitor_id=self.visitor_id))
            elif not (known.name or self.named(other.name)) and (other.name or not self.introduced):
                self.put(replace(known, name=other.name, shield=other.shield))
        for gone_id, heir_id in roster.merged.items():
            if not self.find(gone_id) and (heir := self.find(heir_id)):
                self.merge(gone_id, heir)
        if not self.introduced and roster.same is None:
            self.choose(self.get(roster.current_id))


def checked_or_no_name(stored: object) -> str | None:
    """A name from settings or old rows, which may hold anything."""
    try:
        return player_name(stored) if isinstance(stored, str) else None
    except BurgundyError:
        return None


def known_shield(stored: str | None) -> str:
    """A later release may have more of them."""
    return stored if stored and stored in SHIELDS else SHIELDS[0]


def _is_no_name(name: str | None) -> bool:
    return not name or name in _first_seats_labels()


@cache
def _first_seats_labels() -> frozenset[str]:
    """What forms put for a first seat that was left blank, such as Player 1."""
    return frozenset(Words(language).seat(0) for language in LANGUAGES)
