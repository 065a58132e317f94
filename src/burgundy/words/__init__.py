"""How everything reads in each language."""

from burgundy.phrases.languages import LANGUAGES, Language, pick_language, system_language
from burgundy.words.words import Words

__all__ = ["LANGUAGES", "Language", "Words", "pick_language", "system_language"]
