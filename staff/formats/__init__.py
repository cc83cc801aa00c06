"""Tables, PDF, HTML and QR codes. Nothing here knows a game."""
