"""The languages on offer, and which of them a browser or a system asks for."""

import locale
import os
import re
import sys
from dataclasses import dataclass
from functools import lru_cache


@dataclass(frozen=True)
class Language:
    """One language: its code in links, its own name, its HTML tag and its catalogue folder."""

    code: str
    name: str
    html_lang: str
    folder: str


ENGLISH = Language("en", "English", "en", "en")
CHINESE = Language("zh-TW", "繁體中文", "zh-Hant-TW", "zh_TW")
LANGUAGES = {language.code: language for language in (ENGLISH, CHINESE)}

# Whoever reads any Chinese is better served by Taiwan's than by English.
_BY_PRIMARY_TAG = {"en": ENGLISH, "zh": CHINESE}
_LOCALE_VARIABLES = ("BURGUNDY_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_WISHES_KEPT = 64
_WEIGHT = re.compile(r"q\s*=\s*(\d(?:\.\d*)?)")


@lru_cache(_WISHES_KEPT)
def find_language(wish: str | None) -> Language | None:
    """The best language for a code, a locale name or an Accept-Language header, if any suits."""
    best, best_weight = None, 0.0
    for entry in re.split(r"[,:]", (wish or "").lower()):
        tag, _, parameters = entry.partition(";")
        language = _BY_PRIMARY_TAG.get(re.split(r"[-_.@]", tag.strip())[0])
        stated = _WEIGHT.search(parameters)
        weight = float(stated[1]) if stated else 1.0
        if language and weight > best_weight:
            best, best_weight = language, weight
    return best


def pick_language(*wishes: str | None) -> str:
    """The code of the language that the first usable wish asks for, else English.

    A wish is a code (`zh-TW`), a locale name (`zh_TW.Big5`) or an Accept-Language header.
    """
    for wish in wishes:
        if language := find_language(wish):
            return language.code
    return ENGLISH.code


def system_language() -> str:
    """The code of the language that this computer's user reads."""
    for variable in _LOCALE_VARIABLES:
        if wish := os.environ.get(variable):
            return pick_language(wish)
    if sys.platform == "win32":
        import ctypes

        display_language = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return pick_language(locale.windows_locale.get(display_language))
    return pick_language(locale.setlocale(locale.LC_CTYPE))
