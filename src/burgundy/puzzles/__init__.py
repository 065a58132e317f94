"""Puzzles: their proof, their mining, those that are shipped, and how a try at one stands."""
