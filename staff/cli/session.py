"""One run of a command: its game file, its language, and the terminal that it talks to."""

import json
import locale
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol, TextIO

import typer
from msgspec import Struct

from staff.desk.base import GameDesk, Receipt
from staff.desk.desk import Desk
from staff.desk.kinds import MAIN_GAME, desk_for, game_in
from staff.election.entries import Entry
from staff.election.state import Game
from staff.journal.store import is_game_file
from staff.locale import say
from staff.locale.layout import lines_of
from staff.text import Language, Refusal, Text
from staff.typed import is_yes


class Terminal(Protocol):
    """The standard streams, or the console standing in for them."""

    can_ask: bool
    wants_hints: bool

    def write(self, text: str, tone: str) -> None: ...

    def ask(self, question: str, secret: bool = False) -> str: ...


class StandardStreams:
    wants_hints = True

    def __init__(self) -> None:
        self.can_ask = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            # A name that a narrow encoding cannot show must not stop the game.
            if hasattr(stream, "reconfigure"):
                stream.reconfigure(errors="replace")

    def write(self, text: str, tone: str) -> None:
        stream = sys.stderr if tone == "refusal" else sys.stdout
        if tone == "qr":
            from staff.desk.qr import in_colour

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


def _discard(stream: TextIO) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def system_language() -> Language:
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    with suppress(ValueError):
        names.append(locale.getlocale()[0])
    return "ja" if next(filter(None, names), "").lower().startswith("ja") else "en"


class Session(Struct):
    desk: Desk
    terminal: Terminal
    # From --lang or STAFF_LANG. It outranks the game's own language.
    chosen_language: Language | None = None
    # In `desk`'s place, once the file has been opened as a side game.
    side_desk: GameDesk[Any, Any] | None = None

    def open(self, game: str | None = None) -> GameDesk[Any, Any]:
        """The desk for this kind of game or, if none is named, for whichever the file holds."""
        game = game or game_in(self.path)
        if game != self.opened.rules.name:
            self.side_desk = None if game == MAIN_GAME else desk_for(self.path, game)
        return self.opened

    def check_vacant(self, game: str) -> None:
        """Refuse to start a game where there is a file."""
        if not self.path.exists():
            return
        if is_game_file(self.path) and (held := game_in(self.path)) != game:
            raise Refusal("journal.other_game", path=self.path, game=held, wanted=game)
        raise Refusal("setup.exists", path=self.path)

    @property
    def opened(self) -> GameDesk[Any, Any]:
        return self.side_desk or self.desk

    @property
    def path(self) -> Path:
        return self.desk.path

    @property
    def language(self) -> Language:
        return self.chosen_language or self.opened.language or system_language()

    def show(self, things: Iterable[object], tone: str = "plain") -> None:
        if lines := [line for thing in things for line in lines_of(thing, self.language)]:
            self.terminal.write("\n".join(lines), tone)

    def show_json(self, data: object) -> None:
        is_utf8 = (sys.stdout.encoding or "").lower() == "utf-8"
        self.terminal.write(json.dumps(data, ensure_ascii=not is_utf8), "plain")

    def show_next(self, game: object) -> None:
        if self.terminal.wants_hints:
            self.show([self.opened.hint(game)])

    def ask(self, question: Text, secret: bool = False) -> str:
        return self.terminal.ask(say(question, self.language), secret)

    def confirm(self, warnings: Iterable[object], question: Text) -> None:
        self.show(warnings, "warning")
        if not is_yes(self.ask(question)):
            raise Refusal("usage.cancelled")

    def report(self, receipt: Receipt) -> None:
        self.show(receipt.lines)
        self.show(receipt.warnings, "warning")
        self.show_next(receipt.game)

    def enter(self, make: Callable[[Game], Sequence[Entry]], seen: int | None = None) -> None:
        self.report(self.desk.enter(make, seen))
