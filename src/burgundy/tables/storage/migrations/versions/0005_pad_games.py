"""The score pad's results are kept, for History."""

from alembic import op
from sqlalchemy import Column, Double, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "pad_games",
        Column("visitor_id", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("updated_at", Double, nullable=False),
        Column("result", Text, nullable=False),
    )
