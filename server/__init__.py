"""The web server: a reader of the game file, in a process of its own."""
