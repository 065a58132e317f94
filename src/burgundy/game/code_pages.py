"""Tells which of Windows' "ANSI" code pages some bytes are in, where the bytes show it.

Nearly any bytes can be decoded in both, so a reading counts only if it looks like writing.
"""

import re
from collections.abc import Callable

_BIG5 = "cp950"
_WESTERN = "cp1252"

# From here on, Big5 holds rare characters. Punctuation and everyday ones come before.
_RARE_IN_BIG5 = b"\xc7"
# One character inside a Latin word is more likely an accent and the letter after it.
_CHINESE_CHARACTER = re.compile(r"(?<![A-Za-z])[^\x00-\x7f]|[^\x00-\x7f](?![a-z])")
_ALSO_SIMPLIFIED = re.compile(rb"(?:[\x00-\x7f]|[\xa1-\xa3\xb0-\xf7][\xa1-\xfe])*")
# Common in Taiwanese names, while the Simplified characters with the same bytes are in none.
_SURELY_TRADITIONAL = frozenset("媽爺嬤黃蔡謝郭葉莊凱")
_CHINESE_IN_UTF8 = re.compile(rb"(?:[\xe4-\xe9][\x80-\xbf]{2}){2}")

_WESTERN_WORD = re.compile("[A-Za-zÀ-ÖØ-öø-ÿŠŒŽšœžŸ]+")
_WESTERN_SIGNS = frozenset("‘’“”„´–—…€£¿\u00a0")


def code_page_of(content: bytes) -> str | None:
    """Big5 or Windows-1252, if `content` reads as writing in one of them and only one."""
    if _CHINESE_IN_UTF8.search(content):
        return None
    is_big5 = _reads_well(content, _BIG5, _is_chinese)
    if is_big5 == _reads_well(content, _WESTERN, _is_western):
        return None
    if not is_big5:
        return _WESTERN
    if _ALSO_SIMPLIFIED.fullmatch(content) and _SURELY_TRADITIONAL.isdisjoint(
        content.decode(_BIG5)
    ):
        return None
    return _BIG5


def _reads_well(content: bytes, code_page: str, is_writing: Callable[[str], bool]) -> bool:
    try:
        return is_writing(content.decode(code_page))
    except UnicodeError:
        return False


def _is_chinese(text: str) -> bool:
    return any(each.encode(_BIG5) < _RARE_IN_BIG5 for each in _CHINESE_CHARACTER.findall(text))


def _is_western(text: str) -> bool:
    signs = {sign for sign in _WESTERN_WORD.sub("", text) if not sign.isascii()}
    accented = (word for word in _WESTERN_WORD.findall(text) if not word.isascii())
    return signs <= _WESTERN_SIGNS and all(map(_is_western_word, accented))


def _is_western_word(word: str) -> bool:
    has_plain_letter = any(map(str.isascii, word))
    return word == "à" or (
        has_plain_letter and (word.islower() or word.istitle() or word.isupper())
    )
