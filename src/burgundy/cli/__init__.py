"""The `burgundy` command."""
