"""Commands that are advised, written so that they can be pasted into a shell and reach the right game."""

import os
import re
import shlex
from pathlib import Path

from staff.core.paths import with_home

DEFAULT_GAME = "game.staff"
# Not one that names a game already, or has no use for one.
_ADVISED = re.compile(r"`staff (?!-|(?:help|open|league)\b|[^`]*--help)")


def command_on(game: Path, *words: object) -> str:
    return " ".join(map(_quoted, ["staff", "--game", game.as_posix(), *map(str, words)]))


def naming_game(text: str, game: Path) -> str:
    """Advice that names `staff undo` names this game too, unless it is the one that such a command would open."""
    usual = with_home(os.environ.get("STAFF_GAME") or DEFAULT_GAME)
    if "`" not in text or os.path.realpath(game) == os.path.realpath(usual):
        return text
    return _ADVISED.sub(lambda _: f"`{command_on(game)} ", text)


def _quoted(word: str) -> str:
    """In double quotes where they are safe, since Windows knows no others."""
    if re.fullmatch(r"[\w./:-]+", word):
        return word
    return shlex.quote(word) if re.search(r'["$`\\!]', word) else f'"{word}"'
