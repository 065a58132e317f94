"""The numbers on the cards, and their file. docs/formats.md describes it."""
