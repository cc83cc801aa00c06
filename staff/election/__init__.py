"""The rules of the election game. Nothing here reads, writes or prints."""
