"""Bots, the value network that they share, and the coach."""

from burgundy.ai.bots.levels import LADDER, LEVELS, Bot, make_bot

__all__ = ["LADDER", "LEVELS", "Bot", "make_bot"]
