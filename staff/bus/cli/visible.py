"""`staff bus visible`: who can be seen, with no saved game."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import Annotated

import typer

from staff.bus.cli.session import BusSession
from staff.bus.rules import grids
from staff.bus.rules.town import Side
from staff.bus.views.drawing import arrow, marked
from staff.bus.views.explanation import at_cell, cover_text
from staff.cli.command import command
from staff.cli.options import Json, one_of
from staff.core.parsing import shortened
from staff.core.text import Misuse, Text
from staff.locale.layout import Table

_SIDES: tuple[Side, ...] = ("left", "right")


@command("bus visible", "--from left A. BC")
def bus_visible(
    session: BusSession,
    rows: Annotated[list[str], typer.Argument(metavar="ROW...")],
    side: Annotated[str, typer.Option("--from", metavar="left|right")] = "",
    json: Json = False,
) -> None:
    if not side:
        raise Misuse("bus.needs_side")
    origin, letters = one_of("--from", side, _SIDES), _checked(rows)
    grid = tuple(tuple(None if letter == "." else grids.GREY for letter in row) for row in letters)
    if json:
        session.show_json(sorted(grids.visible(grid, origin)))
    else:
        session.show(_working(letters, grid, origin))


def _checked(typed: Sequence[str]) -> list[list[str]]:
    rows = [[unicodedata.normalize("NFKC", letter) for letter in unicodedata.normalize("NFC", row)] for row in typed]
    for number, row in enumerate(rows, 1):
        if not row or not all(letter == "." or (len(letter) == 1 and letter.isalpha()) for letter in row):
            raise Misuse("bus.bad_row", number=number, typed=shortened(typed[number - 1]))
        if len(row) != len(rows[0]):
            raise Misuse("bus.unequal_rows", number=number, cells=len(row), first=len(rows[0]))
    return rows


def _working(letters: list[list[str]], grid: grids.Grid, side: Side) -> Iterator[object]:
    seen = grids.visible(grid, side)
    names = {(row, column): at_cell(letters[row - 1][column - 1], (row, column)) for row, column in grids.figures(grid)}
    yield Text("bus.bus_comes", arrow=arrow(side), side=Text(f"bus.from_{side}"))
    rows = [[r, *(marked(each, (r, c), seen) for c, each in enumerate(row, 1))] for r, row in enumerate(letters, 1)]
    yield Table(">" + "<" * len(grid[0]), ["", *(f" {c}" for c in range(1, len(grid[0]) + 1))], rows)
    yield Text("bus.are_visible", who=[names[cell] for cell in seen]) if seen else Text("bus.none_visible")
    for cell, cover in grids.covers(grid, side).items():
        yield Text("bus.is_hidden", who=names[cell], why=cover_text(cover))
