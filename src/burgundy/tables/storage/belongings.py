"""All that a visitor owns, each with its rule for meeting its twin.

The private link, the file of games, a restore and a merge of players all walk `BELONGINGS`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Connection, delete, literal, select, update

from burgundy.tables.errors import Invalid
from burgundy.tables.household import Household, Player, Roster
from burgundy.tables.keys import new_table_id
from burgundy.tables.pad_game import PadGame
from burgundy.tables.storage import pad_games
from burgundy.tables.storage.notes import Noted, keep_notes, notes_of, notes_to_show
from burgundy.tables.storage.players import changing_household, read_household
from burgundy.tables.storage.rows import Row, TableRows, fetch_tables
from burgundy.tables.storage.schema import listings, notes, players, seats, tables, tally, visitors
from burgundy.tables.storage.store import Store
from burgundy.tables.storage.tally import recount
from burgundy.tables.storage.twins import Twins, is_same_game
from burgundy.tables.storage.visitors import (
    changing,
    link_browsers,
    read_settings,
    visitor_of,
    write_settings,
)

Item = TypeVar("Item")
Reading = Callable[[], AbstractContextManager[Connection]]

# So many take a few milliseconds, for which nobody else may be able to write.
_AT_ONCE = 100


@dataclass(frozen=True)
class Home:
    """The visitor who receives, within a transaction that holds their lock."""

    store: Store
    connection: Connection
    visitor: str

    @property
    def household(self) -> Household:
        return read_household(self.connection, self.visitor)


class Belonging(ABC, Generic[Item]):
    @abstractmethod
    def of(self, reading: Reading, visitor: str) -> Iterator[Sequence[Item]]:
        """All that a visitor has, a few at a time. No connection is held in between."""

    def known_to(self, reading: Reading, visitor: str) -> Iterator[Sequence[Item]]:
        """As `of`, for the visitor's own eyes."""
        return self.of(reading, visitor)

    @abstractmethod
    def meet(self, home: Home, items: Sequence[Item]) -> int:
        """Merge some with a home's own. Gives how many games were new, or further on."""

    @abstractmethod
    def pass_on(self, home: Home, visitor: str) -> None:
        """Move what a visitor has to a home, perhaps their own, and to its players of today."""

    def add(self, store: Store, visitor: str, items: Sequence[Item]) -> int:
        """As `meet`, in a transaction of its own, for whoever the visitor has joined by now."""
        with changing(store.database, visitor) as connection:
            owner = visitor_of(connection, visitor)  # Only now: a link may have held the lock.
            if owner == visitor:
                return self.meet(Home(store, connection, visitor), items)
        return self.add(store, owner, items)


class Settings(Belonging[Mapping[str, Any]]):
    """One's own stay, and those that one lacks are taken if there is room."""

    def of(self, reading: Reading, visitor: str) -> Iterator[Sequence[Mapping[str, Any]]]:
        with reading() as connection:
            return iter([[read_settings(connection, visitor)]])

    def meet(self, home: Home, items: Sequence[Mapping[str, Any]]) -> int:
        for theirs in items:
            own = read_settings(home.connection, home.visitor)
            with suppress(Invalid):
                write_settings(home.connection, home.visitor, {**theirs, **own})
        return 0

    def pass_on(self, home: Home, visitor: str) -> None:
        if visitor != home.visitor:
            self.meet(home, [read_settings(home.connection, visitor)])
            home.connection.execute(delete(visitors).filter_by(id=visitor))


class Players(Belonging[Roster]):
    """The same id or name is the same person. Of others, the roster's `same` decides."""

    def of(self, reading: Reading, visitor: str) -> Iterator[Sequence[Roster]]:
        with reading() as connection:
            return iter([[read_household(connection, visitor).roster]])

    def meet(self, home: Home, items: Sequence[Roster]) -> int:
        for roster in items:
            # Where nobody has said who they are, the home page is still to ask.
            if roster.introduced or home.household.introduced:
                with changing_household(home.store.database, home.visitor) as household:
                    household.take_in(roster)
        return 0

    def pass_on(self, home: Home, visitor: str) -> None:
        if visitor != home.visitor:
            self.meet(home, [read_household(home.connection, visitor).roster])
            home.connection.execute(delete(players).filter_by(visitor_id=visitor))


class Tables(Belonging[TableRows]):
    """The one that is further on stays. Of two that went different ways, both do."""

    def of(self, reading: Reading, visitor: str) -> Iterator[Sequence[TableRows]]:
        listed = select(listings.c.table_id).filter_by(visitor_id=visitor)
        theirs = listed.union(select(tables.c.id).filter_by(creator_id=visitor))
        in_order = select(tables.c.id).where(tables.c.id.in_(theirs)).order_by(tables.c.created_at)
        with reading() as connection:
            table_ids = connection.scalars(in_order).all()
        for some_ids in in_batches(table_ids):
            with reading() as connection:
                stored = fetch_tables(connection, some_ids)
            yield stored

    def meet(self, home: Home, items: Sequence[TableRows]) -> int:
        household_of = cache(partial(_household_today, home.connection))
        arriving = {rows.table["id"]: _as_of_today(rows, household_of) for rows in items}
        added = 0
        for known in fetch_tables(home.connection, arriving):
            arrival = arriving.pop(known.table["id"])
            added += _list_again(home, known, arrival)
            is_own = not known.table["shared"] and known.listed_for == {home.visitor}
            # An earlier back-up may have been restored first, so it meets itself as a twin.
            if (
                is_own
                and arrival.listed_for == known.listed_for
                and not is_same_game(known, arrival)
            ):
                arriving[known.table["id"]] = arrival.under(new_table_id())
        twins = Twins(home.store, home.connection, home.visitor, arriving.values())
        outcomes = [(rows, twins.absorb(rows, home.visitor)) for rows in arriving.values()]
        if new := [rows for rows, caught_up in outcomes if caught_up is None]:
            home.store.add_rows(new)
        twins.share_hints()
        return added + sum(caught_up is not False for _, caught_up in outcomes)

    def pass_on(self, home: Home, visitor: str) -> None:
        """Tables stay where they are, since others may sit at them, or have their address."""
        if visitor != home.visitor:
            for stored in self.of(home.store.database.reading, visitor):
                twins = Twins(home.store, home.connection, home.visitor, stored)
                for rows in stored:
                    if twins.absorb(rows, visitor) is not None:
                        home.store.unlist(rows.table["id"], visitor)
                twins.share_hints()
            _change_hands(home, visitor)
        household = home.household
        seated = select(seats.c.player_id).filter_by(visitor_id=home.visitor).distinct()
        for player_id in filter(None, home.connection.scalars(seated).all()):
            if (heir := household.get(player_id)).id != player_id:
                table_ids = _reseat(home, heir, seats.c.player_id == player_id)
                recount(home.connection, home.visitor, table_ids)


class PadGames(Belonging[PadGame]):
    """The one that was saved later stays."""

    def of(self, reading: Reading, visitor: str) -> Iterator[Sequence[PadGame]]:
        with reading() as connection:
            games = reversed(pad_games.games_of(connection, visitor))
        return in_batches([game for game in games if isinstance(game, PadGame)])

    def meet(self, home: Home, items: Sequence[PadGame]) -> int:
        added, household = 0, home.household
        for game in items:
            twins = pad_games.games_of(home.connection, home.visitor, ids=[game.id])
            if all(twin.updated_at < game.updated_at for twin in twins):
                pad_games.write(home.connection, home.visitor, game.among(household))
                added += 1
        recount(home.connection, home.visitor, [game.id for game in items])
        return added

    def pass_on(self, home: Home, visitor: str) -> None:
        household, is_leaving = home.household, visitor != home.visitor
        for games in self.of(home.store.database.reading, visitor):
            moved = [each for each in games if is_leaving or each.among(household) != each]
            for game in moved:
                pad_games.remove(home.connection, visitor, game.id)
            self.meet(home, moved)


class Notes(Belonging[Noted]):
    """Each sort of note has its own `rank`."""

    def of(self, reading: Reading, visitor: str) -> Iterator[Sequence[Noted]]:
        with reading() as connection:
            return in_batches(notes_of(connection, visitor))

    def known_to(self, reading: Reading, visitor: str) -> Iterator[Sequence[Noted]]:
        with reading() as connection:
            return in_batches(notes_to_show(connection, visitor))

    def meet(self, home: Home, items: Sequence[Noted]) -> int:
        household = home.household
        theirs = (noted._replace(player_id=household.get(noted.player_id).id) for noted in items)
        keep_notes(home.store.database, home.visitor, theirs)
        return 0

    def pass_on(self, home: Home, visitor: str) -> None:
        household = home.household
        noted = select(notes.c.player_id).filter_by(visitor_id=visitor).distinct()
        for player_id in home.connection.scalars(noted).all():
            if (home.visitor, household.get(player_id).id) != (visitor, player_id):
                theirs = notes_of(home.connection, visitor, player_id=player_id)
                home.connection.execute(
                    delete(notes).filter_by(visitor_id=visitor, player_id=player_id)
                )
                for some in in_batches(theirs):
                    self.meet(home, some)


SETTINGS, PLAYERS, TABLES, PAD_GAMES, NOTES = Settings(), Players(), Tables(), PadGames(), Notes()
BELONGINGS: Sequence[Belonging[Any]] = (SETTINGS, PLAYERS, TABLES, PAD_GAMES, NOTES)
"""Players come before what is theirs, and notes last, since they judge the tables."""


def join_visitors(store: Store, visitor: str, owner: str) -> None:
    """Give `owner` all that a visitor has, and all that leads to them."""
    if visitor != owner:
        with changing(store.database, visitor, owner) as connection:
            for belonging in BELONGINGS:
                belonging.pass_on(Home(store, connection, owner), visitor)
            link_browsers(connection, visitor, owner)


def settle_players(store: Store, visitor: str, changed: Player) -> None:
    """After a merge or a new name: give a player all that is now theirs, under that name."""
    with changing(store.database, visitor) as connection:
        home = Home(store, connection, visitor)
        for belonging in BELONGINGS:
            belonging.pass_on(home, visitor)
        if changed.name:
            is_outdated = seats.c.name.is_distinct_from(changed.name)
            _reseat(home, changed, (seats.c.player_id == changed.id) & is_outdated)


def in_batches(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    return (items[first : first + _AT_ONCE] for first in range(0, len(items), _AT_ONCE))


def _household_today(connection: Connection, visitor: str) -> Household:
    return read_household(connection, visitor_of(connection, visitor))


def _as_of_today(rows: TableRows, household_of: Callable[[str], Household]) -> TableRows:
    """Since it was written, its people may have been joined, merged or renamed."""

    def seat_today(seat: Row) -> Row:
        if not seat["visitor_id"]:
            return seat
        household = household_of(seat["visitor_id"])
        today = {**seat, "visitor_id": household.visitor_id}
        if seat["player_id"]:
            player = household.get(seat["player_id"])
            today.update(player_id=player.id, name=seat["name"] and (player.name or seat["name"]))
        return today

    return TableRows(
        {**rows.table, "creator_id": household_of(rows.table["creator_id"]).visitor_id},
        [seat_today(seat) for seat in rows.seats],
        frozenset(household_of(visitor).visitor_id for visitor in rows.listed_for),
    )


def _list_again(home: Home, known: TableRows, arrival: TableRows) -> bool:
    """A shared table that was taken off a list is still there."""
    seated = {seat["visitor_id"] for seat in known.seats}
    returning = (arrival.listed_for - known.listed_for) & seated
    if returning:
        with changing(home.store.database, *returning) as connection:
            home.store.revise(connection, tables.c.id == known.table["id"])
            home.store.enlist(connection, [replace(known, listed_for=returning)])
            for visitor in returning:
                recount(connection, visitor, [known.table["id"]])
    return bool(returning)


def _change_hands(home: Home, visitor: str) -> None:
    connection, owner = home.connection, home.visitor
    seated = select(seats.c.table_id).filter_by(visitor_id=visitor)
    created = select(tables.c.id).filter_by(creator_id=visitor)
    table_ids = home.store.revise(connection, tables.c.id.in_(seated.union(created)))
    connection.execute(update(tables).filter_by(creator_id=visitor).values(creator_id=owner))
    connection.execute(update(seats).filter_by(visitor_id=visitor).values(visitor_id=owner))
    theirs = select(listings.c.table_id, literal(owner), listings.c.over, listings.c.listed_at)
    add = home.store.database.insert_if_new(listings)
    connection.execute(add.from_select(list(listings.c), theirs.filter_by(visitor_id=visitor)))
    connection.execute(delete(listings).filter_by(visitor_id=visitor))
    connection.execute(delete(tally).filter_by(visitor_id=visitor))
    recount(connection, owner, table_ids)


def _reseat(home: Home, player: Player, which: ColumnElement[bool]) -> list[str]:
    """Put a player, and their name if they have one, in some seats. Gives their tables."""
    chosen = (seats.c.visitor_id == home.visitor) & which
    seated_at = select(seats.c.table_id).where(chosen)
    table_ids = home.store.revise(home.connection, tables.c.id.in_(seated_at))
    reseated = update(seats).where(chosen)
    home.connection.execute(reseated.values(player_id=player.id, name=player.name or seats.c.name))
    return table_ids
