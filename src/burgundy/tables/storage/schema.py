"""The database's tables. Times are seconds since 1970, and seeds are text.

A change here needs a migration in migrations/versions.
"""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("mode", Text, nullable=False, server_default="casual"),
    Column("creator_id", Text, nullable=False),
    Column("shared", Boolean, nullable=False),
    Column("invite", Text),
    Column("hints_allowed", Boolean, nullable=False),
    Column("rematch_id", Text),
    Column("to_beat", Integer),
    Column("challenger", Text),
    Column("created_at", Double, nullable=False),
    # The game itself.
    Column("rules", Integer, nullable=False),
    Column("edition", Text, nullable=False),
    Column("options", Text, nullable=False),
    Column("seed", Text, nullable=False, index=True),
    Column("position", Text),  # If it began with one; the seed then deals the unseen cards.
    Column("moves", Text, nullable=False),
    Column("marks", Text, nullable=False),
    # Players answer a version. A revision rises with any change at all, and guards each write.
    Column("version", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("updated_at", Double, nullable=False),
    # Set while a bot is to move: when any worker may take that turn over.
    Column("bot_due_at", Double),
    # A summary, so that lists and history need no replay. It leaves drafts out.
    Column("players", Integer, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("round", Integer, nullable=False),
    Column("to_move", Integer),
    Column("aaron_score", Integer),
    Index("ix_tables_creator", "creator_id", "over"),
    Index(
        "ix_tables_bot_due_at",
        "bot_due_at",
        sqlite_where=text("bot_due_at IS NOT NULL"),
        postgresql_where=text("bot_due_at IS NOT NULL"),
    ),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", Text),
    Column("bot", Text),
    Column("stand_in", Text),
    Column("visitor_id", Text),
    Column("token_hash", Text),
    Column("resigned", Boolean, nullable=False),
    Column("score", Integer),
    Column("rank", Integer),
    Column("won", Boolean),
    Column("invited", Boolean, nullable=False, server_default=false()),
    Column("player_id", Text),
    Column("seen", Boolean, nullable=False, server_default=false()),
    Column("declined_by", Text),
    Index("ix_seats_invited", "visitor_id", "invited"),
    Index("ix_seats_player", "visitor_id", "player_id"),
)

listings = Table(
    "listings",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("visitor_id", Text, primary_key=True),
    Column("over", Boolean, nullable=False),
    Column("listed_at", Double, nullable=False),
    Index("ix_listings_visitor", "visitor_id", "over", "listed_at"),
)

tally = Table(
    "tally",
    metadata,
    Column("visitor_id", Text, primary_key=True),
    Column("game_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("ended_at", Double, nullable=False),
    Column("category", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("points", Integer),
    Column("trophy", Text),
    # With all that History and the calendar go through, so that they need not visit the rows.
    Index(
        "ix_tally_player",
        "visitor_id",
        "player_id",
        "ended_at",
        "category",
        "mode",
        "won",
        "points",
    ),
)

# A game at a real table. `result` is JSON: the rest of a `PadGame`.
pad_games = Table(
    "pad_games",
    metadata,
    Column("visitor_id", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("updated_at", Double, nullable=False),
    Column("result", Text, nullable=False),
)

# A row with `merged_into` is all that is left of a player: it says who has their games now.
players = Table(
    "players",
    metadata,
    Column("visitor_id", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("place", Integer, nullable=False),
    Column("name", Text),
    Column("shield", Text),
    Column("is_current", Boolean, nullable=False),
    Column("merged_into", Text),
)

# `value` is JSON: a `Note` of that sort.
notes = Table(
    "notes",
    metadata,
    Column("visitor_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("sort", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

visitors = Table(
    "visitors",
    metadata,
    Column("id", Text, primary_key=True),
    Column("settings", Text, nullable=False),
)

# A visitor's id is the hash of their cookie, unless that browser followed a private link.
linked_browsers = Table(
    "linked_browsers",
    metadata,
    Column("cookie_hash", Text, primary_key=True),
    Column("visitor_id", Text, nullable=False, index=True),
)

private_links = Table(
    "private_links",
    metadata,
    Column("secret_hash", Text, primary_key=True),
    Column("visitor_id", Text, nullable=False, index=True),
)
