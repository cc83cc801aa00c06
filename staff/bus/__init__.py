"""Hide from the Bus, a game for a side table."""
