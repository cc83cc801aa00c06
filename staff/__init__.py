"""Tools for the staff of a live election game."""
