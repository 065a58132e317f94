"""Text as people save and type it: encodings, line ends, spaces, full-width characters, names."""

import codecs
import os
import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from burgundy.game.errors import BurgundyError

_NAMES_KEPT = 2048
MAX_NAME_LENGTH = 24

UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_UNDECODED = re.compile("[\x00\udc80-\udcff]")

# A Windows line end that is converted once more gains a second carriage return.
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_END_OF_FILE = "\x1a"
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff" + _DIRECTION_MARKS
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_SMALL_AND_FULL_WIDTH = map(chr, (*range(0xFE50, 0xFE6C), *range(0xFF01, 0xFF65)))
# What keyboards and word processors put for ASCII.
_ASCII_FORMS = str.maketrans(
    {form: unicodedata.normalize("NFKC", form) for form in _SMALL_AND_FULL_WIDTH}
    | dict.fromkeys("‐‑‒–—―−─﹘", "-")
    | dict.fromkeys("“”„「」『』〝〞｢｣", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("【〔﹝", "[")
    | dict.fromkeys("】〕﹞", "]")
    | dict.fromkeys("、﹑､", ",")
    | dict.fromkeys("。｡", ".")
    | dict.fromkeys("︰", ":")
    | dict.fromkeys(_INVISIBLE, " ")
)
_WITHOUT_INVISIBLE = str.maketrans("", "", _INVISIBLE)
# Unicode's normalising takes quadratic time on a run of accents, so it gets short pieces.
_PIECE_TO_NORMALISE = re.compile(".{1,64}", re.DOTALL)
_CONTROL_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_INKLESS_CATEGORIES = ("Zs", "Cf", "Mn", "Me")


def read_start(path: str | os.PathLike[str], limit: int) -> bytes:
    """A file's bytes, up to one past `limit`: enough to tell that it is too large."""
    with Path(path).open("rb") as file:
        return file.read(limit + 1)


def is_larger(content: str | bytes, limit: int) -> bool:
    """Whether `content` takes more than `limit` bytes (text counts as UTF-8)."""
    if isinstance(content, bytes) or len(content) > limit:
        return len(content) > limit
    return len(content.encode(errors="replace")) > limit


def decode(content: str | bytes) -> str:
    """The text of a file: UTF-16 if it begins with that byte-order mark, else UTF-8.

    Bytes that are no UTF-8 stay undecoded. They do no harm in a comment, and `check_decoded`
    refuses them elsewhere. Half a character of UTF-16 is dropped: the file was cut short there.
    """
    if isinstance(content, bytes) and content.startswith(UTF16_MARKS):
        content = content.decode("utf-16", errors="ignore")
    elif isinstance(content, bytes):
        content = content.decode("utf-8", errors="surrogateescape")
    return content.lstrip("\ufeff").rstrip(_END_OF_FILE)


def check_decoded(text: str) -> None:
    """Refuse text in which `decode` left bytes undecoded."""
    if _UNDECODED.search(text):
        raise BurgundyError("unknown_encoding")


def split_lines(text: str) -> list[str]:
    """The lines of `text`, whatever ends them."""
    return _LINE_END.split(text)


def ascii_forms(text: str) -> str:
    """`text` with ASCII for its full-width and typographic forms, each character in its place."""
    return text.translate(_ASCII_FORMS)


def fold(text: str) -> str:
    """`text` as it is compared: ASCII forms, lower case, single spaces and nothing invisible."""
    if not text.isascii():
        pieces = _PIECE_TO_NORMALISE.findall(ascii_forms(text.translate(_WITHOUT_INVISIBLE)))
        text = "".join(unicodedata.normalize("NFC", piece) for piece in pieces)
    return " ".join(text.lower().split())


def without_comment(line: str) -> str:
    """A folded line up to its `#`. A chat message's code fence says nothing either."""
    return "" if line.lstrip().startswith("```") else line.partition("#")[0].strip()


def printable(text: str) -> str:
    """`text` with the codes that could steer a terminal written out as escapes."""
    return "".join(
        ascii(character)[1:-1] if _is_control(character) else character for character in text
    )


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in _CONTROL_CATEGORIES or character in _DIRECTION_MARKS


def _leaves_ink(character: str) -> bool:
    category = unicodedata.category(character)
    return category not in _INKLESS_CATEGORIES and character not in _BLANK_LETTERS


@lru_cache(_NAMES_KEPT)
def player_name(text: str) -> str:
    """`text` without its outer spaces, if it can be a player's name; else a `BurgundyError`."""
    name = text.strip()
    if len(name) > MAX_NAME_LENGTH:
        raise BurgundyError("name_too_long", limit=MAX_NAME_LENGTH, length=len(name))
    if control := next(filter(_is_control, name), None):
        character = f"U+{ord(control):04X}"
        raise BurgundyError("name_bad_character", character=character)
    if not any(map(_leaves_ink, name)):
        raise BurgundyError("name_empty")
    return name
