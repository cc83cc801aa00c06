"""The questions that start a game, when there is none. They end in an ordinary `new` command."""

from collections.abc import Sequence
from pathlib import Path

from staff.console.prompt import Line, Outcome, Prompt, RunCommand
from staff.console.words import split_words
from staff.core.parsing import as_integer, fold, integer
from staff.core.paths import with_home
from staff.core.text import Language, Refusal, Text
from staff.election.console.enactment import one_or_two
from staff.journal.backup_choice import find_backups

_ROSTER_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx")
_LETTERS = "abcdefgh"


class LanguagePrompt(Prompt):
    identity = "language"
    question = Text("console.ask_language")

    def __init__(self, path: Path) -> None:
        self.path = path

    def body(self, typed: str) -> list[Line]:
        return [Line("1  English", "marked"), Line("2  日本語", "marked")]

    def submit(self, typed: str) -> Outcome:
        return RosterPrompt(self.path, "ja" if one_or_two(typed) else "en")


class RosterPrompt(Prompt):
    identity = "roster"
    replaces_opening = True
    question = Text("console.ask_roster")

    def __init__(self, path: Path, language: Language) -> None:
        self.path, self.language = path, language
        nearby = sorted(file for file in Path().glob("*") if file.suffix.lower() in _ROSTER_SUFFIXES)
        self.files = dict(zip(_LETTERS, nearby, strict=False))
        self.has_backups = bool(find_backups(path))

    def body(self, typed: str) -> list[Line]:
        lines = [Line(Text("console.no_game", path=self.path))]
        lines += [Line(f"{letter}  {file}", "marked") for letter, file in self.files.items()]
        return [*lines, Line(Text("console.has_backups"), "warning")] if self.has_backups else lines

    def submit(self, typed: str) -> Outcome:
        who, dashes, flags = typed.strip().partition(" --")
        if as_integer(who) is not None:
            return ChipsPrompt(self.language, ["--players", who, *split_words(dashes + flags)])
        file = self.files.get(fold(who)) or _one_path(who)
        if not who or not file.is_file():
            raise Refusal("files.missing", path=file) if who else Refusal("console.ask_roster")
        return ChipsPrompt(self.language, ["--roster", str(file), *split_words(dashes + flags)])


def _one_path(typed: str) -> Path:
    """A file that is dragged in arrives as one word. One that is typed may have bare spaces."""
    words = split_words(typed)
    return Path(with_home(words[0] if len(words) == 1 else typed.strip()))


class ChipsPrompt(Prompt):
    identity = "chips"
    question = Text("console.ask_chip_mode")

    def __init__(self, language: Language | None, flags: Sequence[str]) -> None:
        self.language, self.flags = language, flags

    def body(self, typed: str) -> list[Line]:
        return [Line(Text("console.chips_counted"), "marked"), Line(Text("console.chips_dealt"), "marked")]

    def submit(self, typed: str) -> Outcome:
        return MinutesPrompt(self.language, [*self.flags, "--chips", "dealt" if one_or_two(typed) else "counted"])


class MinutesPrompt(Prompt):
    identity = "minutes"
    question = Text("console.ask_minutes")

    def __init__(self, language: Language | None, flags: Sequence[str]) -> None:
        self.language, self.flags = language, flags

    def submit(self, typed: str) -> Outcome:
        return RunCommand(["new", *self.flags, *(["--minutes", str(integer(typed))] if typed.strip() else [])])
