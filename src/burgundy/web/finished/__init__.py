"""What can be done with a finished game: replay, review and post it."""
