"""Small things that everything uses. Nothing here knows a game."""
