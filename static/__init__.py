"""The pages, styles and scripts that the server sends to browsers."""
