"""The election's part of the server."""
