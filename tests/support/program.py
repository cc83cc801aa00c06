"""The whole program, for tests that run it in their own process."""

from staff.cli.finding import all_commands
from staff.cli.session import Session
from staff.games import GAMES

COMMANDS = all_commands(GAMES)
TABLE_GAMES = list(GAMES.others)


def session(path, terminal, language=None):
    return Session(GAMES.main.file(path), terminal, language, GAMES)
