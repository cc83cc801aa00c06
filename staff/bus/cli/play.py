"""A command for each action and each decision."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer

from staff.bus.rules.entries import Entry
from staff.bus.rules.state import Game
from staff.bus.rules.town import LETTERS
from staff.bus.views.reading import overruling, read_move
from staff.cli.session import Session
from staff.side.commands import Mover, Overrule, open_game
from staff.side.seats import find_player

Passengers = Annotated[list[str] | None, typer.Argument(metavar="N...")]


def _play(
    session: Session, step: str, typed: Sequence[str] | None, mover: str | None = None, overrule: str | None = None
) -> None:
    def make(game: Game) -> list[Entry]:
        player = None if mover is None else find_player(game.setup.seats, mover, LETTERS)
        return [overruling(game, read_move(game, step, typed or (), player), overrule)]

    session.report(open_game(session, "bus").enter(make))


def _action(step: str, form: str) -> Callable[..., None]:
    def command(session: Session, words: Any = None, mover: Mover = None, overrule: Overrule = None) -> None:
        _play(session, step, words, mover, overrule)

    command.__annotations__["words"] = Annotated[list[str] | None, typer.Argument(metavar=form)]
    return command


bus_place = _action("place", "STOP COLUMN [FIGURE]")
bus_shift = _action("shift", "STOP LINE WAY")
bus_swap = _action("swap", "STOP ROW,COLUMN ROW,COLUMN")
bus_reroute = _action("reroute", "BUS reverse|ROUTE [FIGURE]")
bus_package = _action("package", "stop|bus|upper N")


def bus_pass(session: Session, mover: Mover = None) -> None:
    _play(session, "pass", (), mover)


def bus_off(session: Session, passengers: Passengers = None) -> None:
    _play(session, "off", passengers)


def bus_greys(session: Session, passengers: Passengers = None) -> None:
    _play(session, "greys", passengers)
