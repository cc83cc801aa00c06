"""Measure speed and memory. The exit code is 1 if a target is missed."""

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

from scripts.benchmarks import arrivals, commands, console, growth, pages, party, server

PARTS = {
    "commands": commands.measure,
    "console": console.measure,
    "server": server.measure,
    "party": party.measure,
    "teams": party.measure_teams,
    "arrivals": arrivals.measure,
    "pages": pages.measure,
    "growth": growth.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of {', '.join(PARTS)}; default: all")
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"there is no part {', '.join(unknown)}")
    print(f"On {platform.system()} with {os.cpu_count()} cores and Python {platform.python_version()}:\n")
    print("| What | Measured | Baseline | Target |\n| --- | --- | --- | --- |")
    missed = False
    for part in chosen:
        with tempfile.TemporaryDirectory() as folder:
            for figure in PARTS[part](Path(folder)):
                print(f"| {' | '.join(figure[:4])}{'' if figure.met else ': **missed**'} |", flush=True)
                missed |= not figure.met
    sys.exit(missed)


if __name__ == "__main__":
    main()
