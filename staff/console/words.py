"""Splitting a typed line into words, among which may be a path that was dragged onto the window."""

import re
import sys

from staff.core.text import Refusal

_QUOTES = '"“”＂'
_QUOTED = rf"[{_QUOTES}]([^{_QUOTES}]*)[{_QUOTES}]"
_LETTER = rf"[^\s{_QUOTES}]"
# What may come before a path: `--deck=`, then `simple+`.
_LEAD = r"(?:--[\w-]+=)?(?:\w*\+)?"
# As Linux terminals drop a path. Any other apostrophe belongs to a name.
_IN_APOSTROPHES = re.compile(rf"({_LEAD})'(?=[^']*[/\\]|[^']*\.\w+')((?:[^']|'\\'')*)'(?!\S)")
_UNIX_PATH = re.compile(rf"{_LEAD}(?:~|\.\.?)?/")
_WINDOWS_PATH = re.compile(rf"{_LEAD}(?:[A-Za-z]:|\\)\\")
# No terminal protects a full-width space in a file's name. In a full path it ends the word only before a flag.
_WIDE_SPACE = r"\u3000(?=[^\s\-－ー])"


def split_words(line: str) -> list[str]:
    """As a shell would, but an apostrophe is part of a name, and a backslash part of a Windows path."""
    words = []
    while line := line.lstrip():
        word, line = _first_word(line)
        words.append(word)
    return words


def _first_word(line: str) -> tuple[str, str]:
    """And the rest of the line."""
    if found := _IN_APOSTROPHES.match(line):
        return found[1] + found[2].replace("'\\''", "'"), line[found.end() :]
    piece, word, at = re.compile("|".join([_QUOTED, *_kept_in(line), f"({_LETTER})"])), "", 0
    while found := piece.match(line, at):
        word, at = word + "".join(filter(None, found.groups())), found.end()
    if line[at : at + 1].strip():
        raise Refusal("console.open_quote")
    return word, line[at:]


def _kept_in(word: str) -> list[str]:
    """What does not end a word that starts so. Each pattern's group is what it stands for."""
    if _UNIX_PATH.match(word):
        # A Mac drops a path with a backslash before each space and mark.
        return [r"\\(\W)", f"({_WIDE_SPACE})"]
    if _WINDOWS_PATH.match(word):
        return [f"({_WIDE_SPACE})"]
    # On Windows a folder's name may end in a backslash.
    return [] if sys.platform == "win32" else [r"\\( )"]
