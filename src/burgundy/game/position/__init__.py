"""All that a seat knows, as short text. docs/formats.md describes the format."""
