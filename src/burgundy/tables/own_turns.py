"""A player's costly turns, which come back until they are played well at the first try."""

import hashlib
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from burgundy.ai.coach import Review
from burgundy.ai.coach.second_tries import is_costly
from burgundy.game.errors import BurgundyError
from burgundy.game.game import View
from burgundy.game.move import Move
from burgundy.game.seeds import ANY_DEAL
from burgundy.tables import progress
from burgundy.tables.fields import Moment
from burgundy.tables.household import Player
from burgundy.tables.players import player_at
from burgundy.tables.service import TableService

DAY = 24 * 60 * 60
# Half a day short of three, so that whoever plays each evening finds it on the third.
_COMES_BACK_AFTER = 2.5 * DAY
_SORT = "own-turn"
_KEY_BYTES = 6
# A value of progress may take 16 KiB. Only an edition of one's own comes near these.
_LONGEST_POSITION = 10_000
_LONGEST_LINE = 100

Line = Annotated[list[str], Field(min_length=1, max_length=_LONGEST_LINE)]


class OwnTurn(BaseModel):
    position: str = Field(max_length=_LONGEST_POSITION)
    played: Line
    better: Line
    due_at: Moment
    mended: bool = False

    @property
    def view(self) -> View:
        return View.from_position(self.position)

    @property
    def is_due(self) -> bool:
        return not self.mended and self.due_at <= time.time()

    def first_stretch(self, line: Iterable[str]) -> tuple[Move, ...]:
        """A line up to its first new card. Raises `BurgundyError` if it cannot be played."""
        game = self.view.sample(ANY_DEAL)
        for move in line:
            game.play(move)
            if not game.can_undo:
                break
        return game.moves


def keep_costly_turns(service: TableService, table_id: str, review: Review) -> None:
    """For the seat's player, unless a bot may have played them. A second review changes nothing."""
    table, now = service.store.load(table_id), time.time()
    player = player_at(service, table, review.seat)
    if player is None or table.match.seats[review.seat].stand_in:
        return
    for mistake in filter(is_costly, review.mistakes):
        position = table.match.game.rewound(mistake.move_count).view(review.seat).to_position()
        key = hashlib.blake2b(position.encode(), digest_size=_KEY_BYTES).hexdigest()
        with suppress(ValidationError):  # It is too long to keep.
            turn = OwnTurn(
                position=position,
                played=list(map(str, mistake.played)),
                better=list(map(str, mistake.better)),
                due_at=now + _COMES_BACK_AFTER,
            )
            progress.keep(service, player, _SORT, key, turn, rank=-now)


def own_turns(service: TableService, player: Player) -> dict[str, OwnTurn]:
    return progress.read(service, player, _SORT, OwnTurn)


def due_turns(service: TableService, player: Player) -> Iterator[tuple[str, OwnTurn]]:
    """With their keys, the oldest first. A file may have brought some that cannot be played."""
    for key, turn in own_turns(service, player).items():
        if turn.is_due and _is_playable(turn):
            yield key, turn


def keep_second_try(
    service: TableService, player: Player, key: str, turn: OwnTurn, *, right: bool
) -> None:
    """A wrong try, or help, puts it off, so a right one just afterwards does not mend it."""
    if not turn.is_due:
        return
    tried = turn.model_copy(update={"mended": right, "due_at": time.time() + _COMES_BACK_AFTER})
    progress.keep(service, player, _SORT, key, tried, rank=right)


def _is_playable(turn: OwnTurn) -> bool:
    try:
        turn.first_stretch(turn.played)
        turn.first_stretch(turn.better)
    except BurgundyError:
        return False
    return turn.view.seat == turn.view.to_move
