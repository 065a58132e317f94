"""The game being played, in memory that outlives the process which plays it."""

import ctypes

from burgundy.lab.arena import shared_memory

# Far more than the longest game of the most generous edition.
MAX_MOVES = 2**15
# In `CurrentGame.seat` while no bot is being asked.
NOBODY = -1


class CurrentGame(ctypes.Structure):
    """The referee writes it at each move, which costs no system call. `BotProcess` reads it."""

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
    def create(cls) -> tuple[str, "CurrentGame"]:
        """A new one, and the name by which the referee can `attach` to it."""
        name, memory = shared_memory.create(ctypes.sizeof(cls))
        current = cls.from_buffer(memory)
        current.seat = NOBODY
        return name, current

    @classmethod
    def attach(cls, name: str) -> "CurrentGame":
        current = cls.from_buffer(shared_memory.attach(name, ctypes.sizeof(cls)))
        # At once, so that nothing is left behind even if both processes are killed.
        shared_memory.forget(name)
        return current

    def decision(self) -> tuple[int, int, int]:
        """It changes whenever a bot has answered."""
        return self.game, self.move_count, self.seat

    def actions_so_far(self) -> bytes:
        return bytes(memoryview(self.actions)[: self.move_count])
