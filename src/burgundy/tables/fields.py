"""Checked values that are read from rows and files, which may be damaged."""

from typing import Annotated

from pydantic import AfterValidator, Field

from burgundy.game.difficulties import DIFFICULTIES

_YEAR_3000 = 32_503_680_000

Moment = Annotated[float, Field(ge=0, le=_YEAR_3000)]
Difficulty = Annotated[
    str | None, AfterValidator(lambda name: name if name in DIFFICULTIES else None)
]
"""One that this release does not know reads as a custom one."""
