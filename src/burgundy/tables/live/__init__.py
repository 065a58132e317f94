"""Tables in play: the way in, moves, seats, and the next game."""
