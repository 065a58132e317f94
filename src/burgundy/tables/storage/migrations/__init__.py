"""Alembic scripts. A file in versions/ begins with its format number, which is its revision."""
