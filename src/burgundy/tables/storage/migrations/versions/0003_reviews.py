"""What a review found of a seat's skill is kept, for History."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "reviews",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("turns", Integer, nullable=False),
        Column("points_lost", Double, nullable=False),
        Column("habits", Text, nullable=False),
    )
