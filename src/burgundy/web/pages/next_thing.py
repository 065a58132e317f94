"""The one best thing that the home page offers a player."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from burgundy.tables.household import Player
from burgundy.tables.journey import journey_of
from burgundy.tables.listing import DamagedTable, ListedTable
from burgundy.tables.own_turns import due_turns
from burgundy.tables.service import TableService
from burgundy.tables.storage import daily_tries
from burgundy.web.presenter.stage import stage_path, stage_title
from burgundy.web.puzzles.index import next_puzzle
from burgundy.words import Words

# It is never more than three dates at once on Earth.
_DAYS_THAT_MAY_BE_TODAY = 3


@dataclass(frozen=True)
class Step:
    """What is offered once no game waits, and today's deal is tried."""

    picture: str
    title: str
    about: str
    action: str
    url: str


def next_step(service: TableService, player: Player, words: Words) -> Step:
    """A costly turn of the player's own that is due, else the journey's stage, else a puzzle."""
    stage = journey_of(service, player).next_stage
    if stage and not any(due_turns(service, player)):
        title, idea = stage_title(stage, words), words.say(f"journey.{stage.id}.idea")
        return Step(
            stage.picture, title, idea, words.say("pages.home.travel_on"), stage_path(stage)
        )
    puzzle = next_puzzle(service, player, date.today(), words)
    return Step("figure-castle", puzzle.title, puzzle.text, words.say("puzzles.play"), "/puzzles")


def game_to_go_on(
    playing: Sequence[ListedTable | DamagedTable], player: Player
) -> ListedTable | None:
    """The first of a list's games that is the player's, and waits for this device."""
    for game in playing:
        if isinstance(game, ListedTable) and game.my_turn:
            seated = (seat.player_id for seat in game.seats if seat.mine)
            if player.id in seated:
                return game
    return None


def latest_days_tried(service: TableService, player: Player) -> list[str]:
    """Only the page knows the player's date, and so whether today's deal is still to play."""
    tries = daily_tries.all_of(service.database, player.visitor_id)
    return [each.day for each in tries if each.player_id == player.id][-_DAYS_THAT_MAY_BE_TODAY:]
