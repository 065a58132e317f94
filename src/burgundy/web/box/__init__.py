"""For a game with the real cards: the score pad, and my own box."""
