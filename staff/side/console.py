"""What every side game's guided mode has: its first question, its last, and a move that staff can overrule."""

import re
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct

from staff.cli.commands import COMMANDS
from staff.console.base import BaseConsole
from staff.console.commands import split_words
from staff.console.prompt import Line, Outcome, Prompt, RunCommand, saving_results
from staff.desk.base import GameDesk
from staff.desk.reports import results_path
from staff.side.rules import Seated
from staff.side.seats import Seating
from staff.side.views import standings_table
from staff.text import Refusal, Text
from staff.typed import fold

S = TypeVar("S")
E = TypeVar("E", bound=Struct)

_OVERRULE = re.compile(r"(?:^|\s)(?:--overrule\b=?|[!！])")


class SideConsole(BaseConsole[S]):
    """A game gives its `seating`, `help_text`, `question` and `heading`."""

    seating: Seating
    keys_line = Text("side.keys")
    command_tip = Text("side.command")
    preview_rows = 1

    def opening(self) -> Prompt:
        return PlayersPrompt(self.seating, self.desk.path)

    def command_in(self, typed: str) -> list[str] | None:
        """`/rule …` is short for `/GAME rule …`, but `/board theme …` is the projector's."""
        words, game = super().command_in(typed), self.seating.game
        if not words or fold(" ".join(words[:2])) == "board theme":
            return words
        return [game, *words] if f"{game} {fold(words[0])}" in COMMANDS else words


class PlayersPrompt(Prompt):
    identity = "players"

    def __init__(self, seating: Seating, path: Path) -> None:
        self.game, self.path = seating.game, path
        self.question = Text("side.ask_players", fewest=seating.fewest, most=seating.most)

    def body(self, typed: str) -> list[Line]:
        return [Line(Text("console.no_game", path=self.path))]

    def submit(self, typed: str) -> Outcome:
        if not typed.strip():
            raise Refusal(self.question.key, **self.question.facts)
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

    def __init__(self, game: Seated, verdict: Text, desk: GameDesk[Any, Any]) -> None:
        self.game, self.verdict, self.desk = game, verdict, desk
        self.question = Text("side.ask_export", file=results_path(desk.path).name)

    def body(self, typed: str) -> list[Line]:
        return [Line(standings_table(self.game)), Line(self.verdict, "marked")]

    def submit(self, typed: str) -> Outcome:
        if typed.strip():
            raise Refusal("console.just_enter")
        return saving_results(self.desk)
