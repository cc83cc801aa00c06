"""Many games played by bots, to see how a deck behaves."""
