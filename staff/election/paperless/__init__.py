"""A game without paper: joining, and the ballots, pledges and offers that wait beside the journal."""
