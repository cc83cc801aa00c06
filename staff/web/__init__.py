"""What a game's pages are built from, and starting the server that shows them."""
