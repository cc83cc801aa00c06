"""The guided mode."""
