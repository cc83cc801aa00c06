"""What Woberg's commands have in common."""

from pathlib import Path
from typing import Annotated

import typer

from staff.cli.session import Session
from staff.desk.base import GameDesk
from staff.side import commands
from staff.woberg.rules.board import Board
from staff.woberg.rules.entries import Entry
from staff.woberg.rules.state import Game

BoardFile = Annotated[str | None, typer.Option("--board", metavar="FILE.toml")]


def open_game(session: Session) -> GameDesk[Game, Entry]:
    return commands.open_game(session, "woberg")


def named_board(typed: str | None, players: int | None) -> Board:
    from staff.woberg.board_file import read_board  # a move needs none of it

    return read_board(None if typed is None else Path(typed), players)
