"""A text inside a link, so that nothing need be stored and any host can open it."""

import base64
import re
import zlib
from dataclasses import dataclass

from burgundy.game.plain_text import is_larger
from burgundy.tables.errors import Invalid

# It stands last, since a chat would leave a final "-" or "_" out of the link.
_VERSION = "1"
_NOT_OF_A_CODE = re.compile(r"[^\w-]", re.ASCII)
# Base64 is read in groups of characters, so the last group is filled up.
_GROUP, _FILLER = 4, "A"
_OTHER_PARAMETERS = r"(?:\S{1,1000}?[&;?])??"


@dataclass(frozen=True)
class PackedLinks:
    """The links to one page, which finds the text's code under `key` in its query."""

    page: str
    key: str
    most_bytes: int

    def path_of(self, text: str) -> str:
        packed = zlib.compress(text.encode(), zlib.Z_BEST_COMPRESSION)
        return f"{self.page}?{self.key}={_code_of(packed)}"

    def text_of(self, received: str) -> str:
        """zlib tells of any damage, and where the code ends: a chat may have added to it."""
        code = _NOT_OF_A_CODE.sub("", received)
        unpacker = zlib.decompressobj()
        try:
            packed = base64.urlsafe_b64decode(code + _FILLER * (-len(code) % _GROUP))
            text = unpacker.decompress(packed, self.most_bytes).decode()
        except (ValueError, zlib.error):
            raise Invalid("link_damaged") from None
        whole = _code_of(packed.removesuffix(unpacker.unused_data))
        if not (unpacker.eof and code.startswith(whole)):
            raise Invalid("link_damaged")
        return text

    def text_in(self, pasted: str) -> str | None:
        """The text of such a link, to any host, if one was pasted."""
        pattern = rf"{self.page}\?{_OTHER_PARAMETERS}{self.key}="
        link = None if is_larger(pasted, self.most_bytes) else re.search(pattern, pasted)
        return self.text_of(pasted[link.end() :]) if link else None


def _code_of(packed: bytes) -> str:
    return base64.urlsafe_b64encode(packed).decode().rstrip("=") + _VERSION
