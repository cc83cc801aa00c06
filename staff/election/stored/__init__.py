"""What needs the game file as well as the game: the board's settings, claims, passes and amendments."""
