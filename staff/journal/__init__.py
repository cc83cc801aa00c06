"""The game file: an append-only list of entries, whatever the game."""
