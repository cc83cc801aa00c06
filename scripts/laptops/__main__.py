"""Play on a Windows Python under Wine, and picture every page in Firefox and WebKit. See docs/install.md."""

import argparse
import sys
import tempfile
from pathlib import Path

from scripts.laptops.engines import ENGINES
from scripts.laptops.pages import visit_every_page
from scripts.laptops.windows import play_on_windows
from staff.core.text import LANGUAGES


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.laptops", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the pictures")
    parser.add_argument("--only", choices=("windows", *ENGINES), action="append")
    parser.add_argument("--lang", choices=LANGUAGES, action="append", help="of the pages")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    faults = []
    for part in options.only or ("windows", *ENGINES):
        with tempfile.TemporaryDirectory() as scratch:
            if part == "windows":
                play_on_windows(Path(scratch), options.folder)
            else:
                faults += visit_every_page(part, options.lang or LANGUAGES, Path(scratch), options.folder)
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
