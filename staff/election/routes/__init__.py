"""The election's part of the server: its routes, and the feed that they share."""
