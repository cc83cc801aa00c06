"""Which command a line names, among those of every game and those that all games share."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import chain
from typing import Any

from staff.cli.command import commands_in
from staff.cli.kind import Command, GameKind, Games
from staff.core.parsing import shortened
from staff.core.text import Misuse


def shared_commands() -> Iterator[Command[Any]]:
    """They work on whichever game the file holds."""
    return commands_in("staff.cli", ("undoing", "looking", "safety", "programs"))


def all_commands(games: Games) -> dict[str, Command[Any]]:
    main, *others = (kind.commands() for kind in games.kinds)
    return {command.name: command for command in chain(games.commands(), main, shared_commands(), *others)}


def find_command(games: Games, words: list[str]) -> tuple[Command[Any], GameKind[Any] | None] | None:
    """With its game, unless it is shared. `words` are the first two on the line, folded."""
    names = (words[0], " ".join(words))
    kind = games.named(words[0])
    own = chain(kind.commands(), games.commands())
    found = chain(((each, None) for each in shared_commands()), ((each, kind) for each in own))
    return next((each for each in found if each[0].name in names), None)


def group_members(games: Games, word: str) -> list[Command[Any]]:
    """Those such as `amend count`, for `amend`."""
    return [command for name, command in all_commands(games).items() if name.startswith(f"{word} ")]


def no_such_command(games: Games, words: list[str]) -> Misuse:
    names = list(all_commands(games))
    name = " ".join(words) if group_members(games, words[0]) else words[0]
    family = [other for other in names if words[0] in other.split()]
    if close := get_close_matches(name, names, n=1, cutoff=0.8) or family or get_close_matches(name, names):
        return Misuse("usage.did_you_mean", typed=shortened(name), commands=[f"`staff {other}`" for other in close])
    return Misuse("usage.no_command", typed=shortened(name))
