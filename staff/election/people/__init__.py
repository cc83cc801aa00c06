"""Names and seats, when the list of players changes."""
