"""The game in progress, in memory that outlives the process which plays it."""

import ctypes
import mmap
from pathlib import Path

# Far more than the longest game of the most generous edition.
MAX_MOVES = 2**15
# In `Ledger.seat` while no bot is being asked.
NOBODY = -1


class Ledger(ctypes.Structure):
    """The referee writes it at each move, which costs no system call. The booth reads it."""

    _fields_ = (
        ("game", ctypes.c_int64),
        ("seat", ctypes.c_int32),
        ("move_count", ctypes.c_int32),
        ("actions", ctypes.c_uint16 * MAX_MOVES),
    )

    game: int
    seat: int
    move_count: int

    @classmethod
    def create(cls, path: Path) -> "Ledger":
        path.write_bytes(bytes(cls(seat=NOBODY)))
        return cls.open(path)

    @classmethod
    def open(cls, path: Path) -> "Ledger":
        with path.open("r+b") as file:
            return cls.from_buffer(mmap.mmap(file.fileno(), ctypes.sizeof(cls)))

    def decision(self) -> tuple[int, int, int]:
        """It changes whenever a bot has answered."""
        return self.game, self.move_count, self.seat

    def actions_so_far(self) -> bytes:
        return bytes(memoryview(self.actions)[: self.move_count])
