"""One run of a command: its game file, its language, and the terminal that it talks to."""

import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct

from staff.cli.kind import Games
from staff.cli.terminal import Terminal, reader_expects_utf8, system_language
from staff.core.advice import naming_game
from staff.core.parsing import is_yes
from staff.core.text import Language, Refusal, Text
from staff.journal.game_file import GameFile, Receipt
from staff.journal.ledger import OtherGame, Seen
from staff.journal.store import is_game_file
from staff.locale import say
from staff.locale.layout import lines_of

S = TypeVar("S")
E = TypeVar("E")
F_co = TypeVar("F_co", bound=GameFile[Any, Any], covariant=True)


class Session(Struct, Generic[F_co], frozen=True):
    game_file: F_co
    terminal: Terminal
    # From --lang or STAFF_LANG. It outranks the game's own language.
    chosen_language: Language | None = None
    games: Games = Games()
    # The file that advised commands must reach. None in the console, whose commands take no `--game`.
    advised_game: Path | None = None

    def check_vacant(self) -> None:
        """Refuse to start a game where there is a file."""
        if not self.path.exists():
            return
        held, wanted = self.games.kind_in(self.path).name, self.game_file.rules.name
        if is_game_file(self.path) and held != wanted:
            raise OtherGame(self.path, held, wanted)
        raise Refusal("setup.exists", path=self.path)

    @property
    def path(self) -> Path:
        return self.game_file.path

    @property
    def language(self) -> Language:
        return self.chosen_language or self.game_file.language or system_language()

    def show(self, things: Iterable[object], tone: str = "plain") -> None:
        if lines := [line for thing in things for line in lines_of(thing, self.language, self.game_file.own_words)]:
            text = "\n".join(lines)
            self.terminal.write(naming_game(text, self.advised_game) if self.advised_game else text, tone)

    def show_json(self, data: object) -> None:
        self.terminal.write(json.dumps(data, ensure_ascii=not reader_expects_utf8()), "plain")

    def show_next(self, game: object) -> None:
        if self.terminal.wants_hints:
            self.show([self.game_file.hint(game)])

    def ask(self, question: Text, secret: bool = False) -> str:
        return self.terminal.ask(say(question, self.language, self.game_file.own_words), secret)

    def confirm(self, warnings: Iterable[object], question: Text) -> None:
        self.show(warnings, "warning")
        if not is_yes(self.ask(question)):
            raise Refusal("usage.cancelled")

    def show_receipt(self, receipt: Receipt) -> None:
        self.show(receipt.lines)
        self.show(receipt.warnings, "warning")
        self.show_next(receipt.game)

    def enter(self: "Session[GameFile[S, E]]", make: Callable[[S], Sequence[E]], seen: Seen | None = None) -> None:
        self.show_receipt(self.game_file.enter(make, seen))


# For a command that works on any game.
AnySession = Session[GameFile[Any, Any]]
