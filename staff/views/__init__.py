"""A game turned into words or plain data for one audience."""
