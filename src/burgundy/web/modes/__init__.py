"""The pages of the modes that have one, and the way in to all of them."""
