"""The operations on an election file that the commands, the console and the server share."""
