"""The game as words, drawings and plain data, and typed words as entries."""
