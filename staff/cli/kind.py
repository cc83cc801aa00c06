"""What a game gives the program, and a list of such games. The shells know a game by nothing else."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from msgspec import Struct

from staff.core.text import Language, Refusal
from staff.journal import store
from staff.journal.game_file import GameFile
from staff.journal.ledger import Rulebook

if TYPE_CHECKING:
    from staff.console.base import BaseConsole
    from staff.console.commands import Dispatch
    from staff.web.feed import Feed

F = TypeVar("F", bound=GameFile[Any, Any])

# The parts of the evening, in the order of `--help`. A command that follows its game's name has none.
Part = Literal["start", "before", "door", "term", "paperless", "board", "end", "mistakes", "people", "file"]


class Command(Struct, Generic[F], frozen=True):
    name: str
    example: str
    part: Part | None
    # It takes a session on an `F`, and then what is typed.
    function: Callable[..., None]
    # Whether `--help` lists it first in its part.
    leads: bool = False
    # Whether it holds the terminal for long, and so cannot be run from the console.
    keeps_running: bool = False
    # Whether it may never read the game, whose language it must then be told.
    stands_alone: bool = False
    # Whether it stands for `GAME NAME` when the file holds a game that has such a command.
    follows_file: bool = False
    # Where it has many flags, those that `--help` leads with.
    usual_flags: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """Of its help in the catalogue."""
        return self.name.replace(" ", "_").replace("-", "_")

    @property
    def help_area(self) -> str:
        return "help" if self.part else f"{self.name.split()[0]}_help"


class GameKind(Struct, Generic[F], frozen=True):
    """Each part is a function that imports it, so a command loads only what it needs."""

    # Stored in the game's files.
    name: str
    # The rules, the questions, the wording of entries, and the status, standings and exports.
    file: Callable[[Path], F]
    commands: Callable[[], Iterator[Command[F]]]
    # It is also given the language that was asked for, and the one to fall back on.
    console: "Callable[[F, Dispatch, Language | None, Language], BaseConsole[Any]]"
    # The pages, and what each is sent.
    feed: "Callable[[F], Feed]"
    # Whether the board is keeping the scores from the room.
    is_frozen: Callable[[F], bool] = lambda game_file: False


class Games(Struct, frozen=True):
    """The first game's commands stand alone. Those of the others follow their game's name."""

    kinds: tuple[GameKind[Any], ...] = ()
    # Those that know every game, and so are above them all.
    commands: Callable[[], Iterator[Command[Any]]] = lambda: iter(())

    @property
    def main(self) -> GameKind[Any]:
        return self.kinds[0]

    @property
    def others(self) -> dict[str, GameKind[Any]]:
        return {kind.name: kind for kind in self.kinds[1:]}

    def named(self, name: str) -> GameKind[Any]:
        return self.others.get(name, self.main)

    def kind_in(self, path: Path) -> GameKind[Any]:
        """A missing, damaged or unknown file counts as the main game's, and reading it says what is wrong."""
        try:
            with store.opened(path) as file:
                return self.named(str(file.setting("game")))
        except store.Busy:
            raise
        except Refusal:
            return self.main

    def file_at(self, path: Path) -> GameFile[Any, Any]:
        game_file: GameFile[Any, Any] = self.kind_in(path).file(path)
        return game_file

    def rules_at(self, path: Path) -> Rulebook[Any, Any]:
        return self.file_at(path).rules
