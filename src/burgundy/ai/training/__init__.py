"""Learning the value networks by self-play."""
