"""The organiser's page: a folder of games, from making an evening to its results, with nothing typed in a terminal."""
