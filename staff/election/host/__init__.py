"""The host: one person who is both MC and scribe, on a page."""
