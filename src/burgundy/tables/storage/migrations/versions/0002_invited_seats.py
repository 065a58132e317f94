"""Seats that a rematch keeps, bots' seeds that follow from the deal's, and finding a game again."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("seats", Column("invited", Boolean, nullable=False, server_default=false()))
    op.drop_column("seats", "bot_seed")
    op.create_index("ix_tables_created_at", "tables", ["created_at"])
