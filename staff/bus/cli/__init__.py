"""`staff bus …`."""
