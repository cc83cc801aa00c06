"""The election's commands."""
