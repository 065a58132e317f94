"""Text as people save and type it: encodings, line ends, spaces, full-width characters, names."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from burgundy.game.errors import BurgundyError, excerpt

MAX_NAME_LENGTH = 24
MAX_SEED = 2**64 - 1

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What "ANSI" means to Windows in Taiwan, and in Western Europe and the Americas.
_BIG5 = "cp950"
_WESTERN = "cp1252"
_FEWEST_ZEROS_IN_UTF16 = 0.1
_FIRST_ACCENTED_BYTE = 0xC0
_FOREIGN_RUN = re.compile(r"([A-Za-z]?)([^\x00-\x7f]+)([A-Za-z]?)")

_LINE_END = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_END_OF_FILE = "\x1a"
_ZERO_WIDTH_SPACES = "\u200b\u2060\ufeff"
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_INVISIBLE = "\u00ad\u200c\u200d" + _ZERO_WIDTH_SPACES + _DIRECTION_MARKS
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
# What keyboards and word processors put for ASCII, beyond the forms that NFKC knows.
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("‐‑‒–—―−─", "-")
    | dict.fromkeys("“”„「」『』〝〞", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("【〔", "[")
    | dict.fromkeys("】〕", "]")
    | {"、": ",", "。": "."}
    | dict.fromkeys(_INVISIBLE, "")
)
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
    """The text of a file saved as UTF-8, UTF-16, UTF-32, Big5 or Windows-1252.

    Half a character at the very end is dropped, so that a file that was cut short reads as such.
    Raises `UnicodeError` for what is not text.
    """
    text = content if isinstance(content, str) else _decode_bytes(content)
    if "\x00" in text:
        raise UnicodeError("not text")
    return text.lstrip("\ufeff").rstrip(_END_OF_FILE)


def _decode_bytes(content: bytes) -> str:
    if encoding := _unicode_encoding(content):
        return _decode_whole_characters(content, encoding)
    try:
        return _decode_whole_characters(content, "utf-8")
    except UnicodeError:
        pass
    try:
        as_big5 = _decode_whole_characters(content, _BIG5)
    except UnicodeError:
        return content.decode(_WESTERN)
    return content.decode(_WESTERN) if _is_misread_western(as_big5) else as_big5


def _decode_whole_characters(content: bytes, encoding: str) -> str:
    return codecs.getincrementaldecoder(encoding)().decode(content, final=False)


def _unicode_encoding(content: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return encoding
    # Our files are mostly ASCII, whose high byte in UTF-16 is zero.
    if content.count(0) <= len(content) * _FEWEST_ZEROS_IN_UTF16:
        return None
    return "utf-16-be" if content[::2].count(0) > content[1::2].count(0) else "utf-16-le"


def _is_misread_western(as_big5: str) -> bool:
    """An accent and the letter after it can pass for a rare Big5 character inside a Latin word."""
    return all(
        (before or after) and run.encode(_BIG5)[0] >= _FIRST_ACCENTED_BYTE
        for before, run, after in _FOREIGN_RUN.findall(as_big5)
    )


def split_lines(text: str) -> list[str]:
    """The lines of `text`, whatever ends them."""
    return _LINE_END.split(text)


def trim(text: str) -> str:
    """`text` without spaces at its ends, the invisible ones that messages pick up included."""
    return text.strip().strip(_ZERO_WIDTH_SPACES + _DIRECTION_MARKS + " \t").strip()


def narrow(text: str) -> str:
    """`text` with ASCII for its full-width and typographic forms, and nothing invisible."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", text.translate(_LOOK_ALIKES))


def fold(text: str) -> str:
    """`text` as it is compared: ASCII forms, lower case and single spaces."""
    return " ".join(narrow(text).lower().split())


def without_comment(line: str) -> str:
    """A narrowed line up to its `#`. A chat message's code fence says nothing either."""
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


def player_name(text: str) -> str:
    """`text` without its outer spaces, if it can be a player's name; else a `BurgundyError`."""
    name = text.strip()
    if len(name) > MAX_NAME_LENGTH:
        sentence = f"a name may have {MAX_NAME_LENGTH} characters; this one has {len(name)}"
        raise BurgundyError("name_too_long", sentence, limit=MAX_NAME_LENGTH, length=len(name))
    if control := next(filter(_is_control, name), None):
        character = f"U+{ord(control):04X}"
        sentence = f"a name cannot hold the control character {character}"
        raise BurgundyError("name_bad_character", sentence, character=character)
    if not any(map(_leaves_ink, name)):
        raise BurgundyError("name_empty", "a name needs at least one visible character")
    return name


def parse_seed(text: str) -> int:
    """The seed that someone typed, or a `BurgundyError`."""
    digits = fold(text)
    if re.fullmatch(r"[0-9]{1,40}", digits) and int(digits) <= MAX_SEED:
        return int(digits)
    shown = excerpt(text)
    sentence = f'a seed is a whole number from 0 to {MAX_SEED}, not "{shown}"'
    raise BurgundyError("seed_malformed", sentence, text=shown, limit=str(MAX_SEED))
