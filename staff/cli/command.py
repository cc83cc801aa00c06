"""Declaring a command beside its function."""

from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import Any, Concatenate, ParamSpec, TypeVar

from staff.cli.kind import Command, Part
from staff.cli.session import Session
from staff.journal.game_file import GameFile

F = TypeVar("F", bound=GameFile[Any, Any])
P = ParamSpec("P")


def command(
    name: str,
    example: str = "",
    *,
    part: Part | None = None,
    leads: bool = False,
    keeps_running: bool = False,
    stands_alone: bool = False,
    follows_file: bool = False,
    usual_flags: tuple[str, ...] = (),
) -> Callable[[Callable[Concatenate[Session[F], P], None]], Command[F]]:
    """`@command("levy", "2", part="term")` declares `staff levy`, with the example `staff levy 2`."""
    example = f"staff {name} {example}".strip()
    return lambda function: Command(
        name, example, part, function, leads, keeps_running, stands_alone, follows_file, usual_flags
    )


def commands_in(package: str, modules: Iterable[str]) -> Iterator[Command[Any]]:
    """A module is imported only when the search reaches it, so those of the commonest commands come first."""
    for name in modules:
        module = import_module(f"{package}.{name}")
        declared = (each for each in vars(module).values() if isinstance(each, Command))
        yield from (each for each in declared if each.function.__module__ == module.__name__)
