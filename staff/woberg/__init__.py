"""Mayors of Woberg, a table game of majorities."""
