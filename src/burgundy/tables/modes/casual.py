"""An ordinary game, alone or in company. Its seats and options come from a form, or a program."""

from dataclasses import dataclass

from burgundy.tables.modes.mode import Mode


@dataclass(frozen=True)
class Casual(Mode):
    name = "casual"


CASUAL = Casual()
