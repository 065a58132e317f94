"""Routes that speak JSON: the public ones under /api, and our own pages' under /web."""
