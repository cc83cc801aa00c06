"""Many games by bots, and a report that compares the options."""
