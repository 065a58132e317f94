"""What takes note of each table that ends, whether or not a page is open."""

from collections.abc import Callable

from burgundy.tables.journey import keep_stage_result
from burgundy.tables.service import TableService
from burgundy.tables.table import Table

WHEN_OVER: list[Callable[[TableService, Table], None]] = [
    keep_stage_result,
]
"""Each runs within the transaction of the last move, so it must be quick and must not fail."""
