"""A rematch keeps seats for people who have yet to accept. A bot's seed follows from the deal's."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("seats", Column("invited", Boolean, nullable=False, server_default=false()))
    op.drop_column("seats", "bot_seed")
