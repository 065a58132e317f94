"""The rules, over one flat state, compiled with numba. No I/O and no text."""
