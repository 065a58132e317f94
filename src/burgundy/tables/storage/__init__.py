"""Where tables are kept: SQLite or PostgreSQL, their migrations, and back-ups."""
