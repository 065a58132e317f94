"""What is wrong with a layout, and where on the page."""

from typing import Any

from burgundy.game.errors import BurgundyError
from burgundy.words import Words


class LayoutError(BurgundyError):
    """`place` names a part of the page, such as `display` or `estate-aaron`."""

    def __init__(self, place: str, code: str, /, **params: Any) -> None:
        super().__init__(code, **params)
        self.place = place

    @property
    def sentence(self) -> str:
        return self.told(Words())

    def told(self, words: Words) -> str:
        """In the page's own words, which name what is on the table and no line of text."""
        key = f"editor.fault.{self.code.removeprefix('position_')}"
        if not words.has(key):
            return words.error(self)
        named = dict(self.params)
        if self.code == "position_none_left":
            named["card"] = words.card(named["card"])
            named["case"] = "at_all" if named["count"] == 0 else "too_often"
        if "kind" in named:
            named["kind"] = words.kind(named["kind"])
        return words.say(key, **named)
