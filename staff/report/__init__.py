"""Single-file HTML pages to keep or send round."""
