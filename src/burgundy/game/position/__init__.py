"""All that a seat knows, as short text. docs/positions.md describes the format."""
