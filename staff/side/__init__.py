"""What the side games share. It knows no game."""
