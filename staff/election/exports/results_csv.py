"""The results as CSV."""

from typing import Any

from staff.core.colours import Colour
from staff.election.rules.scoring import Standing, standings
from staff.election.rules.state import Game
from staff.election.views.data import STANDING_KEYS, standing_data
from staff.formats.tables.csv_writing import csv_bytes

COLUMNS = (*STANDING_KEYS, *(colour.key for colour in Colour), "decided_by", "status")


def results_csv(game: Game) -> bytes:
    return csv_bytes([COLUMNS, *(result_cells(row).values() for row in standings(game).rows)])


def result_cells(row: Standing) -> dict[str, Any]:
    data = standing_data(row)
    cells = {**data, **(data["holding"] or {})}
    return {column: cells.get(column) for column in COLUMNS}
