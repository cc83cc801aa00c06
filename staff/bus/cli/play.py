"""A command for each action and each decision."""

from collections.abc import Sequence
from typing import Annotated

import typer

from staff.bus.cli.session import BusSession
from staff.bus.rules.entries import Entry
from staff.bus.rules.state import Game
from staff.bus.rules.town import LETTERS
from staff.bus.views.reading import overruling, read_move
from staff.cli.command import command
from staff.tabletop.commands import Mover, Overrule, existing
from staff.tabletop.seats import find_player

Passengers = Annotated[list[str] | None, typer.Argument(metavar="N...")]


def _play(
    session: BusSession, step: str, typed: Sequence[str] | None, mover: str | None = None, overrule: str | None = None
) -> None:
    def make(game: Game) -> list[Entry]:
        player = None if mover is None else find_player(game.setup.seats, mover, LETTERS)
        return [overruling(game, read_move(game, step, typed or (), player), overrule)]

    session.show_receipt(existing(session).enter(make))


@command("bus place", "4 1")
def bus_place(
    session: BusSession,
    words: Annotated[list[str] | None, typer.Argument(metavar="STOP COLUMN [FIGURE]")] = None,
    mover: Mover = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "place", words, mover, overrule)


@command("bus shift", "4 2 back")
def bus_shift(
    session: BusSession,
    words: Annotated[list[str] | None, typer.Argument(metavar="STOP LINE WAY")] = None,
    mover: Mover = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "shift", words, mover, overrule)


@command("bus swap", "4 1,1 1,2")
def bus_swap(
    session: BusSession,
    words: Annotated[list[str] | None, typer.Argument(metavar="STOP ROW,COLUMN ROW,COLUMN")] = None,
    mover: Mover = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "swap", words, mover, overrule)


@command("bus reroute", "1 violet")
def bus_reroute(
    session: BusSession,
    words: Annotated[list[str] | None, typer.Argument(metavar="BUS reverse|ROUTE [FIGURE]")] = None,
    mover: Mover = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "reroute", words, mover, overrule)


@command("bus package", "stop 4")
def bus_package(
    session: BusSession,
    words: Annotated[list[str] | None, typer.Argument(metavar="stop|bus|upper N")] = None,
    mover: Mover = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "package", words, mover, overrule)


@command("bus pass")
def bus_pass(
    session: BusSession,
    words: Annotated[list[str] | None, typer.Argument(metavar="[round]")] = None,
    mover: Mover = None,
) -> None:
    _play(session, "pass", words, mover)


@command("bus off", "1 3")
def bus_off(session: BusSession, passengers: Passengers = None, mover: Mover = None) -> None:
    _play(session, "off", passengers, mover)


@command("bus greys", "2")
def bus_greys(session: BusSession, passengers: Passengers = None) -> None:
    _play(session, "greys", passengers)
