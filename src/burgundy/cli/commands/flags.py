"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

LanguageFlag = Annotated[
    str | None,
    typer.Option("--lang", metavar="en|zh-TW", help="The language; by default the system's."),
]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")]
