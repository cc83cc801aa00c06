"""What every table game's guided mode has: its first question, its last, and a move that staff can overrule."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct

from staff.console.base import BaseConsole
from staff.console.commands import Dispatch
from staff.console.prompt import Line, Outcome, Prompt, RunCommand, saving_results
from staff.console.words import split_words
from staff.core.parsing import fold
from staff.core.text import Language, Refusal, Text
from staff.journal.game_file import GameFile
from staff.journal.saving import results_path
from staff.tabletop.rules import Seated
from staff.tabletop.seats import Seating
from staff.tabletop.views import standings_table

S = TypeVar("S")
E = TypeVar("E", bound=Struct)

_OVERRULE = re.compile(r"(?:^|\s)(?:--overrule\b=?|[!！])")


class TableConsole(BaseConsole[S]):
    """A game gives its `seating`, `help_text`, `question` and `heading`."""

    seating: Seating
    keys_line = Text("side.keys")
    command_tip = Text("side.command")
    preview_rows = 1

    def __init__(
        self,
        game_file: GameFile[S, Any],
        dispatch: Dispatch,
        language: Language | None,
        fallback: Language,
        commands: Collection[str] = (),
    ) -> None:
        self._commands = commands
        super().__init__(game_file, dispatch, language, fallback)

    def opening(self) -> Prompt:
        return PlayersPrompt(self.seating, self.game_file.path)

    def command_in(self, typed: str) -> list[str] | None:
        """`/rule …` is short for `/GAME rule …`, but `/board theme …` is the projector's."""
        words, game = super().command_in(typed), self.seating.game
        if not words or fold(" ".join(words[:2])) == "board theme":
            return words
        return [game, *words] if f"{game} {fold(words[0])}" in self._commands else words


class PlayersPrompt(Prompt):
    identity = "players"

    def __init__(self, seating: Seating, path: Path) -> None:
        self.game, self.path = seating.game, path
        self.question = Text("side.ask_players", fewest=seating.fewest, most=seating.most)

    def body(self, typed: str) -> list[Line]:
        return [Line(Text("console.no_game", path=self.path))]

    def submit(self, typed: str) -> Outcome:
        if not typed.strip():
            raise Refusal.of(self.question)
        names, dashes, flags = typed.partition(" --")
        # With commas between them, names can have spaces.
        seats = [names] if re.search("[,、]", names) else split_words(names)
        return RunCommand([self.game, "new", *seats, *split_words(dashes + flags)])


class PlayPrompt(Prompt, Generic[E]):
    """A step of the game. `! reason` at the end of the line overrules."""

    def entry(self, move: str, reason: str | None) -> E:
        raise NotImplementedError

    def read(self, typed: str) -> E:
        move, *reason = _OVERRULE.split(typed, maxsplit=1)
        return self.entry(move, reason[0] if reason else None)

    def submit(self, typed: str) -> Outcome:
        return [self.read(typed)]


class ResultsPrompt(Prompt):
    identity = "results"

    def __init__(self, game: Seated, verdict: Text, game_file: GameFile[Any, Any]) -> None:
        self.game, self.verdict, self.game_file = game, verdict, game_file
        self.question = Text("side.ask_export", file=results_path(game_file.path).name)

    def body(self, typed: str) -> list[Line]:
        return [Line(standings_table(self.game)), Line(self.verdict, "marked")]

    def submit(self, typed: str) -> Outcome:
        if typed.strip():
            raise Refusal("console.just_enter")
        return saving_results(self.game_file)
