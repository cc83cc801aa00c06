"""Mayors of Woberg, an area-majority game for a side table."""
