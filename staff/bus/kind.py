"""Hide from the Bus, as the program sees it. Each part is imported when it is first needed."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from staff.cli.command import commands_in
from staff.cli.kind import Command, GameKind
from staff.core.text import Language

if TYPE_CHECKING:
    from staff.bus.game_file import BusFile
    from staff.console.base import BaseConsole
    from staff.console.commands import Dispatch
    from staff.web.feed import Feed

_COMMAND_MODULES = ("start", "play", "rulings", "visible", "rehearse")


def _file(path: Path) -> "BusFile":
    from staff.bus.game_file import BusFile

    return BusFile(path)


def _commands() -> "Iterator[Command[BusFile]]":
    yield from commands_in("staff.bus.cli", _COMMAND_MODULES)
    from staff.tabletop.table_commands import table_commands

    yield from table_commands("bus")


def _console(
    game_file: "BusFile", dispatch: "Dispatch", language: Language | None, fallback: Language
) -> "BaseConsole[Any]":
    from staff.bus.console.model import BusConsole

    return BusConsole(game_file, dispatch, language, fallback, [command.name for command in _commands()])


def _feed(game_file: "BusFile") -> "Feed":
    from staff.tabletop.feed import TableFeed

    return TableFeed(game_file)


BUS = GameKind("bus", _file, _commands, _console, _feed)
