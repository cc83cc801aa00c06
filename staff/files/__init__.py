"""The files that people bring and take away: rosters, decks and results."""
