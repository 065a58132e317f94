"""Who the players were in database 0005 and games file 1, whose seats have only names.

A migration uses this, so it never changes, and imports nothing that may.
"""

import hashlib
import re
import unicodedata
from collections.abc import Sequence

_ID_LENGTH = 16
_MOST_PLAYERS = 100
_LONGEST_NAME = 24
_CONTROL = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)
_INKLESS_CATEGORIES = {"Zs", "Cf", "Mn", "Me"}
_BLANK_LETTERS = set("\u115f\u1160\u2800\u3164\uffa0")
_AS_COMPARED = str.maketrans("‘’“”", "''\"\"", "\u00ad\u200b\u200c\u200d\u2060\ufeff")
_LEFT_BLANK = (None, "Player 1", "玩家 1")
_CHARGES = ("grapes", "tower", "waves", "sun", "oak", "moon", "heart", "chequers")


class NamedPlayers:
    """A visitor's first player has the name that the forms remembered. A new name is a new one."""

    def __init__(self, visitor: str, remembered_name: object = None) -> None:
        self._visitor = visitor
        self.first_id = _id_of(f"first player of {visitor}")
        self._names = {self.first_id: _name(remembered_name)}

    def seat(self, stored_names: Sequence[object]) -> list[str | None]:
        """Unless the first player is named, a blank seat is theirs, or else the first seat."""
        names = list(map(_name, stored_names))
        seated = list(map(self._named, names))
        if names and self.first_id not in seated:
            if blanks := [number for number, name in enumerate(names) if name in _LEFT_BLANK]:
                seated[blanks[0]] = self.first_id
            elif not (self._names[self.first_id] or seated[0]):
                seated[0], self._names[self.first_id] = self.first_id, names[0]
        for number, name in enumerate(names):
            if name and not seated[number] and len(self._names) < _MOST_PLAYERS:
                player_id = self._named(name) or _id_of(f"{name} of {self._visitor}")
                seated[number] = player_id
                self._names.setdefault(player_id, name)
        return seated

    def players(self) -> list[dict[str, str | None]]:
        return [
            {"id": player_id, "name": name, "shield": f"shield-{_CHARGES[place % len(_CHARGES)]}"}
            for place, (player_id, name) in enumerate(self._names.items())
        ]

    def _named(self, name: str | None) -> str | None:
        alike = (key for key, own in self._names.items() if own and _folded(own) == _folded(name))
        return next(alike, None)


def _name(stored: object) -> str | None:
    """The settings could hold anything."""
    name = stored.strip() if isinstance(stored, str) else ""
    has_ink = set(map(unicodedata.category, set(name) - _BLANK_LETTERS)) - _INKLESS_CATEGORIES
    return name if has_ink and len(name) <= _LONGEST_NAME and not _CONTROL.search(name) else None


def _folded(name: str | None) -> str:
    plain = unicodedata.normalize("NFKC", name or "").translate(_AS_COMPARED)
    return " ".join(plain.lower().split())


def _id_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:_ID_LENGTH]
