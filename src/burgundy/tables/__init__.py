"""Hosted matches: visitors, links, lists, history and bots' turns.

Each module offers plain functions whose first argument is the `TableService`.
"""
