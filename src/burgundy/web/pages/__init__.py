"""The ordinary pages around the card table."""
