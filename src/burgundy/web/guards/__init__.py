"""What every request must pass before it reaches a route."""
