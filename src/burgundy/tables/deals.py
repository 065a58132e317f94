"""What a player has seen of a deal."""

from burgundy.game.setup import Setup
from burgundy.tables.household import Player
from burgundy.tables.opening import unfinished_table
from burgundy.tables.service import TableService
from burgundy.tables.storage.deals import tables_of_seed
from burgundy.tables.table import Table


def knows_deal(service: TableService, player: Player, setup: Setup) -> bool:
    return bool(tables_of_seed(service.database, player, setup.seed))


def deal_in_play(service: TableService, player: Player, setup: Setup) -> Table | None:
    """The player's unfinished game on these cards. A second would show them what is to come."""
    table_ids = tables_of_seed(service.database, player, setup.seed)
    return next(filter(None, (unfinished_table(service, each) for each in table_ids)), None)
