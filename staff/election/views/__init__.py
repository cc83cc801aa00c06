"""A game as words or plain data for the scribe, and from typed words back."""
