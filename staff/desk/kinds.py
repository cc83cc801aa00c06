"""The kinds of game that a file can hold. A game's parts are imported only when a file of that kind needs them."""

from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, NamedTuple

from staff.desk.base import GameDesk
from staff.journal import store
from staff.journal.ledger import Rulebook
from staff.text import Refusal


class Kind(NamedTuple):
    """Where a game's parts are, each as `module:name`."""

    # A `GameDesk` class.
    desk: str
    # Its `Reports`.
    reports: str
    # A `BaseConsole` class.
    console: str


MAIN_GAME = "election"
KINDS = {
    MAIN_GAME: Kind("staff.desk.desk:Desk", "staff.desk.export:REPORTS", "staff.console.model:Console"),
    "woberg": Kind(
        "staff.woberg.desk:WobergDesk", "staff.woberg.reports:REPORTS", "staff.woberg.console.model:WobergConsole"
    ),
    "bus": Kind("staff.bus.desk:BusDesk", "staff.bus.reports:REPORTS", "staff.bus.console:BusConsole"),
}


def part(game: str, name: Literal["desk", "reports", "console"]) -> Any:
    module, attribute = getattr(KINDS[game], name).split(":")
    return getattr(import_module(module), attribute)


def game_in(path: Path) -> str:
    """A missing, damaged or unknown file counts as an election, and reading it says what is wrong."""
    with suppress(Refusal), store.opened(path) as file:
        if (game := str(file.setting("game"))) in KINDS:
            return game
    return MAIN_GAME


def desk_for(path: Path, game: str | None = None) -> GameDesk[Any, Any]:
    desk: GameDesk[Any, Any] = part(game or game_in(path), "desk")(path)
    return desk


def rules_for(path: Path) -> Rulebook[Any, Any]:
    return desk_for(path).rules
