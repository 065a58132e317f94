"""The built-in bots, and the search that they and the coach share."""
