"""Carry a visitor's games to a file, and merge a file's games with theirs.

Each function does a bounded share of the work, so that a large file holds up nobody.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from pydantic import ValidationError

from burgundy.game.errors import BurgundyError
from burgundy.game.record.reader import parse_record
from burgundy.game.record.writer import write_record
from burgundy.match.match import Match
from burgundy.tables.carrying_players import add_players_to, players_here
from burgundy.tables.errors import Damaged, Invalid, NotFound
from burgundy.tables.games_file import CarriedGame, CarriedReview, GamesFile, Holder
from burgundy.tables.keys import hashed, new_secret
from burgundy.tables.pad_game import PadGame
from burgundy.tables.players import player_at
from burgundy.tables.service import TableService
from burgundy.tables.skill import Skill
from burgundy.tables.storage import daily_tries, pad_games
from burgundy.tables.storage.lists import listed_twins
from burgundy.tables.storage.players import lock_visitor
from burgundy.tables.storage.reviews import keep_review, reviews_of
from burgundy.tables.table import Owner, Table, Who
from burgundy.tables.visitors import remember, settings


def empty_file(service: TableService, visitor: str) -> GamesFile:
    """All of a visitor's file but its games."""
    file = GamesFile(settings=settings(service, visitor), games=[])
    add_players_to(file, service, visitor)
    return file


def carried(service: TableService, visitor: str, table_id: str) -> CarriedGame | None:
    """A table for the visitor's file. None if it is damaged, or others still play at it."""
    try:
        table = service.store.load(table_id)
    except (NotFound, Damaged):
        return None
    holders = [_holder(table, seat, visitor) for seat in range(len(table.owners))]
    people = [holder for holder in holders if holder != "bot"]
    # The seed would show their hands. At a shared table, even my seats' tokens may be others'.
    has_others = set(people) != {"me"} or (table.shared and len(people) > 1)
    if has_others and not table.over:
        return None
    return CarriedGame(
        kind=table.kind,
        record=write_record(table.match.to_record()),
        seats=holders,
        players=[
            owner.player_id for owner in table.owners if owner and owner.visitor_id == visitor
        ],
        errand=table.errand,
        created_at=table.created_at,
        updated_at=table.updated_at,
        hints_allowed=table.hints_allowed,
        daily_date=date.fromisoformat(table.daily_date) if table.daily_date else None,
        second_try=table.source_id is not None,
        reviews=list(_reviews(service, table_id)),
    )


def check(game: CarriedGame, number: int) -> None:
    """Refuse a game that could not be merged."""
    try:
        _table_of(game, visitor="anyone")
    except BurgundyError as error:
        cause = error.as_cause()
        raise BurgundyError("games_file_bad_game", number=number, cause=cause) from None


def merge_settings(service: TableService, visitor: str, file: GamesFile) -> None:
    """Take the settings that the visitor lacks. This comes first, since it may refuse."""
    own = settings(service, visitor)
    remember(service, visitor, {key: file.settings[key] for key in file.settings.keys() - own})


def merge_games(
    service: TableService, visitor: str, file: GamesFile, games: Sequence[CarriedGame]
) -> int:
    """Add the games that are new or further on, in one transaction. Gives how many were."""
    tables = [_table_of(game, visitor) for game in games]
    added = 0
    with service.database.writing():
        # The lock makes two merges for one visitor take turns.
        lock_visitor(service.database, visitor)
        for game, table in zip(games, tables, strict=True):
            merged = _merge_with_twin(service, visitor, table)
            # It is new, or was played on differently in two places, and then both are kept.
            table_id, is_news = merged or (_add_table(service, file, game, table), True)
            added += is_news
            _merge_reviews(service, table_id, game)
    return added


def merge_pad_games(
    service: TableService, visitor: str, file: GamesFile, games: Sequence[PadGame]
) -> int:
    """Add the games that are new or were corrected since. Gives how many were."""
    added = 0
    with service.database.writing():
        for game in games:
            known = pad_games.row_of(service.database, visitor, game.id)
            if known is None or known.updated_at < game.updated_at:
                ids = [column.player_id for column in game.players]
                names = [column.name for column in game.players]
                players = players_here(service, visitor, file, ids, names)
                added += pad_games.keep(service.database, visitor, game.played_by(players))
    return added


def _holder(table: Table, seat: int, visitor: str) -> Holder:
    if owner := table.owners[seat]:
        return "me" if owner.visitor_id == visitor else "other"
    return "open" if table.match.seats[seat].open else "bot"


def _table_of(game: CarriedGame, visitor: str) -> Table:
    match = Match.from_record(parse_record(game.record))
    has_others = bool({"other", "open"} & set(game.seats))
    is_bot = [seat.bot is not None for seat in match.seats]
    if is_bot != [holder == "bot" for holder in game.seats]:
        raise Invalid("games_file_damaged", place="seats")
    if len(game.players) not in (0, game.seats.count("me")):
        raise Invalid("games_file_damaged", place="players")
    owners = []
    for seat, holder in enumerate(game.seats):
        match = match.reseated(seat, open=holder == "open")
        # Other people's seats go to an id that no browser has.
        ids = {"me": visitor, "other": hashed(new_secret())}
        owners.append(Owner(ids[holder], hashed(new_secret())) if holder in ids else None)
    table = Table(
        game.kind,
        visitor,
        match,
        tuple(owners),
        listed_for=frozenset([visitor]),
        shared=has_others,
        hints_allowed=game.hints_allowed,
        errand=game.errand,
        daily_date=game.daily_date.isoformat() if game.daily_date else None,
        created_at=game.created_at,
        updated_at=game.updated_at,
    )
    return replace(table, source_id=table.id) if game.second_try else table


def _merge_with_twin(service: TableService, visitor: str, table: Table) -> tuple[str, bool] | None:
    """Gives the table that holds the game already, if any, and whether anything was new."""
    seed = str(table.match.setup.seed)
    for twin_id in listed_twins(service.database, visitor, seed, table.created_at):
        try:
            twin = service.store.load(twin_id)
        except (NotFound, Damaged):
            continue
        if _leads_to(table.match, twin.match):
            return twin.id, False
        if _leads_to(twin.match, table.match) and not twin.shared:
            caught_up = replace(twin.advanced(table.match), updated_at=table.updated_at)
            return twin.id, service.store.save(twin, caught_up) is not None
    return None


def _add_table(service: TableService, file: GamesFile, game: CarriedGame, table: Table) -> str:
    if table.kind != "imported":
        mine = table.seats_of(Who(table.creator_id))
        names = [table.match.seats[seat].name for seat in mine]
        players = players_here(service, table.creator_id, file, game.players, names)
        table = table.played_by(dict(zip(mine, players, strict=False)))
    service.store.add(table)
    if table.kind == "daily" and table.daily_date and (player := player_at(service, table)):
        day, moment = table.daily_date, table.created_at
        daily_tries.claim_if_earlier(service.database, player, day, table.id, moment)
    return table.id


def _reviews(service: TableService, table_id: str) -> Iterator[CarriedReview]:
    for row in reviews_of(service.database, table_id):
        with suppress(ValidationError):  # Another review of the game mends it.
            yield CarriedReview.model_validate(Skill.model_validate(dict(row)).model_dump())


def _merge_reviews(service: TableService, table_id: str, game: CarriedGame) -> None:
    reviewed = {review.seat for review in _reviews(service, table_id)}
    for review in game.reviews:
        if review.seat not in reviewed:
            keep_review(service.database, table_id, **review.model_dump())


def _leads_to(earlier: Match, later: Match) -> bool:
    """Whether `later` holds all that `earlier` does, apart from moves that could be undone."""
    kept = earlier.progress.moves if earlier.over else earlier.progress.settled_moves
    same_game = earlier.setup == later.setup and later.progress.moves[: len(kept)] == kept
    return same_game and set(earlier.marks) <= set(later.marks) and not _is_further(earlier, later)


def _is_further(one: Match, other: Match) -> bool:
    def how_far(match: Match) -> tuple[int, bool, int]:
        return len(match.progress.settled_moves), match.over, len(match.progress.moves)

    return how_far(one) > how_far(other)
