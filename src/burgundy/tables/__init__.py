"""Hosted games: seats, links, undo, AI turns and their storage.

Each module offers plain functions whose first argument is the `TableService`.
"""
