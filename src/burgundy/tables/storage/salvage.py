"""Read all that can still be read of a SQLite file, whatever its tables are."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from burgundy.tables.errors import Unavailable
from burgundy.tables.storage.sqlite_files import is_damage

Row = dict[str, Any]

_SCHEMA = """
    SELECT type, name, sql FROM sqlite_master
    WHERE type IN ('table', 'index') AND name NOT GLOB 'sqlite_*' ORDER BY type DESC
"""
_WHOLE_INDEXES = "SELECT name FROM pragma_index_list(?) WHERE NOT partial"
_COLUMNS_OF_INDEX = "SELECT name FROM pragma_index_info(?) ORDER BY seqno"
_ROWS_TRIED_BLINDLY = 10_000


@dataclass
class Losses:
    """Whether a file is damaged, and by table, what its indexes still tell of each lost row."""

    damaged: bool = False
    rows: defaultdict[str, list[Row]] = field(default_factory=lambda: defaultdict(list))


def salvage(file: Path, copy: sqlite3.Connection) -> Losses:
    """Fill an empty database with a file's tables and readable rows, as of one moment."""
    try:
        source = sqlite3.connect(file, isolation_level=None)
    except sqlite3.Error as error:
        raise _trouble(file, error) from error
    with closing(source):
        reader = _Reader(file, source)
        copy.execute("BEGIN")
        for kind, name, definition in reader.schema():
            copy.execute(definition)
            if kind == "table":
                places = ", ".join("?" for _ in reader.columns(name))
                insert = f"INSERT OR IGNORE INTO {_quoted(name)} VALUES ({places})"
                copy.executemany(insert, reader.rows(name))
        copy.execute("COMMIT")
        return reader.losses


class _Reader:
    def __init__(self, file: Path, source: sqlite3.Connection) -> None:
        self.losses = Losses()
        self._file = file
        self._source = source
        source.text_factory = _as_text

    def schema(self) -> list[Any]:
        """Begin to read, and list the tables and then the indexes."""
        try:
            self._source.execute("PRAGMA query_only = ON")
            self._source.execute("PRAGMA writable_schema = ON")  # Opens a file that was cut short.
            self._source.execute("BEGIN")
            definitions = self._source.execute(_SCHEMA).fetchall()
        except sqlite3.Error as error:
            raise _trouble(self._file, error) from error
        self.losses.damaged = list(self._read("PRAGMA quick_check(1)")) != [("ok",)]
        return definitions

    def columns(self, table: str) -> list[str]:
        return [name for (name,) in self._read("SELECT name FROM pragma_table_info(?)", table)]

    def rows(self, table: str) -> Iterator[Any]:
        """Give every row that can be read, some perhaps twice."""
        yield from self._read(f"SELECT * FROM {_quoted(table)} NOT INDEXED")
        if self.losses.damaged:
            yield from self._rows_one_by_one(table)

    def _rows_one_by_one(self, table: str) -> Iterator[Any]:
        """A scan ends at the first bad page, but a row's number leads past it."""
        columns = self.columns(table)
        indexed = self._indexed_values(table)
        last = f"SELECT coalesce(max(rowid), 0) FROM {_quoted(table)} NOT INDEXED"
        known = [*indexed, *(number for (number,) in self._read(last))]
        one_row = f"SELECT * FROM {_quoted(table)} WHERE rowid = ?"
        # A damaged number could be any number at all, so the file's size bounds the search.
        highest = min(max(known, default=_ROWS_TRIED_BLINDLY), self._file.stat().st_size)
        for number in sorted({*range(1, highest + 1), *known}):
            if found := list(self._read(one_row, number)):
                yield found[0]
            elif set(columns) <= indexed.get(number, {}).keys():
                yield [indexed[number][column] for column in columns]
            elif number in indexed:
                self.losses.rows[table].append(indexed[number])

    def _indexed_values(self, table: str) -> dict[int, Row]:
        """Gather by row number the values of which the indexes hold a second copy."""
        rows: dict[int, Row] = defaultdict(dict)
        for (index,) in list(self._read(_WHOLE_INDEXES, table)):
            columns = [name for (name,) in self._read(_COLUMNS_OF_INDEX, index)]
            listed = ", ".join(map(_quoted, columns))
            source = f"{_quoted(table)} INDEXED BY {_quoted(index)}"
            for number, *values in self._read(
                f"SELECT rowid, {listed} FROM {source} ORDER BY {listed}"
            ):
                rows[number].update(zip(columns, values, strict=True))
        return rows

    def _read(self, query: str, *values: object) -> Iterator[Any]:
        """Give a query's rows, up to any damage."""
        try:
            yield from self._source.execute(query, values)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise _trouble(self._file, error) from error
            self.losses.damaged = True


def _as_text(stored: bytes) -> str:
    """Neither a bad byte nor a zero is in any text of ours, and PostgreSQL takes neither."""
    return stored.decode(errors="replace").replace("\0", "\N{REPLACEMENT CHARACTER}")


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _trouble(file: Path, error: sqlite3.Error) -> Unavailable:
    if is_damage(error):
        return Unavailable("database_damaged")
    return Unavailable("cannot_read_database", path=str(file), reason=str(error))
