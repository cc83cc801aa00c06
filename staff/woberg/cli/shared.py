"""What Woberg's commands have in common."""

from pathlib import Path
from typing import Annotated

import typer

from staff.core.text import Language
from staff.woberg.rules.board import Board

BoardFile = Annotated[str | None, typer.Option("--board", metavar="FILE.toml")]


def named_board(typed: str | None, players: int | None, language: Language = "en") -> Board:
    from staff.woberg.inputs.board_file import read_board  # a move needs none of it

    return read_board(None if typed is None else Path(typed), players, language)
