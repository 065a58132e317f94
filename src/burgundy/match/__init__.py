"""A game with people at it. Values and pure functions: no SQL, thread or clock."""
