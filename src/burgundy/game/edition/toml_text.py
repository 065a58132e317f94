"""An edition as a TOML file, read as people save and type it. See docs/editions.md."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any

from burgundy.game.errors import EditionError, excerpt
from burgundy.game.plain_text import decode, is_larger, narrow, split_lines, without_comment

MAX_EDITION_BYTES = 64 * 1024

_NAME_LINE = re.compile(r'\s*"?name"?\s*=')
_WRITTEN_STRING = re.compile(r""""(?:[^"\\]|\\.)*"|'[^']*'|[“”＂「](.*?)[“”＂」]""")
_POSITION = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)
# No line of an edition needs more; a longer key would make the TOML parser crawl.
_MOST_DOTS = 16

_ABOUT_FILE = (
    "# Every number that is printed on the cards. Correct any that your box shows otherwise."
)
_ABOUT_TABLES = {
    "triple_points": "What a triple of each kind scores.",
    "action_cards": "One die for each card.",
    "goods": "One point value for each card.",
    "animals": "How many cards there are of each animal.",
    "round_bonuses": "What closing a triple may bring in each round: one option is picked.",
}


def read_tables(content: str | bytes) -> dict[str, Any]:
    """The tables in a file's content, or an `EditionError` with the line and the reason."""
    if is_larger(content, MAX_EDITION_BYTES):
        limit = MAX_EDITION_BYTES // 1024
        sentence = f"an edition file may take {limit} KiB at most"
        raise EditionError("edition_too_large", sentence, limit=limit)
    try:
        lines = split_lines(decode(content))
    except UnicodeError:
        raise EditionError("not_text", "this is not a text file; save it as UTF-8") from None
    tables = _load([_tidy(line) for line in lines], lines)
    if isinstance(bonuses := tables.get("round_bonuses"), dict):
        tables["round_bonuses"] = {letter.upper(): options for letter, options in bonuses.items()}
    return tables


def _tidy(line: str) -> str:
    """A line in the ASCII and lower case that TOML wants. The edition's name stays as written."""
    plain = re.sub(r"\s", " ", narrow(line)).lower()
    if _NAME_LINE.match(plain):
        value = re.split("[=＝]", line)[1:]
        if string := _WRITTEN_STRING.match("=".join(value).strip()):
            name = string[0] if string[1] is None else json.dumps(string[1], ensure_ascii=False)
            return f"name = {name}"
    return without_comment(plain)


def _load(lines: list[str], written: list[str]) -> dict[str, Any]:
    for index, line in enumerate(lines):
        if line.count(".") > _MOST_DOTS and not _NAME_LINE.match(line):
            raise _syntax_error(index + 1, written, "too many dots")
    last_line = len("\n".join(lines).rstrip().split("\n"))
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        position = _POSITION.fullmatch(str(error))
        reason, line_number = (position[1], position[2]) if position else (str(error), None)
        raise _syntax_error(int(line_number or last_line), written, reason) from None
    except (RecursionError, ValueError):
        longest = max(range(len(lines)), key=lambda index: len(lines[index]))
        raise _syntax_error(longest + 1, written, "too long or too deeply nested") from None


def _syntax_error(line: int, written: list[str], reason: str) -> EditionError:
    text = excerpt(written[line - 1].strip())
    sentence = f'line {line} is not valid TOML ({reason}): "{text}"'
    return EditionError("edition_syntax", sentence, line=line, reason=reason, text=text)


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
            if table == "round_bonuses" and comments:
                yield from (f"{key} = [", *(f"  {toml_value(option)}," for option in value), "]")
            else:
                yield f"{key} = {toml_value(value)}"


def toml_value(value: object) -> str:
    """A number, list or inline table as TOML writes it."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{term} = {amount}" for term, amount in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml_value, value)) + "]"
    return str(value)
