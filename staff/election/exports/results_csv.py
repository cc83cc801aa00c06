"""The results as CSV."""

from typing import Any

from staff.core.colours import Colour
from staff.election.rules.scoring import Standing, standings
from staff.election.rules.state import Game
from staff.election.teams.state import TeamGame
from staff.election.views.data import STANDING_KEYS, standing_data
from staff.formats.tables.csv_writing import csv_bytes

COLUMNS = (*STANDING_KEYS, *(colour.key for colour in Colour), "decided_by", "status")


def result_columns(game: Game) -> tuple[str, ...]:
    return (*COLUMNS, "members") if isinstance(game, TeamGame) else COLUMNS


def results_csv(game: Game) -> bytes:
    return csv_bytes([result_columns(game), *(result_cells(game, row).values() for row in standings(game).rows)])


def result_cells(game: Game, row: Standing) -> dict[str, Any]:
    data = standing_data(game, row)
    # A name may have a comma in it.
    cells = {**data, **(data["holding"] or {}), "members": "; ".join(data.get("members", ()))}
    return {column: cells.get(column) for column in result_columns(game)}
