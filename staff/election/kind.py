"""The election, as the program sees it. Each part is imported when it is first needed."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from staff.cli.command import commands_in
from staff.cli.kind import Command, GameKind
from staff.core.text import Language

if TYPE_CHECKING:
    from staff.console.base import BaseConsole
    from staff.console.commands import Dispatch
    from staff.election.game_file import ElectionFile
    from staff.web.feed import Feed

_COMMAND_MODULES = (
    "term",
    "chips",
    "people",
    "backers",
    "paperless",
    "ending",
    "amend",
    "rulings",
    "board",
    "phones",
    "new",
    "members",
    "plans",
    "evening",
    "looking",
    "deck",
    "rehearse",
    "printing",
    "party",
    "demo",
    "league",
)


def _file(path: Path) -> "ElectionFile":
    from staff.election.game_file import ElectionFile

    return ElectionFile(path)


def _commands() -> "Iterator[Command[ElectionFile]]":
    return commands_in("staff.election.cli", _COMMAND_MODULES)


def _console(
    game_file: "ElectionFile", dispatch: "Dispatch", language: Language | None, fallback: Language
) -> "BaseConsole[Any]":
    from staff.election.console.model import Console

    return Console(game_file, dispatch, language, fallback)


def _feed(game_file: "ElectionFile") -> "Feed":
    from staff.election.routes.wiring import RoutedFeed

    return RoutedFeed(game_file.path)


def _is_frozen(game_file: "ElectionFile") -> bool:
    from staff.election.board.hidden_scores import is_frozen

    return is_frozen(game_file)


ELECTION = GameKind("election", _file, _commands, _console, _feed, _is_frozen)
