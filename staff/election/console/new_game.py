"""The questions that start a game: how, who and how long. They end in an ordinary `new` command."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from staff.console.prompt import Line, NewGame, OpenBoard, Outcome, Prompt, RunCommand
from staff.console.words import split_words
from staff.core.parsing import as_integer, fold, integer
from staff.core.paths import with_home
from staff.core.text import Language, Refusal, Text
from staff.election.console.enactment import one_or_two
from staff.election.game_file import ElectionFile
from staff.election.phones.links import host_path
from staff.election.rules.attendance import FEWEST_PLAYERS
from staff.election.rules.evening import MOST_MINUTES
from staff.journal.backup_choice import find_backups
from staff.journal.neighbours import games_beside

_ROSTER_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx")
_LETTERS = "abcdefgh"


class Draft(Struct, frozen=True):
    """The answers so far."""

    path: Path
    language: Language
    flags: Sequence[str] = ()
    played: Literal["on_paper", "on_phones", "alone"] = "on_paper"
    # The time that an earlier game hands down.
    usual_minutes: int | None = None

    def adding(self, *flags: str) -> "Draft":
        return replace(self, flags=[*self.flags, *flags])

    def on_phones(self) -> "Draft":
        return replace(self.adding("--paperless"), played="on_phones")

    def command(self, if_refused: Prompt | None = None) -> RunCommand:
        board = {"on_phones": OpenBoard(for_phones=True), "alone": OpenBoard(page=self._solo_page)}.get(self.played)
        advice = [] if board else [Text("evenings.to_print")]
        return RunCommand(["new", *self.flags], makes=NewGame(self.path, board, advice, if_refused))

    def _solo_page(self) -> str:
        return host_path(ElectionFile(self.path)).replace("/host", "/solo", 1)


class LanguagePrompt(Prompt):
    identity = "language"
    question = Text("console.ask_language")

    def __init__(self, path: Path) -> None:
        self.path = path

    def body(self, typed: str) -> list[Line]:
        return [Line("1  English", "marked"), Line("2  日本語", "marked")]

    def submit(self, typed: str) -> Outcome:
        prompt = WayPrompt(Draft(self.path, "ja" if one_or_two(typed) else "en"))
        prompt.replaces_opening = True
        return prompt


class _DraftPrompt(Prompt):
    def __init__(self, draft: Draft) -> None:
        self.draft, self.language = draft, draft.language


class WayPrompt(_DraftPrompt):
    """`after` is the game that is on the screen, if this is another evening."""

    identity = "way"

    def __init__(self, draft: Draft, after: Path | None = None) -> None:
        super().__init__(draft)
        self.after = after
        self.has_backups = bool(find_backups(draft.path))
        self.like = _like_the_first([after] if after else games_beside(draft.path), draft)
        self.question = Text("evenings.ask_way", last=5 if self.like else 4)

    def body(self, typed: str) -> list[Line]:
        path = self.draft.path
        where = (
            Text("evenings.goes_in", path=path, old=self.after) if self.after else Text("console.no_game", path=path)
        )
        lines = [Line(where), *[Line(Text("console.has_backups"), "warning")] * self.has_backups, Line(" ")]
        lines += (Line(Text(f"evenings.way_{way}"), "marked") for way in ("phones", "sheets", "kit", "learn"))
        return [*lines, Line(self.like[1], "marked")] if self.like else lines

    def submit(self, typed: str) -> Outcome:
        match as_integer(typed):
            case 1:
                return RosterPrompt(self.draft.on_phones())
            case 2:
                return RosterPrompt(self.draft.adding("--sheets"))
            case 3:
                return RosterPrompt(self.draft, asks_chips=True)
            case 4:
                against_bots = self.draft.adding("--paperless", "--bots", str(FEWEST_PLAYERS - 1))
                return replace(against_bots, played="alone").command()
            case 5 if self.like:
                return RosterPrompt(self.like[0])
        raise Refusal.of(self.question)


def _like_the_first(paths: Sequence[Path], draft: Draft) -> tuple[Draft, Text] | None:
    """The first that is an election with a room to it, and how it is offered."""
    for path in paths:
        try:
            game = ElectionFile(path).read()
        except Refusal:
            continue
        if sum(not player.bot for player in game.players.values()) < 2 and any(p.bot for p in game.players.values()):
            continue
        like = replace(
            draft.adding(f"--like={path}"),
            played="on_phones" if game.paperless else "on_paper",
            usual_minutes=game.setup.minutes,
        )
        return like, Text(f"evenings.way_like_{like.played}", path=path.name)
    return None


class RosterPrompt(_DraftPrompt):
    identity = "roster"

    def __init__(self, draft: Draft, asks_chips: bool = False) -> None:
        super().__init__(draft)
        self.asks_chips, self.has_a_lobby = asks_chips, draft.played == "on_phones"
        self.question = Text("evenings.ask_who_joins" if self.has_a_lobby else "console.ask_roster")
        nearby = sorted(
            file
            for file in Path().glob("*")
            if file.suffix.lower() in _ROSTER_SUFFIXES and not file.name.endswith("-results.csv")
        )
        self.files = dict(zip(_LETTERS, nearby, strict=False))

    def body(self, typed: str) -> list[Line]:
        files = [Line(f"{letter}  {file}", "marked") for letter, file in self.files.items()]
        return [*files, Line(Text("evenings.drag_a_roster"), "dim")]

    def submit(self, typed: str) -> Outcome:
        who, dashes, flags = f" {typed.strip()}".partition(" --")
        draft = self.draft.adding(*self._people(who.strip()), *split_words(dashes + flags))
        return (ChipsPrompt if self.asks_chips else MinutesPrompt)(draft, self)

    def _people(self, who: str) -> list[str]:
        if not who and not self.has_a_lobby:
            raise Refusal.of(self.question)
        if not who or as_integer(who) is not None:
            return ["--players", who] if who else []
        file = self.files.get(fold(who)) or _one_path(who)
        if not file.is_file():
            raise Refusal("files.missing", path=file)
        return ["--roster", str(file)]


def _one_path(typed: str) -> Path:
    """A file that is dragged in arrives as one word. One that is typed may have bare spaces."""
    words = split_words(typed)
    return Path(with_home(words[0] if len(words) == 1 else typed.strip()))


class ChipsPrompt(_DraftPrompt):
    identity = "chips"
    question = Text("console.ask_chip_mode")

    def __init__(self, draft: Draft, who: RosterPrompt) -> None:
        super().__init__(draft)
        self.who = who

    def body(self, typed: str) -> list[Line]:
        return [Line(Text("console.chips_counted"), "marked"), Line(Text("console.chips_dealt"), "marked")]

    def submit(self, typed: str) -> Outcome:
        return MinutesPrompt(self.draft.adding("--chips", "dealt" if one_or_two(typed) else "counted"), self.who)


class MinutesPrompt(_DraftPrompt):
    """Where the room does not fit, `new` offers the planner's plans, or the lobby does once people have come."""

    identity = "minutes"

    def __init__(self, draft: Draft, who: RosterPrompt) -> None:
        super().__init__(draft)
        self.who, usual = who, draft.usual_minutes
        self.question = Text("evenings.ask_minutes_again", minutes=usual) if usual else Text("console.ask_minutes")

    def submit(self, typed: str) -> Outcome:
        if not typed.strip():
            return self.draft.command(self.who)
        if not 1 <= integer(typed) <= MOST_MINUTES:
            raise Refusal("time.minutes_range", most=MOST_MINUTES)
        return self.draft.adding("--minutes", str(integer(typed))).command(self.who)
