"""Starting a server from the command line."""
