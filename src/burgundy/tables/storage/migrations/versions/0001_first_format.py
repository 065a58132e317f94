"""Tables, seats, lists, daily tries and visitors."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    """Create everything."""
    _create_tables()
    _create_seats_and_lists()
    _create_visitors()
    if op.get_bind().dialect.name == "postgresql":
        _announce_changes()


def _create_tables() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("creator_id", Text, nullable=False, index=True),
        Column("shared", Boolean, nullable=False),
        Column("invite", Text),
        Column("open_hands", Boolean, nullable=False),
        Column("hints_allowed", Boolean, nullable=False),
        Column("daily_date", Text),
        Column("source_id", Text),
        Column("rematch_id", Text),
        Column("created_at", Double, nullable=False),
        Column("rules", Integer, nullable=False),
        Column("edition", Text, nullable=False),
        Column("options", Text, nullable=False),
        Column("seed", Text, nullable=False),
        Column("moves", Text, nullable=False),
        Column("marks", Text, nullable=False),
        Column("ended", Text),
        Column("version", Integer, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("updated_at", Double, nullable=False),
        Column("bot_due_at", Double),
        Column("players", Integer, nullable=False),
        Column("over", Boolean, nullable=False),
        Column("round", Integer, nullable=False),
        Column("to_move", Integer),
        Column("aaron_score", Integer),
        Column("difficulty", Text),
        Column("practice", Boolean, nullable=False),
        Column("chosen_seed", Boolean, nullable=False),
        Column("hinted", Boolean, nullable=False),
    )
    due = text("bot_due_at IS NOT NULL")
    op.create_index(
        "ix_tables_bot_due_at", "tables", ["bot_due_at"], sqlite_where=due, postgresql_where=due
    )


def _create_seats_and_lists() -> None:
    op.create_table(
        "seats",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("name", Text),
        Column("bot", Text),
        Column("stand_in", Text),
        Column("bot_seed", Text, nullable=False),
        Column("visitor_id", Text, index=True),
        Column("token_hash", Text),
        Column("resigned", Boolean, nullable=False),
        Column("score", Integer),
        Column("rank", Integer),
        Column("won", Boolean),
    )
    op.create_table(
        "listings",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("visitor_id", Text, primary_key=True),
        Column("over", Boolean, nullable=False),
        Column("listed_at", Double, nullable=False),
    )
    op.create_index("ix_listings_visitor", "listings", ["visitor_id", "over", "listed_at"])
    op.create_table(
        "daily_tries",
        Column("visitor_id", Text, primary_key=True),
        Column("day", Text, primary_key=True),
        Column("table_id", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )


def _create_visitors() -> None:
    op.create_table(
        "visitors",
        Column("id", Text, primary_key=True),
        Column("settings", Text, nullable=False),
    )
    op.create_table(
        "linked_browsers",
        Column("cookie_hash", Text, primary_key=True),
        Column("visitor_id", Text, nullable=False, index=True),
    )
    op.create_table(
        "private_links",
        Column("secret_hash", Text, primary_key=True),
        Column("visitor_id", Text, nullable=False, index=True),
    )


def _announce_changes() -> None:
    """Tell every worker of each change, as part of the transaction that makes it.

    The lines of a notice are the id and the revision. If all that happened is a few more moves,
    the version, the time and those moves follow, and nobody need read the table again.
    """
    op.execute(
        """
        CREATE FUNCTION announce_table() RETURNS trigger LANGUAGE plpgsql AS $$
        DECLARE
            notice text := concat_ws(chr(10), OLD.id, COALESCE(NEW.revision, OLD.revision + 1));
            added text := ltrim(substr(NEW.moves, length(OLD.moves) + 1), chr(10));
        BEGIN
            IF length(added) BETWEEN 1 AND 2000 AND NEW.marks = OLD.marks THEN
                notice := concat_ws(chr(10), notice, NEW.version, NEW.updated_at, added);
            END IF;
            PERFORM pg_notify('burgundy_tables', notice);
            RETURN NULL;
        END $$
        """
    )
    op.execute(
        """
        CREATE TRIGGER announce_table AFTER UPDATE OF revision OR DELETE ON tables
        FOR EACH ROW EXECUTE FUNCTION announce_table()
        """
    )
