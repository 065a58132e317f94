"""The AI's game on a finished solo table's deal."""

from functools import partial

from burgundy.ai.coach import AiResult
from burgundy.ai.coach.same_deal import ai_result_in_steps
from burgundy.tables.host import Lane
from burgundy.tables.playing import finished_solo_game
from burgundy.tables.service import TableService


async def played_by_the_ai(service: TableService, table_id: str) -> AiResult:
    """A turn at a time, so that a host with one thread answers taps meanwhile."""
    game = await service.run(partial(finished_solo_game, service, table_id))
    turns = ai_result_in_steps(game)
    while True:
        if result := await service.run(turns.__next__, Lane.SLOW):
            return result
