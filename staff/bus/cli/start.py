"""Starting a game, by people or by bots, and the town in which it is played."""

from pathlib import Path

from msgspec.structs import replace

from staff.bus.bots.sense import Bots
from staff.bus.cli.towns import Towns, with_towns
from staff.bus.rules import entries as e
from staff.bus.rules.state import Exchange, Game, NewRound
from staff.bus.rules.wants import now
from staff.bus.town_file import DEFAULT_FILE, town_warnings
from staff.bus.views.drawing import town_lines
from staff.bus.views.reading import SEATING
from staff.cli.options import Number, seed_from
from staff.cli.programs import Address, Lan, NoBrowser
from staff.cli.session import Session
from staff.desk.base import Receipt
from staff.side import commands
from staff.side.commands import BackupFolder, Folder, Names, NewToml, PaperName, Serve
from staff.side.seats import COLOURS
from staff.side.views import scores_line
from staff.text import Text

# How long the board shows a pass, any other action, and an exchange.
_PASS_SECONDS, _ACTION_SECONDS, _EXCHANGE_SECONDS = 0.2, 1, 2


@with_towns
def bus_new(
    session: Session, towns: Towns, names: Names = None, players: Number = None, backup_to: BackupFolder = None
) -> None:
    session.check_vacant("bus")
    seats = SEATING.from_command(names, players, session.language)
    town = towns.town(len(seats))
    game = commands.create_game(session, "bus", e.Setup(session.language, seats, town), backup_to)
    session.show(town_warnings(town, len(seats)), "warning")
    if towns.path and town == towns._replace(path=None).town(len(seats)):
        session.show([Text("bus_town.same_as_default", path=towns.path)], "warning")
    if session.terminal.wants_hints:
        session.show([*town_lines(game), Text("bus.legend")])
    session.show_next(game)


def bus_run(session: Session, port: Number = None, lan: Lan = False, address: Address = None) -> None:
    commands.run_game(session, "bus", port, lan, address)


def bus_town(session: Session, file: NewToml) -> None:
    commands.write_default(DEFAULT_FILE, Path(file))
    session.show([Text("bus.wrote_town", path=file)])


@with_towns
def bus_demo(
    session: Session,
    towns: Towns,
    players: Number = None,
    seed: Number = None,
    serve: Serve = False,
    pace: Number = None,
    port: Number = None,
    no_browser: NoBrowser = False,
) -> None:
    seats = SEATING.for_bots(players, session.language)
    setup = e.Setup(session.language, seats, towns.town(len(seats)), seed_from(seed))
    demo = commands.Demo("bus", setup, setup.town.rounds, Bots(setup.seed).next_entry, _commentary, now)
    demo.play(session, serve, pace, port, no_browser)


def _commentary(entry: e.Entry, receipt: Receipt) -> tuple[list[object], float]:
    game: Game = receipt.game
    rounds = [event.round - 1 for event in game.events if isinstance(event, NewRound)]
    lines: list[object] = [Text("bus.after_round", round=round, scores=scores_line(game)) for round in rounds]
    if any(isinstance(event, Exchange) for event in game.events):
        return lines, _EXCHANGE_SECONDS
    return lines, _PASS_SECONDS if isinstance(entry, e.Pass) else _ACTION_SECONDS


@with_towns
def bus_print(session: Session, towns: Towns, folder: Folder, players: Number = None, paper: PaperName = "a4") -> None:
    # Help and completion import this module too, and need no fonts.
    from staff.bus.printing.order import Order
    from staff.bus.printing.parts import PARTS

    sheet, size = commands.paper_named(paper), None if players is None else SEATING.head_count(players)
    colours = list(COLOURS[: size or SEATING.most])
    if towns.path is None and session.path.exists():
        game: Game = commands.open_game(session, "bus").read()
        town = replace(game.town, **towns.options)
        colours = colours if size else [seat.colour for seat in game.setup.seats]
    else:
        town = towns.town(size)
    order = Order(session.language, sheet, town, colours[: len(town.homes)])
    commands.print_parts(session, "bus", folder, order, PARTS, list(town.routes))
