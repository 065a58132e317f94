"""Long work in short steps, so that a host can do other work between them, or give up."""

from collections.abc import Callable, Generator
from typing import TypeVar, cast

Result = TypeVar("Result")
Steps = Generator[tuple[int, int], None, Result]
"""Yields how much is done, and of how much. Returns the result."""


def finished(steps: Steps[Result], progress: Callable[[int, int], None] | None = None) -> Result:
    """Take all the steps."""
    while True:
        try:
            done, total = next(steps)
        except StopIteration as last:
            return cast(Result, last.value)
        if progress:
            progress(done, total)
