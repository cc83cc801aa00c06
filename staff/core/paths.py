"""Paths as people type them."""

import re
from pathlib import Path

# An input method gives a wave for the tilde. A deck's file may follow `simple+`.
_HOME = re.compile(r"^(\w*[+＋])?[~～〜](?=[/\\]|$)")


def with_home(typed: str) -> str:
    """`~` is the home folder even where no shell says so: in the console, on Windows, or after `--flag=`.

    `Path.expanduser` would also take `~$list.xlsx` or `~draft.csv` for someone's name.
    """
    return _HOME.sub(lambda found: f"{found[1] or ''}{Path.home()}", typed)
