"""A game as plain text. docs/formats.md describes the format."""
