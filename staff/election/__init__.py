"""The election game."""
