"""Where the program starts."""

import atexit
import gc
import sys


def main() -> None:
    # At the usual 700, importing alone sets off enough collections to slow a command by a fifth.
    gc.set_threshold(100_000)
    # Python collects once more as it exits, but skips what is frozen.
    atexit.register(gc.freeze)
    from staff.cli.dispatch import run_command_line
    from staff.games import GAMES

    sys.exit(run_command_line(GAMES, sys.argv[1:]))


if __name__ == "__main__":
    main()
