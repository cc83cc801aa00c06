"""`staff woberg print`."""

from pathlib import Path
from typing import Annotated

import typer

from staff.cli.options import Number, one_of
from staff.cli.session import Session
from staff.locale.layout import Table
from staff.text import Text
from staff.woberg.cli.shared import BoardFile, named_board, open_game
from staff.woberg.rules.board import MOST_PLAYERS
from staff.woberg.views.lookup import COLOURS, head_count


def woberg_print(
    session: Session,
    folder: Annotated[str, typer.Argument(metavar="FOLDER")],
    board: BoardFile = None,
    players: Number = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter")] = "a4",
) -> None:
    # Help and completion import this module too, and need no fonts.
    from staff.kit.folder import prepare, save
    from staff.kit.fonts import STAND_IN, lacks_glyphs
    from staff.kit.paper import PAPERS
    from staff.kit.pdf import rendered
    from staff.woberg.printing.order import Order
    from staff.woberg.printing.parts import FILES, documents

    sheet, place = PAPERS[one_of("--paper", paper, list(PAPERS))], Path(folder)
    size = None if players is None else head_count(players)
    game = open_game(session).read() if board is None and session.path.exists() else None
    colours = [seat.colour for seat in game.setup.seats] if game and not size else COLOURS[: size or MOST_PLAYERS]
    town = game.board if game else named_board(board, size)
    prepare(place, FILES)
    printed = dict(zip(FILES, documents(Order(session.language, sheet, town, colours)), strict=True))
    save(place, dict(zip(FILES, rendered(list(printed.values())), strict=True)))
    rows = [[name, Text("kit.pages", pages=len(each.pages)), each.title] for name, each in printed.items()]
    session.show([Text("kit.wrote", folder=place, paper=sheet.name), Table("<><", (), rows)])
    if unprintable := [region for region in town.regions if lacks_glyphs(region)]:
        session.show([Text("woberg_kit.stand_in", regions=unprintable, mark=STAND_IN)], "warning")
