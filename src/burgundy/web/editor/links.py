"""A position inside a link, so that nothing need be stored and any host can open it."""

import base64
import re
import zlib

from burgundy.game.plain_text import is_larger
from burgundy.game.position.reader import MAX_POSITION_KIB
from burgundy.tables.errors import Invalid
from burgundy.tables.limits import KIB

# It stands last, since a chat would leave a final "-" or "_" out of the link.
_VERSION = "1"
_MOST_BYTES = MAX_POSITION_KIB * KIB
_LINK = re.compile(r"/position\?(?:lang=[\w-]+&)?p=([\w-]*)", re.ASCII)
_PADDING = "=="


def path_of(text: str) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), zlib.Z_BEST_COMPRESSION))
    return f"/position?p={packed.decode().rstrip('=')}{_VERSION}"


def text_of(code: str) -> str:
    """The position in a link's `p`. zlib's checksum tells of any damage."""
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(code[:-1] + _PADDING)
        text = unpacker.decompress(packed, _MOST_BYTES).decode()
    except (ValueError, zlib.error):
        raise Invalid("position_link_damaged") from None
    if not (unpacker.eof and code.endswith(_VERSION)):
        raise Invalid("position_link_damaged")
    return text


def pasted_text(pasted: str) -> str:
    """The position that was pasted, as itself or as a link to any host."""
    link = None if is_larger(pasted, _MOST_BYTES) else _LINK.search(pasted)
    return text_of(link[1]) if link else pasted
