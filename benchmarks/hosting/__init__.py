"""Benchmarks of the server. Run one from the checkout: `python -m benchmarks.hosting.load`."""
