"""My games as a file."""
