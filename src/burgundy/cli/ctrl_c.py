"""Ctrl-C between two steps of work, rather than in the middle of one."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType


class CtrlC:
    """Inside `with`, Ctrl-C waits for the end of a `whole_step`. A second one does not wait."""

    def __init__(self) -> None:
        self._holding = False
        self._pressed = False
        # Only the main thread gets signals, and a caller's own handler stays in charge.
        self._in_charge = (
            threading.current_thread() is threading.main_thread()
            and signal.getsignal(signal.SIGINT) is signal.default_int_handler
        )

    def __enter__(self) -> "CtrlC":
        if self._in_charge:
            signal.signal(signal.SIGINT, self._press)
        return self

    def __exit__(self, *_error: object) -> None:
        if self._in_charge:
            signal.signal(signal.SIGINT, signal.default_int_handler)

    @contextmanager
    def whole_step(self) -> Iterator[None]:
        self._holding = True
        try:
            yield
        finally:
            self._holding = False
        if self._pressed:
            raise KeyboardInterrupt

    def _press(self, _signal: int, _frame: FrameType | None) -> None:
        if self._pressed or not self._holding:
            raise KeyboardInterrupt
        self._pressed = True
