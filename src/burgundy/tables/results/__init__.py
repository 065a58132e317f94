"""What results add up to: lists, History, the calendar and skill. Nothing here replays a game."""
