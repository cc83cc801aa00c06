"""What every question of the console has in common."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct

from staff.core.parsing import is_yes
from staff.core.text import Language, Text
from staff.journal.game_file import GameFile, Receipt
from staff.journal.saving import export_results, results_path

# Pieces of text, each with a style.
Row = list[tuple[str, str]]


class Line(NamedTuple):
    """Anything that can be worded, with the name of its style."""

    content: object
    tone: str = "plain"


class KeepTyping(Struct, frozen=True):
    """The answer is not complete. Enter acts as a space, so a number pad alone will do."""

    text: str
    messages: Sequence[Line] = ()


class OpenBoard(Struct, frozen=True):
    for_phones: bool = False
    # Gives the path of a page for the browser to open in the board's place.
    page: Callable[[], str] | None = None


class NewGame(Struct, frozen=True):
    """Where a command makes a game, and what follows. The console moves to that file if it has another."""

    path: Path
    board: OpenBoard | None = None
    advice: Sequence[Text] = ()
    if_refused: "Prompt | None" = None


class RunCommand(Struct, frozen=True):
    arguments: Sequence[str]
    answers: Sequence[str] = ()
    makes: NewGame | None = None
    # What its question offered, if it asked to have that held.
    offers: Sequence[object] = ()


class Operation(Struct, frozen=True):
    """Something more than entries. It is given the revision that the scribe was looking at, and the language."""

    run: Callable[[int, Language], Receipt]


# An empty list of entries closes a question that the game did not ask.
Outcome: TypeAlias = "Sequence[Struct] | KeepTyping | Operation | RunCommand | OpenBoard | Prompt"


class Prompt:
    """One question. It reads the game and the typed line, and changes neither."""

    # Two prompts with one identity ask the same thing, so a half-typed answer carries over.
    identity: Hashable
    question: Text
    label: object = ""
    # Set while no game has a language of its own.
    language: Language | None = None
    # Whether it takes the first question's place for good, so that Esc does not lead back.
    replaces_opening = False
    # Whether the answer is masked.
    secret = False

    def body(self, typed: str) -> list[Line]:
        return []

    def extras(self) -> list[Line]:
        """Shown under the body, in whatever room the messages leave."""
        return []

    def preview(self, typed: str) -> list[Line]:
        """What the line would mean, as it is typed. May raise a `Refusal`, which is shown in its place."""
        return []

    def submit(self, typed: str) -> Outcome:
        raise NotImplementedError


class ConfirmPrompt(Prompt):
    def __init__(self, warnings: Sequence[Text], question: Text, if_yes: Outcome) -> None:
        self.warnings, self.question, self.if_yes = warnings, question, if_yes
        self.identity = "confirm"

    def body(self, typed: str) -> list[Line]:
        return [Line(warning, "warning") for warning in self.warnings]

    def submit(self, typed: str) -> Outcome:
        return self.if_yes if is_yes(typed) else []


def incomplete(typed: str) -> KeepTyping | None:
    """None if Enter was pressed with nothing new, so that the rules can say what is missing."""
    return KeepTyping(f"{typed} ") if typed and not typed[-1].isspace() else None


def saving_results(game_file: GameFile[Any, Any], is_frozen: bool = False) -> Operation:
    def save(_: int, language: Language) -> Receipt:
        return export_results(game_file, results_path(game_file.path), language, is_frozen)

    return Operation(save)
