"""Mayors of Woberg, as the program sees it. Each part is imported when it is first needed."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from staff.cli.command import commands_in
from staff.cli.kind import Command, GameKind
from staff.core.text import Language

if TYPE_CHECKING:
    from staff.console.base import BaseConsole
    from staff.console.commands import Dispatch
    from staff.web.feed import Feed
    from staff.woberg.game_file import WobergFile

_COMMAND_MODULES = ("demo", "start", "play", "rulings", "counting", "printing")


def _file(path: Path) -> "WobergFile":
    from staff.woberg.game_file import WobergFile

    return WobergFile(path)


def _commands() -> "Iterator[Command[WobergFile]]":
    yield from commands_in("staff.woberg.cli", _COMMAND_MODULES)
    from staff.tabletop.table_commands import table_commands

    yield from table_commands("woberg")


def _console(
    game_file: "WobergFile", dispatch: "Dispatch", language: Language | None, fallback: Language
) -> "BaseConsole[Any]":
    from staff.woberg.console.model import WobergConsole

    return WobergConsole(game_file, dispatch, language, fallback, [command.name for command in _commands()])


def _feed(game_file: "WobergFile") -> "Feed":
    from staff.tabletop.feed import TableFeed

    return TableFeed(game_file)


WOBERG = GameKind("woberg", _file, _commands, _console, _feed)
