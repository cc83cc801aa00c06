"""Making a game, and seating people in it."""
