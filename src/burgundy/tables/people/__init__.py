"""Visitors, and the players who share one."""
