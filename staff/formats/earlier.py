"""Telling a file that we wrote earlier, which may be replaced, from one that must be kept."""

import re
from pathlib import Path

_START = 200


def starts_with(pattern: bytes, path: Path) -> bool:
    with path.open("rb") as file:
        return bool(re.match(pattern, file.read(_START)))
