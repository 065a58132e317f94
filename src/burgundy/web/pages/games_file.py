"""My games as a file: saving it, and merging one."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar

from fastapi import Request
from fastapi.responses import HTMLResponse

from burgundy.tables import carrying, carrying_players
from burgundy.tables.games_file import CarriedGame, read_games_file
from burgundy.tables.host import Lane
from burgundy.tables.storage import pad_games
from burgundy.tables.storage.lists import listed_ids
from burgundy.web.caller import CallerDep
from burgundy.web.guards.bodies import GAMES_FILE_PATH
from burgundy.web.pages.bodies import RawBody
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

Item = TypeVar("Item")

_GAMES_IN_A_STEP = 25

router = new_router()


@router.get("/my-games")
def page(request: Request, caller: CallerDep) -> HTMLResponse:
    """A button that saves the file, and a picker for one."""
    most_bytes = caller.service.limits.games_file_size
    return render(request, "pages/games_file.html", most_bytes=most_bytes)


@router.get(GAMES_FILE_PATH)
async def save_games(caller: CallerDep) -> dict[str, object]:
    """The file's content, and how many games had to stay behind."""
    service = caller.service
    file = await service.run(lambda: carrying.empty_file(service, caller.visitor))
    table_ids = await service.run(partial(listed_ids, service.database, caller.visitor))

    def carry(some_ids: Sequence[str]) -> None:
        games = (carrying.carried(service, caller.visitor, table_id) for table_id in some_ids)
        file.games += filter(None, games)

    for _, some_ids in _in_steps(table_ids):
        await service.run(partial(carry, some_ids), Lane.FILES)
    from_pad = await service.run(
        lambda: pad_games.games_of(service.database, caller.visitor), Lane.FILES
    )
    file.pad_games = [game for game in reversed(from_pad.values()) if game]
    left_out = len(table_ids) + len(from_pad) - len(file.games) - len(file.pad_games)
    return {"file": file.model_dump(mode="json"), "left_out": left_out}


@router.post(GAMES_FILE_PATH)
async def merge_games(content: RawBody, caller: CallerDep) -> dict[str, object]:
    """Check all of a file, and only then merge it."""
    service = caller.service
    caller.count_new_table()
    file = await service.run(partial(read_games_file, content), Lane.FILES)

    def check(first: int, games: Sequence[CarriedGame]) -> None:
        for number, game in enumerate(games, start=first + 1):
            carrying.check(game, number)

    for first, games in _in_steps(file.games):
        await service.run(partial(check, first, games), Lane.FILES)
    await service.run(lambda: carrying.merge_settings(service, caller.visitor, file))
    await service.run(partial(carrying_players.merge_players, service, caller.visitor, file))
    added = 0
    for _, games in _in_steps(file.games):
        merge = partial(carrying.merge_games, service, caller.visitor, file, games)
        added += await service.run(merge)
    for _, results in _in_steps(file.pad_games):
        merge = partial(carrying.merge_pad_games, service, caller.visitor, file, results)
        added += await service.run(merge)
    for _, values in _in_steps(file.progress):
        await service.run(partial(carrying_players.merge_progress, service, caller.visitor, values))
    await service.run(partial(carrying_players.merge_daily_tries, service, caller.visitor, file))
    known = len(file.games) + len(file.pad_games) - added
    return {"added": added, "known": known, "device_settings": file.device_settings}


def _in_steps(items: Sequence[Item]) -> Iterator[tuple[int, Sequence[Item]]]:
    for first in range(0, len(items), _GAMES_IN_A_STEP):
        yield first, items[first : first + _GAMES_IN_A_STEP]
