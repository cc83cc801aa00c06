"""Running the ordinary commands from inside the console."""

import io
import re
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from staff.console.prompt import Line, Outcome, Prompt, RunCommand
from staff.console.words import split_words
from staff.core.parsing import fold
from staff.core.text import Language, Text

# The command line's dispatcher: arguments, terminal, language and game file give an exit code.
Dispatch = Callable[[Sequence[str], Any, Language, Path], int]

# An input method turns the slash key into a middle dot.
_PREFIXES = ("/", "／", "・")
# These hold a terminal of their own, and a flag such as `--game` is no part of a console's command.
_FOR_A_SHELL = "run|serve|demo|rehearse"
_DETAIL = " " * 5
_ADVISED = re.compile(rf"`staff (?!-|open\b|(?:\w+ )?(?:{_FOR_A_SHELL})\b)")


def as_typed_here(text: str) -> str:
    """Advice that names `staff drew` names `/drew` in the console."""
    return _ADVISED.sub("`/", text)


def is_command(typed: str) -> bool:
    """`/leave 7`, or `staff leave 7` as messages spell it."""
    return typed.strip().startswith(_PREFIXES) or fold(typed).startswith("staff ")


def command_words(typed: str) -> list[str] | None:
    """The arguments, if the line is a command."""
    line = typed.strip()
    if not is_command(line):
        return None
    arguments = split_words(line[1:] if line.startswith(_PREFIXES) else line)
    return arguments[1:] if arguments and fold(arguments[0]) == "staff" else arguments


class _Unanswered(Exception):
    pass


class Transcript(Struct):
    """A terminal that keeps what a command says. A question with no answer yet stops the command."""

    answers: list[str]
    offers: Sequence[Any] = ()
    can_ask: bool = True
    wants_hints: bool = False
    lines: list[Line] = []
    question: str | None = None
    secret: bool = False
    succeeded: bool = False

    def write(self, text: str, tone: str) -> None:
        self.lines += [Line(line.removeprefix("staff: "), tone) for line in text.split("\n")]

    def ask(self, question: str, secret: bool = False) -> str:
        if not self.answers:
            self.question, self.secret = question, secret
            raise _Unanswered
        self.lines.clear()
        return self.answers.pop(0)

    def held(self, offer: Callable[[], Any]) -> Any:
        self.offers = self.offers or [offer()]
        return self.offers[0]


def run_command(dispatch: Dispatch, command: RunCommand, language: Language, game: Path) -> Transcript:
    """A command that asks is run again from the start once it has its answer, so it never holds the file."""
    transcript = Transcript(list(command.answers), command.offers)
    printed = io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
    try:
        with redirect_stdout(printed):
            transcript.succeeded = dispatch(command.arguments, transcript, language, game) == 0
    except _Unanswered:
        return transcript
    printed.seek(0)
    transcript.lines += [Line(line.rstrip()) for line in printed if line.strip()]
    return transcript


class AnswerPrompt(Prompt):
    """A command's own question, under what the command has shown so far."""

    def __init__(self, command: RunCommand, transcript: Transcript, revision: int) -> None:
        self.command, self.lines, self.revision = replace(command, offers=transcript.offers), transcript.lines, revision
        self.identity, self.secret = ("answer", revision), transcript.secret
        self.question = Text("console.plain", text=transcript.question)

    def body(self, typed: str) -> list[Line]:
        if not self.command.makes:
            return self.lines
        # Five plans with all their costs would not fit the screen, so each shows the rest as its number is typed.
        return [line for option in self._options() for line in option[:2]]

    def preview(self, typed: str) -> list[Line]:
        chosen = (each for each in self._options() if str(each[0].content).split()[:1] == [fold(typed)])
        return next(chosen, [])[2:] if self.command.makes else []

    def _options(self) -> list[list[Line]]:
        """Each line, with the details that are indented under it."""
        options: list[list[Line]] = []
        for line in self.lines:
            if options and str(line.content).startswith(_DETAIL):
                options[-1].append(Line(line.content, "dim"))
            else:
                options.append([line])
        return options

    def submit(self, typed: str) -> Outcome:
        return replace(self.command, answers=(*self.command.answers, typed))
