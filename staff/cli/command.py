"""Declaring a command beside its function."""

from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import Any, Concatenate, Generic, Literal, ParamSpec, TypeVar

from msgspec import Struct

from staff.cli.session import Session
from staff.journal.game_file import GameFile

F = TypeVar("F", bound=GameFile[Any, Any])
P = ParamSpec("P")

# The parts of the evening, in the order of `--help`. A command that follows its game's name has none.
Part = Literal["start", "before", "door", "term", "paperless", "board", "end", "mistakes", "people", "file"]


class Command(Struct, Generic[F], frozen=True):
    name: str
    example: str
    part: Part | None
    # Its parameters after the session are what is typed.
    function: Callable[Concatenate[Session[F], ...], None]
    # Whether `--help` lists it first in its part.
    leads: bool = False
    # Whether it holds the terminal for long, and so cannot be run from the console.
    keeps_running: bool = False
    # Whether it may never read the game, whose language it must then be told.
    stands_alone: bool = False
    # Whether it stands for `GAME NAME` when the file holds a game that has such a command.
    follows_file: bool = False

    @property
    def key(self) -> str:
        """Of its help in the catalogue."""
        return self.name.replace(" ", "_").replace("-", "_")

    @property
    def help_area(self) -> str:
        return "help" if self.part else f"{self.name.split()[0]}_help"


def command(
    name: str,
    example: str = "",
    *,
    part: Part | None = None,
    leads: bool = False,
    keeps_running: bool = False,
    stands_alone: bool = False,
    follows_file: bool = False,
) -> Callable[[Callable[Concatenate[Session[F], P], None]], Command[F]]:
    """`@command("levy", "2", part="term")` declares `staff levy`, with the example `staff levy 2`."""
    example = f"staff {name} {example}".strip()
    return lambda function: Command(name, example, part, function, leads, keeps_running, stands_alone, follows_file)


def commands_in(package: str, modules: Iterable[str]) -> Iterator[Command[Any]]:
    """A module is imported only when the search reaches it, so those of the commonest commands come first."""
    for name in modules:
        module = import_module(f"{package}.{name}")
        declared = (each for each in vars(module).values() if isinstance(each, Command))
        yield from (each for each in declared if each.function.__module__ == module.__name__)
