"""The numbers on the cards, and their file. docs/editions.md describes it."""
