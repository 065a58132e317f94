"""The bounds of every key of an edition. The engine checks none, so all must hold here."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from burgundy.engine.cards import ANIMALS, COLOURS, DIE_SIDES, FACES, GOOD_VALUES, KINDS
from burgundy.engine.state import MAX_BONUSES, MAX_CARDS, MAX_PLAYERS, MAX_STOCK
from burgundy.game.errors import EditionError, excerpt
from burgundy.game.names import BONUS_TERMS, ROUNDS, Terms

MAX_NAME_LENGTH = 60
MAX_TRIPLE_POINTS = 99
MAX_BONUS_AMOUNT = 99
_KEYS = ("name", "triple_points", "action_cards", "goods", "animals", "round_bonuses")


def checked_fields(data: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of the tables' edition, or an `EditionError` with the key and the reason."""
    name, points, cards, goods, animals, bonuses = (value for _, value in _entries("", data, _KEYS))
    fields: dict[str, Any] = {
        "name": _name(name),
        "triple_points": tuple(
            _number(key, value, 0, MAX_TRIPLE_POINTS)
            for key, value in _entries("triple_points", points, KINDS)
        ),
        "action_cards": tuple(
            _numbers(key, value, 1, DIE_SIDES)
            for key, value in _entries("action_cards", cards, FACES)
        ),
        "goods": tuple(
            _numbers(key, value, 0, GOOD_VALUES - 1)
            for key, value in _entries("goods", goods, COLOURS)
        ),
        "animals": tuple(
            _number(key, value, 0, MAX_STOCK)
            for key, value in _entries("animals", animals, ANIMALS)
        ),
        "round_bonuses": tuple(
            _bonuses(key, value) for key, value in _entries("round_bonuses", bonuses, ROUNDS)
        ),
    }
    _check_count("action_cards", sum(map(len, fields["action_cards"])), 1, MAX_CARDS)
    # Every seat starts with a good and an animal.
    _check_count("goods", sum(map(len, fields["goods"])), MAX_PLAYERS, MAX_STOCK)
    _check_count("animals", sum(fields["animals"]), MAX_PLAYERS, MAX_STOCK)
    return fields


def _refuse(code: str, key: str, **params: object) -> EditionError:
    return EditionError(f"edition_{code}", key=key, **params)


def _table(key: str, table: Any, names: Sequence[str]) -> Mapping[str, Any]:
    if not isinstance(table, Mapping):
        raise _refuse("not_table", key or "edition")
    for name in table:
        if name not in names:
            known = ", ".join(names)
            raise _refuse("unknown_key", _joined(key, excerpt(name)), known=known)
    return table


def _entries(key: str, table: Any, names: Sequence[str]) -> list[tuple[str, Any]]:
    """The full key and the value of each name, all of which must be there."""
    table = _table(key, table, names)
    for name in names:
        if name not in table:
            raise _refuse("missing_key", _joined(key, name))
    return [(_joined(key, name), table[name]) for name in names]


def _joined(key: str, name: str) -> str:
    return f"{key}.{name}" if key else name


def _name(name: Any) -> str:
    if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME_LENGTH:
        raise _refuse("bad_name", "name", high=MAX_NAME_LENGTH)
    # Release 1.0 opens no record whose edition has any other space in its name.
    spaced = "".join(" " if unicodedata.category(each) == "Zs" else each for each in name)
    if unprintable := next((each for each in spaced if not each.isprintable()), None):
        character = f"U+{ord(unprintable):04X}"
        raise _refuse("bad_character", "name", character=character)
    return spaced


def _number(key: str, value: Any, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        shown = f'"{excerpt(value)}"' if isinstance(value, str) else excerpt(value)
        raise _refuse("bad_number", key, low=low, high=high, value=shown)
    return value


def _list(key: str, value: Any) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise _refuse("not_list", key)
    return value


def _numbers(key: str, value: Any, low: int, high: int) -> tuple[int, ...]:
    return tuple(sorted(_number(key, item, low, high) for item in _list(key, value)))


def _check_count(key: str, count: int, low: int, high: int) -> None:
    if not low <= count <= high:
        raise _refuse("bad_count", key, low=low, high=high, total=count)


def _bonuses(key: str, value: Any) -> tuple[Terms, ...]:
    _check_count(key, len(_list(key, value)), 1, MAX_BONUSES)
    options: list[Terms] = []
    for number, option in enumerate(value, start=1):
        terms = _terms(f"{key}[{number}]", option)
        if terms in options:
            raise _refuse("twin_bonus", f"{key}[{number}]")
        options.append(terms)
    return tuple(options)


def _terms(key: str, option: Any) -> Terms:
    table = _table(key, option, BONUS_TERMS)
    amounts = {
        term: _number(f"{key}.{term}", table.get(term, 0), 0, MAX_BONUS_AMOUNT)
        for term in BONUS_TERMS
    }
    if not any(amounts.values()):
        raise _refuse("empty_bonus", key)
    return tuple((term, amount) for term, amount in amounts.items() if amount)
