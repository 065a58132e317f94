"""Arguments that several commands share."""

from typing import Annotated

import typer

LanguageFlag = Annotated[
    str | None,
    typer.Option("--lang", metavar="en|zh-TW", help="The language; by default the system's."),
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for a program to read.")]
