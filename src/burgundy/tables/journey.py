"""A player's journey: the stars won, the stages that are open, and dealing one."""

from collections.abc import Collection
from dataclasses import dataclass

from pydantic import BaseModel

from burgundy.game.errors import excerpt
from burgundy.match.journey.goals import Course
from burgundy.match.journey.stage import WIN_STAR, Stage
from burgundy.match.journey.stages import STAGES, number_of, stage_before, stage_called, stage_of
from burgundy.match.match import Match, MatchSeat
from burgundy.tables import progress
from burgundy.tables.errors import Conflict, NotFound
from burgundy.tables.fields import Moment
from burgundy.tables.household import Player
from burgundy.tables.opening import host_match, table_in_play
from burgundy.tables.players import player_at
from burgundy.tables.service import TableService
from burgundy.tables.storage import errands
from burgundy.tables.table import Table

LOSSES_THAT_OPEN = 3
_STARS = "stage-star"
_LOSSES = "stage-loss"


class Entry(BaseModel):
    """A star, or a loss. Each is stored by itself, so merged journeys keep those of both."""

    ended_at: Moment


@dataclass(frozen=True)
class Journey:
    """How far a player has come: the keys of their stars, and of their first losses."""

    won: Collection[str]
    lost: Collection[str]

    def stars(self, stage: Stage) -> set[int]:
        return {star for star in range(stage.star_count) if _key(stage, star) in self.won}

    def losses(self, stage: Stage) -> int:
        return sum(key.startswith(_key(stage, "")) for key in self.lost)

    def is_open(self, stage: Stage) -> bool:
        """A stage that was played stays open, even if a new one is put before it."""
        before = stage_before(stage)
        if before is None or self.stars(stage) or self.losses(stage):
            return True
        return bool(self.stars(before)) or self.losses(before) >= LOSSES_THAT_OPEN

    @property
    def next_stage(self) -> Stage | None:
        """The furthest that is open and not won. Once all are won, the first with a star left."""
        unwon = [stage for stage in STAGES if WIN_STAR not in self.stars(stage)]
        ahead = [stage for stage in reversed(unwon) if self.is_open(stage)]
        unfinished = [stage for stage in STAGES if len(self.stars(stage)) < stage.star_count]
        return next(iter(ahead or unfinished), None)


def journey_of(service: TableService, player: Player) -> Journey:
    return Journey(
        won=progress.read(service, player, _STARS, Entry),
        lost=progress.read(service, player, _LOSSES, Entry),
    )


def stages_in_play(service: TableService, player: Player) -> list[Stage]:
    """Those of which the player has an unfinished game."""
    begun = errands.all_in_play(service.database, player)
    return [stage for stage in STAGES if stage.errand in begun]


def open_stage(service: TableService, player: Player, stage_id: str) -> Table:
    """Deal a stage afresh, or resume the game of it that is in play."""
    stage = stage_called(stage_id)
    if stage is None:
        raise NotFound("stage_unknown", name=excerpt(stage_id))
    # One transaction, so that two taps at once lead to one table.
    with service.database.writing():
        if begun := table_in_play(service, player, stage.errand):
            return begun
        if not journey_of(service, player).is_open(stage):
            raise Conflict("stage_locked", number=number_of(stage))
        match = Match.deal(stage.deal(), [MatchSeat(player.name)])
        return host_match(
            service, player.visitor_id, match, "game", players=[player.id], errand=stage.errand
        ).table


def keep_stage_result(service: TableService, table: Table) -> None:
    """Store the stars or the loss of a stage that was played to its end. Twice adds nothing."""
    stage, match = stage_of(table.errand), table.match
    if stage is None or table.ended != "played" or not (player := player_at(service, table)):
        return
    journey, entry = journey_of(service, player), Entry(ended_at=table.updated_at)
    course = Course(match.game.view(0), match.progress.events)
    for star in stage.stars(course, hinted=match.hinted) - journey.stars(stage):
        progress.keep(service, player, _STARS, _key(stage, star), entry)
    if not match.game.winners and journey.losses(stage) < LOSSES_THAT_OPEN:
        progress.keep(service, player, _LOSSES, _key(stage, match.setup.seed), entry)


def _key(stage: Stage, star_or_seed: object) -> str:
    return f"{stage.id}:{star_or_seed}"
