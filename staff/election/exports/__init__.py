"""The results as CSV, xlsx, JSON and a story."""
