"""Starting a game, and the board file with which it is played."""

from pathlib import Path
from typing import Annotated

import typer

from staff.cli.options import Number, one_of, seed_from
from staff.cli.programs import Address, Lan
from staff.cli.session import Session
from staff.side.commands import BackupFolder, Names, NewToml, create_game, run_game, write_default
from staff.text import Text
from staff.woberg.board_file import DEFAULT_FILE, board_warnings
from staff.woberg.cli.shared import BoardFile, named_board
from staff.woberg.rules.chance import seeded_draw
from staff.woberg.rules.entries import Setup
from staff.woberg.views.lookup import SEATING


def woberg_new(
    session: Session,
    names: Names = None,
    players: Number = None,
    board: BoardFile = None,
    seed: Number = None,
    draws: Annotated[str, typer.Option(metavar="seed|typed")] = "seed",
    backup_to: BackupFolder = None,
) -> None:
    session.check_vacant("woberg")
    seats = SEATING.from_command(names, players, session.language)
    is_typed = one_of("--draws", draws, ("seed", "typed")) == "typed"
    setup = Setup(
        session.language, seed_from(seed), seats, named_board(board, len(seats)), "typed" if is_typed else "seed"
    )
    game = create_game(session, "woberg", setup, backup_to)
    session.show(board_warnings(setup.board), "warning")
    if board is not None and setup.board == named_board(None, None):
        session.show([Text("woberg_board.same_as_default", path=board)], "warning")
    if is_typed:
        session.show_next(game)
    else:
        session.report(session.opened.enter(lambda game: [seeded_draw(game)]))


def woberg_run(session: Session, port: Number = None, lan: Lan = False, address: Address = None) -> None:
    run_game(session, "woberg", port, lan, address)


def woberg_board(session: Session, file: NewToml) -> None:
    write_default(DEFAULT_FILE, Path(file))
    session.show([Text("woberg.wrote_board", path=file)])
