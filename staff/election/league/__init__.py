"""A club's season: many evenings' game files, added up into one table."""
