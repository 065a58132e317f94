"""Learning the game: the rules, the player aid, the guide and our rulings."""
