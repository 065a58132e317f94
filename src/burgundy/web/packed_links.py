"""A text inside a link, so that nothing need be stored and any host can open it."""

import base64
import re
import zlib
from dataclasses import dataclass

from burgundy.game.plain_text import is_larger
from burgundy.tables.errors import Invalid

# It stands last, since a chat would leave a final "-" or "_" out of the link.
_VERSION = "1"
_PADDING = "=="


@dataclass(frozen=True)
class PackedLinks:
    """The links to one page, which finds the text's code under `key` in its query."""

    page: str
    key: str
    most_bytes: int

    def path_of(self, text: str) -> str:
        packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), zlib.Z_BEST_COMPRESSION))
        return f"{self.page}?{self.key}={packed.decode().rstrip('=')}{_VERSION}"

    def text_of(self, code: str) -> str:
        """zlib's checksum tells of any damage."""
        unpacker = zlib.decompressobj()
        try:
            packed = base64.urlsafe_b64decode(code[:-1] + _PADDING)
            text = unpacker.decompress(packed, self.most_bytes).decode()
        except (ValueError, zlib.error):
            raise Invalid("link_damaged") from None
        if not (unpacker.eof and code.endswith(_VERSION)):
            raise Invalid("link_damaged")
        return text

    def text_in(self, pasted: str) -> str | None:
        """The text of such a link, to any host, if one was pasted."""
        pattern = rf"{self.page}\?(?:lang=[\w-]+&)?{self.key}=([\w-]*)"
        link = None if is_larger(pasted, self.most_bytes) else re.search(pattern, pasted, re.ASCII)
        return self.text_of(link[1]) if link else None
