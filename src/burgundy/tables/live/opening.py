"""The one way in: a player begins a game, or resumes the one that they began."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from burgundy.engine.state import MAX_PLAYERS
from burgundy.game.edition.edition import Edition
from burgundy.game.errors import excerpt
from burgundy.game.options import Options
from burgundy.game.plain_text import player_name
from burgundy.game.setup import Setup
from burgundy.match.again import began_as
from burgundy.match.challenge import ScoreToBeat
from burgundy.match.match import STAND_IN, Match, MatchSeat
from burgundy.tables.errors import Invalid, Unavailable
from burgundy.tables.host import later_than
from burgundy.tables.household import Player
from burgundy.tables.keys import hashed, new_secret
from burgundy.tables.live.sightings import game_at_stake, see_cards, sighting_of
from burgundy.tables.modes.casual import CASUAL
from burgundy.tables.modes.mode import Mode, wished_for
from burgundy.tables.people.players import choose_sole_player, seat_players
from burgundy.tables.results.lists import begun_by, on_cards
from burgundy.tables.service import TableService
from burgundy.tables.storage.visitors import changing
from burgundy.tables.table import Owner, SeatPlan, Table

UNLISTED_TABLES_KEPT = 20


@dataclass(frozen=True)
class Opened:
    """A table, and the tokens of the seats that were made just now. Only hashes are kept."""

    table: Table
    tokens: dict[int, str] = field(default_factory=dict, repr=False)


def play(service: TableService, player: Player, wish: str, today: date) -> Table:
    """Begin or resume what a button's `play` asks for, such as `daily` or `stage:sens`."""
    with changing(service.database, player.visitor_id):
        return play_mode(service, player, wished_for(wish, service.notebook(player), today), today)


def play_mode(service: TableService, player: Player, mode: Mode, today: date) -> Table:
    with changing(service.database, player.visitor_id):
        begun = game_to_resume(service, player, mode)
        match = begun.match if begun else mode.deal(service.notebook(player), today)
        if begun := game_at_stake(service, player, match.setup) or begun:
            choose_sole_player(service, player.visitor_id, begun)
            return begun
        return sit_down(service, player, mode, match, resume=False)


def game_to_resume(service: TableService, player: Player, mode: Mode) -> Table | None:
    """The latest, and one that counts before any other."""
    latest = reversed(begun_by(service, player, mode.key, mode.key))
    for result in sorted(latest, key=lambda each: any(seat.seen for seat in each.mine)):
        table = service.store.find(result.id)
        if table and mode.resumes(table.match):
            return table
    return None


def sit_down(
    service: TableService,
    player: Player,
    mode: Mode,
    match: Match,
    *,
    player_ids: Sequence[str | None] = (),
    to_beat: ScoreToBeat | None = None,
    resume: bool = True,
) -> Table:
    """A player's table for a match that is dealt already. Cards that they have seen are practice.

    `player_ids` are for the people's seats, if there are several.
    """
    with changing(service.database, player.visitor_id):
        table = _begun_on_its_cards(service, player, match) if resume else None
        if table is None:
            match = match.as_practice() if sighting_of(service, player, match.setup) else match
            table = replace(new_table(service, player.visitor_id, mode, match), to_beat=to_beat)
            table = host(service, table, player_ids or [player.id]).table
        elif to_beat and (table.match.setup, table.match.people) == (match.setup, match.people):
            table = service.store.change(table.id, lambda begun: replace(begun, to_beat=to_beat))
        choose_sole_player(service, player.visitor_id, table)
        return table


def open_table(
    service: TableService,
    visitor: str,
    seats: Sequence[SeatPlan],
    *,
    player_id: str | None = None,
    seed: int | None = None,
    options: Options | None = None,
    edition: Edition | None = None,
    hints: bool | None = None,
    open_hands: bool = False,
    practice: bool = False,
    shared: bool = False,
) -> Opened:
    """Deal an ordinary game. `shared` says that its tokens may be passed on to other people.

    Its seats find their players by name, and a blank one is that of `player_id`.
    """
    if not 1 <= len(seats) <= MAX_PLAYERS:
        raise Invalid("seat_count", count=len(seats), limit=MAX_PLAYERS)
    by_link = any(plan.open for plan in seats)
    if practice and by_link:
        raise Invalid("practice_by_link")
    match = Match.deal(
        Setup.new(len(seats), seed, edition or service.edition, options),
        [checked_seat(service, plan) for plan in seats],
        chosen_seed=seed is not None,
        practice=practice,
        open_hands=open_hands,
    )
    table = replace(
        new_table(service, visitor, CASUAL, match),
        shared=shared or by_link,
        invite=new_secret() if by_link else None,
        hints_allowed=match.hints_by_default if hints is None else hints,
    )
    with changing(service.database, visitor):
        names = [match.seats[seat].name for seat in match.people]
        return host(service, table, seat_players(service, visitor, names, player_id))


def new_table(service: TableService, visitor: str, mode: Mode, match: Match) -> Table:
    """One with no player at it, which is not stored yet."""
    now, onlookers, seats = service.clock(), mode.onlookers(match), range(len(match.seats))
    owners = tuple(Owner.elsewhere() if seat in onlookers else None for seat in seats)
    table = Table(mode, visitor, match, owners, now, now, hints_allowed=mode.allows_hints)
    return table.listed(visitor)


def host(service: TableService, table: Table, player_ids: Sequence[str | None]) -> Opened:
    """Store a new table. Its players' seats are its creator's, with a player's id for each."""
    visitor, setup = table.creator_id, table.match.setup
    people = [
        number
        for number, seat in enumerate(table.match.seats)
        if not (seat.bot or seat.open or table.owners[number])
    ]
    tokens = {seat: new_secret() for seat in people}
    with changing(service.database, visitor):
        for seat, player_id in zip(people, player_ids, strict=True):
            table = table.owned(seat, Owner(visitor, hashed(tokens[seat]), player_id=player_id))
            if player_id and (first := sighting_of(service, Player(visitor, player_id), setup)):
                see_cards(service, Player(visitor, player_id), setup)
                moment = later_than(first.at, table.created_at)
                table = replace(table, created_at=moment, updated_at=moment)
        service.store.add(table)
        if not table.mode.is_listed:
            service.store.delete_unlisted(visitor, UNLISTED_TABLES_KEPT)
    return Opened(table, tokens)


def checked_name(name: str | None) -> str | None:
    """Trim a name, or refuse it. A seat needs none."""
    return player_name(name) if name and name.strip() else None


def require_bot(service: TableService, bot: str) -> None:
    """Refuse a bot that is not on offer, that cannot play, or for which there is no time now."""
    if bot not in service.bot_names:
        raise Invalid("bot_not_offered", bot=excerpt(bot), bots=", ".join(service.bot_names))
    if service.host.is_full(service.bots.lane_for(bot)):
        raise Unavailable("ai_busy")
    service.bots.check()


def offered_bot(service: TableService, bot: str | None) -> str:
    """This bot if it is on offer, and else the usual stand-in."""
    return bot if bot and bot in service.bot_names else STAND_IN


def _begun_on_its_cards(service: TableService, player: Player, match: Match) -> Table | None:
    """One that counts, to which a second would show what is to come. Else one that began alike."""
    if at_stake := game_at_stake(service, player, match.setup):
        return at_stake
    for result in reversed(on_cards(service, player.visitor_id, match.setup.seed)):
        is_open = result.seat_of(player.id) and not (result.over or result.shared)
        table = service.store.find(result.id) if is_open else None
        if table and began_as(table.match, match):
            return table
    return None


def checked_seat(service: TableService, plan: SeatPlan) -> MatchSeat:
    name = checked_name(plan.name)
    if plan.bot is not None:
        if plan.open:
            raise Invalid("seat_open_and_bot")
        require_bot(service, plan.bot)
    return MatchSeat(name, plan.bot, open=plan.open)
