"""Checked values that are read from rows and files, which may be damaged."""

from typing import Annotated

from pydantic import AfterValidator, Field

from burgundy.game.difficulties import DIFFICULTIES

_YEAR_3000 = 32_503_680_000
_LONGEST_TEXT = 200

Moment = Annotated[float, Field(ge=0, le=_YEAR_3000)]
PlayerId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{16}$")]
Text = Annotated[str, Field(max_length=_LONGEST_TEXT, pattern=r"^[^\x00]*$")]
"""A key or a name. PostgreSQL stores no zero."""
Difficulty = Annotated[
    str | None, AfterValidator(lambda name: name if name in DIFFICULTIES else None)
]
"""One that this release does not know reads as a custom one."""
