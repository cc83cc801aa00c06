"""Checks that CI cannot make: the program on Windows, and the pages in Firefox and WebKit."""
