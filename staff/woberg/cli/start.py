"""Starting a game, and the board file with which it is played."""

from pathlib import Path
from typing import Annotated

import typer

from staff.cli.options import Number, one_of, seed_from
from staff.cli.programs import Address, Lan, run_console
from staff.cli.safety import existing_folder
from staff.cli.session import Session
from staff.disk import staged
from staff.journal import backups
from staff.text import Misuse, Refusal, Text
from staff.woberg.board_file import DEFAULT_FILE, board_warnings
from staff.woberg.cli.shared import BoardFile, named_board
from staff.woberg.rules.chance import seeded_draw
from staff.woberg.rules.entries import Setup
from staff.woberg.views.lookup import head_count, new_seats


def woberg_new(
    session: Session,
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME...]")] = None,
    players: Number = None,
    board: BoardFile = None,
    seed: Number = None,
    draws: Annotated[str, typer.Option(metavar="seed|typed")] = "seed",
    backup_to: Annotated[str | None, typer.Option(metavar="FOLDER")] = None,
) -> None:
    session.check_vacant("woberg")
    if bool(names) == (players is not None):
        raise Misuse("woberg.names_or_players")
    seats = new_seats(names or [str(head_count(players or ""))], session.language)
    is_typed = one_of("--draws", draws, ("seed", "typed")) == "typed"
    setup = Setup(
        session.language, seed_from(seed), seats, named_board(board, len(seats)), "typed" if is_typed else "seed"
    )
    second_folder = None if backup_to is None else existing_folder(backup_to)
    desk = session.open("woberg")
    game = desk.create(setup)
    if second_folder:
        backups.set_second_folder(session.path, second_folder)
    session.show([Text("woberg.created", path=session.path), desk.latest_sentence(game)])
    session.show(board_warnings(setup.board), "warning")
    if board is not None and setup.board == named_board(None, None):
        session.show([Text("woberg_board.same_as_default", path=board)], "warning")
    if is_typed:
        session.show_next(game)
    else:
        session.report(desk.enter(lambda game: [seeded_draw(game)]))


def woberg_run(session: Session, port: Number = None, lan: Lan = False, address: Address = None) -> None:
    desk = session.open("woberg")
    if session.path.exists():
        desk.read()
    run_console(session, desk, port, lan, address)


def woberg_board(session: Session, file: Annotated[str, typer.Argument(metavar="FILE.toml")]) -> None:
    path = Path(file)
    if path.exists():
        raise Refusal("side.file_exists", path=path)
    with staged(path, overwrite=False) as draft:
        draft.write_bytes(DEFAULT_FILE.read_bytes())
    session.show([Text("woberg.wrote_board", path=path)])
