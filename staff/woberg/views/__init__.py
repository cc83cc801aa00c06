"""A game as words or plain data, and typed words as entries."""
