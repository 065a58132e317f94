"""New matches from an earlier one: practice on its deal, and the rematch."""

from collections.abc import Sequence
from dataclasses import replace

from burgundy.game.edition.edition import Edition
from burgundy.game.names import ROUNDS
from burgundy.game.record import marks
from burgundy.game.record.marks import Mark
from burgundy.game.setup import Setup
from burgundy.match.errors import MatchError
from burgundy.match.match import Match, MatchSeat

# Stands for the plain practice mark where `play_on` was not the player's own option.
_KEPT_PLAYING = Mark(marks.PRACTICE, detail="keep-playing")


def fresh_seats(match: Match) -> list[MatchSeat]:
    """The seats as they were before anyone left."""
    return [replace(seat, stand_in=None, resigned=False) for seat in match.seats]


def practice_from(source: Match, move_count: int, seats: Sequence[MatchSeat]) -> Match:
    """Practice from a match's first moves, by that match's own rules."""
    playable = len(source.progress.moves) - source.game.over
    if not 0 <= move_count <= playable:
        raise MatchError("no_such_move", limit=playable)
    return _practice(source, source.setup, seats).after(source.progress.moves[:move_count])


def stopped_early(match: Match) -> bool:
    """Whether a solo game stopped short of the end of its last round."""
    game = match.game
    return game.players == 1 and (not game.over or game.view(None).round != ROUNDS[-1])


def kept_playing(source: Match, seats: Sequence[MatchSeat]) -> Match:
    """A solo game that `stopped_early`, as practice that goes on to round E."""
    if not stopped_early(source):
        raise MatchError("nothing_left_to_play")
    setup = replace(source.setup, options=replace(source.setup.options, play_on=True))
    return _practice(source, setup, seats).after(source.progress.moves)


def rematch_of(
    match: Match, seats: Sequence[MatchSeat], *, practice: bool, edition: Edition | None = None
) -> Match:
    """A new deal, so by the newest rules, with every option that the players chose.

    The next seat starts, and a head start moves with its player. The edition stays unless another
    is given.
    """
    options = match.setup.options
    if _KEPT_PLAYING in match.marks:
        options = replace(options, play_on=False)
    starts = [options.head_start(seat) for seat in range(len(seats))]
    options = replace(options, head_starts=(*starts[1:], starts[0]))
    setup = Setup.new(len(seats), edition=edition or match.setup.edition, options=options)
    return Match.deal(setup, (*seats[1:], seats[0]), practice=practice, open_hands=match.open_hands)


def _practice(source: Match, setup: Setup, seats: Sequence[MatchSeat]) -> Match:
    match = Match.deal(setup, seats, chosen_seed=True, practice=True, open_hands=source.open_hands)
    if setup == source.setup and _KEPT_PLAYING not in source.marks:
        return match
    changed = (_KEPT_PLAYING if mark.kind == marks.PRACTICE else mark for mark in match.marks)
    return replace(match, marks=tuple(changed))
