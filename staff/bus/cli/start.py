"""Starting a game, by people or by bots, and the town in which it is played."""

from pathlib import Path

from msgspec.structs import replace

from staff.bus.bots.players import Bots
from staff.bus.cli.session import BusSession
from staff.bus.cli.towns import TownFlags
from staff.bus.inputs.town_file import DEFAULT_FILE, town_warnings
from staff.bus.rules import entries as e
from staff.bus.rules.state import Game, NewRound
from staff.bus.rules.wants import now
from staff.bus.views.drawing import town_lines
from staff.bus.views.exchange_data import EXCHANGE_SECONDS, to_play
from staff.bus.views.lookup import SEATING
from staff.cli.command import command
from staff.cli.demos import DemoFlags
from staff.cli.options import BackupFolder, Folder, Number, PaperName, ServerFlags, seed_from
from staff.core.text import Text
from staff.journal.game_file import Receipt
from staff.tabletop import commands
from staff.tabletop.commands import Names, NewToml, existing
from staff.tabletop.seats import COLOURS
from staff.tabletop.views import scores_line

# How long the board shows a pass, and any other action.
_PASS_SECONDS, _ACTION_SECONDS = 0.2, 1


@command("bus new", "Ann Bo Cy --obstacles")
def bus_new(
    session: BusSession,
    town_flags: TownFlags,
    names: Names = None,
    players: Number = None,
    bots: Number = None,
    backup_to: BackupFolder = None,
) -> None:
    towns = town_flags.towns(session.language)
    session.check_vacant()
    seats = SEATING.from_command(names, players, session.language, bots)
    town = towns.town(len(seats))
    game = commands.create_game(session, e.Setup(session.language, seats, town, remembers_side=True), backup_to)
    session.show(town_warnings(town, len(seats)), "warning")
    if towns.path and town == towns._replace(path=None).town(len(seats)):
        session.show([Text("bus_town.same_as_default", path=towns.path)], "warning")
    if session.terminal.wants_hints:
        session.show([*town_lines(game), Text("bus.legend")])
    session.show_next(game)


@command("bus run", leads=True, keeps_running=True)
def bus_run(session: BusSession, flags: ServerFlags) -> None:
    commands.run_game(session, flags)


@command("bus town", "town.toml")
def bus_town(session: BusSession, file: NewToml) -> None:
    commands.write_default(DEFAULT_FILE, Path(file))
    session.show([Text("bus.wrote_town", path=file)])


@command("bus demo", "--serve", leads=True, keeps_running=True)
def bus_demo(
    session: BusSession,
    flags: DemoFlags,
    town_flags: TownFlags,
    players: Number = None,
    seed: Number = None,
) -> None:
    towns = town_flags.towns(session.language)
    seats = SEATING.for_bots(players, session.language)
    setup = e.Setup(session.language, seats, towns.town(len(seats)), seed_from(seed), remembers_side=True)
    demo = commands.Demo("bus", setup, setup.town.rounds, Bots(setup.seed).next_entry, _commentary, now)
    demo.run(session, flags)


def _commentary(entry: e.Entry, receipt: Receipt) -> tuple[list[object], float]:
    game: Game = receipt.game
    rounds = [event.round - 1 for event in game.events if isinstance(event, NewRound)]
    lines: list[object] = [Text("bus.after_round", round=round, scores=scores_line(game)) for round in rounds]
    if exchanges := to_play(game):
        return lines, EXCHANGE_SECONDS * len(exchanges)
    return lines, _PASS_SECONDS if isinstance(entry, e.Pass) else _ACTION_SECONDS


@command("bus print", "table --double-deckers")
def bus_print(
    session: BusSession, town_flags: TownFlags, folder: Folder, players: Number = None, paper: PaperName = "a4"
) -> None:
    towns = town_flags.towns(session.language)
    # Help and completion import this module too, and need no fonts.
    from staff.bus.printing.order import Order
    from staff.bus.printing.parts import PARTS

    sheet, size = commands.paper_named(paper), None if players is None else SEATING.head_count(players)
    colours = list(COLOURS[: size or SEATING.most])
    if towns.path is None and session.path.exists():
        game: Game = existing(session).read()
        town = replace(game.town, **towns.options)
        colours = colours if size else [seat.colour for seat in game.setup.seats]
    else:
        town = towns.town(size)
    order = Order(session.language, sheet, town, colours[: len(town.homes)])
    commands.print_parts(session, "bus", folder, order, PARTS, list(town.routes))
