"""Unguessable ids and secrets, and the hashes under which secrets are stored."""

import hashlib
import re
import secrets

_SECRET_BYTES = 24
_ID_BYTES = 12
_ID_LENGTH = 16
_SECRET = re.compile(r"[A-Za-z0-9_-]{32}")
_TABLE_ID = re.compile(r"[A-Za-z0-9_-]{16}")


def new_secret() -> str:
    """Make 192 random bits that are safe in a cookie, a header or a link."""
    return _link_safe(_SECRET_BYTES)


def new_table_id() -> str:
    """Make the 96 random bits that are enough to watch a table."""
    return _link_safe(_ID_BYTES)


def table_id_for(secret: str) -> str:
    """The same id each time, for a text that nobody else can guess."""
    return hashed(secret)[:_ID_LENGTH]


def is_secret(text: str) -> bool:
    """Tell whether `new_secret` could have made this."""
    return _SECRET.fullmatch(text) is not None


def is_table_id(text: str) -> bool:
    """Tell whether `new_table_id` could have made this."""
    return _TABLE_ID.fullmatch(text) is not None


def hashed(secret: str) -> str:
    """Hash a secret for storage. It is random and long, so it needs no salt or stretching."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def same_secret(one: str, other: str) -> bool:
    """Compare in constant time."""
    return secrets.compare_digest(hashed(one), hashed(other))


def _link_safe(size: int) -> str:
    # Chat programs cut punctuation off the end of a link, and shells read "-x" as an option.
    while True:
        text = secrets.token_urlsafe(size)
        if text[0].isalnum() and text[-1].isalnum():
            return text
