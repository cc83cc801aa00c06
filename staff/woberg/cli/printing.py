"""`staff woberg print`."""

from staff.cli.command import command
from staff.cli.options import Folder, Number, PaperName
from staff.tabletop.commands import existing, paper_named, print_parts
from staff.tabletop.seats import COLOURS
from staff.woberg.cli.session import WobergSession
from staff.woberg.cli.shared import BoardFile, named_board
from staff.woberg.views.lookup import SEATING


@command("woberg print", "table --players 4")
def woberg_print(
    session: WobergSession, folder: Folder, board: BoardFile = None, players: Number = None, paper: PaperName = "a4"
) -> None:
    # Help and completion import this module too, and need no fonts.
    from staff.woberg.printing.order import Order
    from staff.woberg.printing.parts import PARTS

    sheet, size = paper_named(paper), None if players is None else SEATING.head_count(players)
    game = existing(session).read() if board is None and session.path.exists() else None
    colours = [seat.colour for seat in game.setup.seats] if game and not size else COLOURS[: size or SEATING.most]
    town = game.board if game else named_board(board, size, session.language)
    print_parts(session, "woberg", folder, Order(session.language, sheet, town, colours), PARTS, list(town.regions))
