"""Single-file HTML pages, with charts."""
