"""The one best thing that the home page offers a player."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from burgundy.puzzles.choosing import puzzle_of_the_day
from burgundy.puzzles.puzzle import grade_of
from burgundy.tables.household import Player
from burgundy.tables.journey import journey_of
from burgundy.tables.listing import DamagedTable, ListedTable
from burgundy.tables.own_turns import due_turns
from burgundy.tables.pad_game import PadGame
from burgundy.tables.puzzle_results import PuzzleResults
from burgundy.tables.service import TableService
from burgundy.tables.storage import daily_tries, lists
from burgundy.web.presenter.stage import stage_path, stage_title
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
    say = words.say
    if due := len(list(due_turns(service, player))):
        return _puzzle_step(say("puzzles.own"), say("puzzles.own.due", count=due), words)
    if stage := journey_of(service, player).next_stage:
        title, idea = stage_title(stage, words), say(f"journey.{stage.id}.idea")
        return Step(stage.picture, title, idea, say("pages.home.travel_on"), stage_path(stage))
    results = PuzzleResults(service, player)
    if not results.has_solved(puzzle_of_the_day(date.today())):
        return _puzzle_step(say("puzzles.daily"), say("puzzles.daily.about"), words)
    level = say("puzzles.level", grade=say(f"puzzles.grade.{grade_of(results.level)}"))
    return _puzzle_step(say("puzzles.next.long"), level, words)


def _puzzle_step(title: str, about: str, words: Words) -> Step:
    return Step("figure-castle", title, about, words.say("puzzles.play"), "/puzzles")


def game_to_go_on(
    playing: Sequence[ListedTable | DamagedTable], player: Player, last_played_at: float
) -> ListedTable | None:
    """The first of a list's games that is the player's, and waits for this device."""
    for game in playing:
        # The lesson ends with round A, and most people then leave its game for a real one.
        is_outgrown = is_tutorial(game) and game.updated_at < last_played_at
        if isinstance(game, ListedTable) and game.my_turn and not is_outgrown:
            seated = (seat.player_id for seat in game.seats if seat.mine)
            if player.id in seated:
                return game
    return None


def is_tutorial(game: ListedTable | PadGame | DamagedTable) -> bool:
    """Whoever has played nothing else is still offered a first, Gentle game."""
    return isinstance(game, ListedTable) and game.kind == "tutorial"


def has_played(service: TableService, player: Player) -> bool:
    """One who joins a household of old hands must still be shown the way to learn."""
    return lists.has_a_seat(service.database, player.visitor_id, player.id)


def latest_days_tried(service: TableService, player: Player) -> list[str]:
    """Only the page knows the player's date, and so whether today's deal is still to play."""
    tries = daily_tries.all_of(service.database, player.visitor_id)
    return [each.day for each in tries if each.player_id == player.id][-_DAYS_THAT_MAY_BE_TODAY:]
