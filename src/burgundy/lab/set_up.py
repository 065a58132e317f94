"""The set-up arguments that every part of the lab takes."""

from burgundy.game.box import Box, open_box
from burgundy.game.difficulties import DIFFICULTIES
from burgundy.game.edition import Edition
from burgundy.game.errors import OptionError, excerpt
from burgundy.game.game import Game
from burgundy.game.options import Options


def choose_box(
    players: int, edition: Edition | None, options: Options | None, difficulty: str | None
) -> Box:
    """Check a set-up. A difficulty is a name for the options of a solo game."""
    if difficulty is None:
        return open_box(players, edition, options)
    if difficulty not in DIFFICULTIES:
        name, known = excerpt(difficulty), ", ".join(DIFFICULTIES)
        sentence = f'no difficulty is called "{name}"; there are {known}'
        raise OptionError("lab_unknown_difficulty", sentence, name=name, known=known)
    if players != 1 or options is not None:
        sentence = "a difficulty is for one seat, and takes the place of options"
        raise OptionError("lab_difficulty_is_solo", sentence)
    return open_box(players, edition, DIFFICULTIES[difficulty])


def deal(box: Box, seed: int | None) -> Game:
    """A new game from a box."""
    return Game(box.players, seed, edition=box.edition, options=box.options)
