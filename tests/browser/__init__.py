"""A package, so that Playwright and its event loop end before the other tests start."""
