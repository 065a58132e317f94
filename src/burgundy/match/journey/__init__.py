"""The journey through Burgundy: solo stages, which are our own variants, and their stars."""
