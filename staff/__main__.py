"""Where the program starts."""

import sys

from staff.cli.dispatch import run_command_line
from staff.games import GAMES


def main() -> None:
    sys.exit(run_command_line(GAMES, sys.argv[1:]))


if __name__ == "__main__":
    main()
