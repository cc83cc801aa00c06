"""Codes that people type: the room's, and each player's. They have nothing to do with the seed."""

import re
import secrets
from pathlib import Path

from staff.core.parsing import fold
from staff.journal.keys import stored_key

ROOM_CODE_SETTING = "room_code"
# No two of these look alike in print, and without vowels they spell nothing.
CODE_LETTERS = "34679CDFHJKMNPRTWX"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def printed(code: str) -> str:
    return f"{code[:3]} {code[3:]}"


def read_code(typed: str) -> str:
    """In any case or width, and with any spacing."""
    return "".join(re.findall("[0-9a-z]", fold(typed))).upper()


def room_code(game: Path, renew: bool = False) -> str:
    """It is made on first use."""
    return stored_key(game, ROOM_CODE_SETTING, renew, new_code)


def with_room(address: str, code: str) -> str:
    return f"{address}?room={code}"
