"""Players for demos, rehearsals and tests."""
