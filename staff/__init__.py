"""Tools for the staff of a live election game."""

from staff.moved import forward_old_names

forward_old_names()
