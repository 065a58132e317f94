"""Looks up and fills in the messages of `words/locales`. It lies below `game`, for its errors."""
