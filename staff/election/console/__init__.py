"""The election's part of the console."""
