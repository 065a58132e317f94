"""Reads who sat in a seat. Unlike all else in a record, names stay as they were written."""

import re
from functools import lru_cache

from burgundy.game.lines import QUOTED
from burgundy.game.plain_text import ascii_forms, check_decoded, fold
from burgundy.game.record.record import Seat
from burgundy.game.record.writer import PLAIN_BOT_NAME

# These three are matched in a line's ASCII forms, and say where to cut the line as written.
_KEY = re.compile(r"\D+\d+\s*[:=]?")
_BOT_KEY = re.compile(r"bot\s+", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^|\s)#")

# A file of games has the same few people in thousands of records.
_SEATS_KEPT = 256

_QUOTED = re.compile(QUOTED)
# Without quotes, `Robo bot easy` may be one name, or a bot's name and its level.
_AMBIGUOUS = re.compile(r'^"|^bot( |$)| bot \S+$')


@lru_cache(_SEATS_KEPT)
def read_seat(written: str) -> Seat | None:
    """The seat of a line such as `seat 0: "Robo" bot easy`. None if it has another shape."""
    key = _KEY.match(ascii_forms(written))
    if not key:
        return None
    name, rest = _cut_quoted(_trimmed(written[key.end() :]))
    if bot_key := _BOT_KEY.match(ascii_forms(rest)):
        bot, rest = _cut_quoted(rest[bot_key.end() :])
        if bot is None:
            bot, rest = _bare_bot(_before_comment(rest)), ""
        return _seat(name, bot) if bot and not _before_comment(rest) else None
    bare = _before_comment(rest)
    if name is not None:
        return None if bare else _seat(name, None)
    return None if _AMBIGUOUS.search(fold(bare)) else _seat(bare, None)


def _seat(name: str | None, bot: str | None) -> Seat:
    check_decoded(f"{name}{bot}")
    return Seat(name, bot)


def _cut_quoted(text: str) -> tuple[str | None, str]:
    """What is in the quotes that `text` begins with, if any, and the rest."""
    quoted = _QUOTED.match(text)
    if not quoted:
        return None, text
    return re.sub(r'\\(["\\])', r"\1", quoted[0][1:-1]), _trimmed(text[quoted.end() :])


def _bare_bot(word: str) -> str | None:
    """A level in any case, or one word as it is, such as a file's path."""
    folded = fold(word).partition("#")[0]
    if PLAIN_BOT_NAME.fullmatch(folded):
        return folded
    return None if " " in folded or '"' in folded else word


def _before_comment(text: str) -> str:
    comment = _COMMENT.search(ascii_forms(text))
    return _trimmed(text[: comment.start()] if comment else text)


def _trimmed(text: str) -> str:
    """`text` without spaces at its ends, the invisible ones that messages pick up included."""
    plain = ascii_forms(text)
    return text[len(plain) - len(plain.lstrip()) : len(plain.rstrip())]
