"""Players for demos and tests."""
