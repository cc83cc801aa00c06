"""Rosters and decks, from the files that people bring."""
