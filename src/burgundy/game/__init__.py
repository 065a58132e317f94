"""The engine's Python face: games, moves, views, events, editions and records."""
