"""Bots, the value network that they share, and the coach."""

from burgundy.ai.bots.levels import LEVELS, Bot, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
