"""An edition as a TOML file, read as people save and type it. See docs/formats.md."""

import json
import re
import tomllib
from collections.abc import Iterator
from functools import partial
from typing import Any

from burgundy.game.errors import BurgundyError, EditionError, excerpt
from burgundy.game.lines import LINE_WIDTH, QUOTED, AtLine, TextLine, blaming, fill, read_lines
from burgundy.game.plain_text import ascii_forms, check_decoded, is_larger

MAX_EDITION_BYTES = 64 * 1024

_NAME_KEY = re.compile(r"""["']?name["']? ?=""")
_NAME_VALUE = re.compile(rf"""\s*({QUOTED}|'[^']*')[\s\u200b]*(?:[#＃].*)?""")
# The name is matched only so that braces in it are passed over.
_NAME_OR_BRACES = re.compile(r"^name = .*|\{[^{}]*\}", re.MULTILINE)
_POSITION = re.compile(r"\(at line (\d+), column (\d+)\)$")
_REPEATED = ("Cannot overwrite", "Cannot declare", "Duplicate")
# No line of an edition needs more, and `tomllib` takes quadratic time on a key of many parts.
_MOST_DOTS = 16

_ABOUT_FILE = "# Every number that is printed on the cards, corrected from a box."
_ABOUT_TABLES = {
    "triple_points": "What a triple of each kind scores.",
    "action_cards": "One die for each card.",
    "goods": "One point value for each card.",
    "animals": "How many cards there are of each animal.",
    "round_bonuses": "What closing a triple may bring in each round: one is picked.",
}


def read_tables(content: str | bytes) -> dict[str, Any]:
    """The tables in a file's content, or an `EditionError` with the line and the cause."""
    if is_larger(content, MAX_EDITION_BYTES):
        limit = MAX_EDITION_BYTES // 1024
        raise EditionError("edition_too_large", limit=limit)
    lines = read_lines(content, EditionError)
    return tables_in(lines, partial(blaming, error=EditionError, code="edition_syntax"))


def tables_in(lines: list[TextLine], at_line: AtLine) -> dict[str, Any]:
    """The tables in an edition's lines. `at_line` raises a line's fault as the caller's error."""
    strict = []
    for line in lines:
        with at_line(line.number):
            strict.append(_strict(line))
    try:
        tables = tomllib.loads(_NAME_OR_BRACES.sub(_unwrapped, "\n".join(strict)))
    except (ValueError, RecursionError) as error:
        line = _line_at_fault(error, lines)
        with at_line(line.number):
            raise (
                _repeated(line) if str(error).startswith(_REPEATED) else _unreadable(line)
            ) from None
    if isinstance(bonuses := tables.get("round_bonuses"), dict):
        tables["round_bonuses"] = {letter.upper(): options for letter, options in bonuses.items()}
    return tables


def _strict(line: TextLine) -> str:
    """A line in the ASCII and lower case that TOML wants. The edition's name stays as written."""
    if _NAME_KEY.match(line.folded):
        return f"name = {_name_string(line.written)}"
    check_decoded(line.folded)
    if line.folded.count(".") > _MOST_DOTS:
        raise _unreadable(line)
    return line.folded


def _name_string(written: str) -> str:
    value = written[ascii_forms(written).index("=") + 1 :]
    found = _NAME_VALUE.fullmatch(value)
    check_decoded(found[1] if found else value)
    if not found:
        text = excerpt(value.strip())
        raise BurgundyError("edition_name_quotes", text=text)
    quoted = found[1]
    return quoted if quoted[0] in "\"'" else json.dumps(quoted[1:-1], ensure_ascii=False)


def _unwrapped(braces: re.Match[str]) -> str:
    """TOML allows no line end in braces, but a mail may add one. Moving it keeps lines' numbers."""
    return braces[0].replace("\n", " ") + "\n" * braces[0].count("\n")


def _line_at_fault(error: Exception, lines: list[TextLine]) -> TextLine:
    if not isinstance(error, tomllib.TOMLDecodeError):
        # A number of thousands of digits, or as many brackets.
        return max(lines, key=lambda line: len(line.folded))
    position = _POSITION.search(str(error))
    if not position:
        return lines[-1]
    index, column = int(position[1]) - 1, int(position[2])
    # A list that lacks its last comma or bracket is noticed only as the next line begins.
    is_noticed_late = str(error).startswith("Unclosed array") and column == 1
    return lines[index - 1 if is_noticed_late else index]


def _unreadable(line: TextLine) -> BurgundyError:
    text = excerpt(line.written)
    return BurgundyError("edition_unreadable", text=text)


def _repeated(line: TextLine) -> BurgundyError:
    text = excerpt(line.written)
    return BurgundyError("edition_repeats", text=text)


def line_of_key(key: str, lines: list[TextLine]) -> TextLine | None:
    """The line that states a key such as `round_bonuses.A[1]`, or else the one of its table."""
    table, *inner = re.split(r"[.\[]", key.lower())
    heads = [line.folded.partition("=")[0].strip("[] ") for line in lines]
    if table not in heads:
        return None
    index = heads.index(table)
    if inner and inner[0] in heads[index:]:
        index = heads.index(inner[0], index)
    return lines[index]


def edition_to_toml(tables: dict[str, Any], *, comments: bool = True) -> str:
    """The text of an edition file that `read_tables` reads back as `tables`."""
    return "\n".join(_toml_lines(tables, comments)) + "\n"


def _toml_lines(tables: dict[str, Any], comments: bool) -> Iterator[str]:
    if comments:
        yield _ABOUT_FILE
    yield f"name = {json.dumps(tables['name'], ensure_ascii=False)}"
    for table, about in _ABOUT_TABLES.items():
        yield ""
        if comments:
            yield f"# {about}"
        yield f"[{table}]"
        for key, value in tables[table].items():
            line = f"{key} = {toml_value(value)}"
            if len(line) <= LINE_WIDTH:
                yield line
            else:
                yield from (f"{key} = [", *fill(f"{toml_value(item)}," for item in value), "]")


def toml_value(value: object) -> str:
    """A number, list or inline table as TOML writes it."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{term} = {amount}" for term, amount in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml_value, value)) + "]"
    return str(value)
