"""Where a command's words go, and its questions."""

import codecs
import io
import locale
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TextIO, TypeVar

import typer

from staff.core.text import Language

T = TypeVar("T")


class Terminal(Protocol):
    """The standard streams, or the console standing in for them."""

    can_ask: bool
    wants_hints: bool

    def write(self, text: str, tone: str) -> None: ...

    def ask(self, question: str, secret: bool = False) -> str: ...

    def held(self, offer: Callable[[], T]) -> T:
        """What a question will offer, as first shown. The command must itself see that the answer still holds."""


class StandardStreams:
    wants_hints = True

    def __init__(self) -> None:
        self.can_ask = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            # A name that a narrow encoding cannot show must not stop the game.
            if hasattr(stream, "reconfigure"):
                stream.reconfigure(errors="replace")
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper) and not stream.isatty() and not _is_utf8(stream.encoding):
                stream.reconfigure(encoding=_redirected_encoding(stream), errors="backslashreplace")

    def write(self, text: str, tone: str) -> None:
        stream = sys.stderr if tone == "refusal" else sys.stdout
        if tone == "qr":
            from staff.formats.qr import in_colour

            # Typer's echo translates the colours for an old Windows console.
            if stream.isatty():
                typer.echo(in_colour(text, stream.encoding))
            return
        try:
            print(text, file=stream, flush=True)
        except OSError:
            # The reader has gone, as after `| head`. What was recorded is still recorded.
            _discard(stream)

    def ask(self, question: str, secret: bool = False) -> str:
        from getpass import getpass

        try:
            return (getpass if secret else input)(f"{question} ")
        except EOFError:
            return ""

    def held(self, offer: Callable[[], T]) -> T:
        return offer()


def _is_utf8(encoding: str) -> bool:
    return codecs.lookup(encoding).name == "utf-8"


def _redirected_encoding(stream: TextIO) -> str:
    """Windows gives a file or a pipe its code page, which has no room for most names."""
    # PowerShell and `more` read a pipe in the code page, so one that has Japanese is better kept.
    suits_its_reader = not stream.seekable() and "名".encode(stream.encoding, "ignore")
    is_chosen = os.environ.get("PYTHONIOENCODING", "").partition(":")[0]
    return stream.encoding if suits_its_reader or is_chosen else "utf-8"


def reader_expects_utf8() -> bool:
    """A program that runs this one may well decode what it says by the system's encoding."""
    return _is_utf8(sys.stdout.encoding or "ascii") and (sys.stdout.isatty() or _is_utf8(locale.getpreferredencoding()))


def _discard(stream: TextIO) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def system_language() -> Language:
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    with suppress(ValueError):
        names.append(locale.getlocale()[0])
    return "ja" if next(filter(None, names), "").lower().startswith("ja") else "en"
