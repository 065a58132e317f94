"""The `burgundy` command."""

INTERRUPTED = 130
"""The exit status after Ctrl-C."""
