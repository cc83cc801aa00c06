"""What may be entered, and what follows. Nothing here reads, writes or prints."""
