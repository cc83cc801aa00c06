"""Starting a game, and the board file with which it is played."""

from pathlib import Path
from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import BackupFolder, Number, ServerFlags, one_of, seed_from
from staff.core.text import Text
from staff.tabletop.commands import Names, NewToml, create_game, run_game, write_default
from staff.woberg.cli.session import WobergSession
from staff.woberg.cli.shared import BoardFile, named_board
from staff.woberg.inputs.board_file import DEFAULT_FILE, board_warnings
from staff.woberg.rules.chance import seeded_draw
from staff.woberg.rules.entries import Setup
from staff.woberg.views.lookup import SEATING


@command("woberg new", "Ann Bo Cy")
def woberg_new(
    session: WobergSession,
    names: Names = None,
    players: Number = None,
    bots: Number = None,
    board: BoardFile = None,
    seed: Number = None,
    draws: Annotated[str, typer.Option(metavar="seed|typed")] = "seed",
    backup_to: BackupFolder = None,
) -> None:
    session.check_vacant()
    seats = SEATING.from_command(names, players, session.language, bots)
    is_typed = one_of("--draws", draws, ("seed", "typed")) == "typed"
    setup = Setup(
        session.language,
        seed_from(seed),
        seats,
        named_board(board, len(seats), session.language),
        "typed" if is_typed else "seed",
    )
    game = create_game(session, setup, backup_to, setup.seed)
    session.show(board_warnings(setup.board), "warning")
    if board is not None and setup.board == named_board(None, None):
        session.show([Text("woberg_board.same_as_default", path=board)], "warning")
    if is_typed:
        session.show_next(game)
    else:
        session.enter(lambda game: [seeded_draw(game)])


@command("woberg run", leads=True, keeps_running=True)
def woberg_run(session: WobergSession, flags: ServerFlags) -> None:
    run_game(session, flags)


@command("woberg board", "town.toml")
def woberg_board(session: WobergSession, file: NewToml) -> None:
    write_default(DEFAULT_FILE, Path(file))
    session.show([Text("woberg.wrote_board", path=file)])
