"""The web server, in a process of its own. It is handed a game's feed, and knows no game."""
