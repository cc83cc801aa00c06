"""The results as CSV, in the form that Excel opens correctly."""

import csv
import io
import re
import unicodedata
from pathlib import Path
from typing import Any

from staff.election.colours import Colour
from staff.election.scoring import Standing, standings
from staff.election.state import Game
from staff.views.data import STANDING_KEYS, standing_data

COLUMNS = (*STANDING_KEYS, *(colour.key for colour in Colour), "decided_by", "status")


def results_csv(game: Game) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles Japanese."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS)
    writer.writeheader()
    for row in standings(game).rows:
        writer.writerow({**result_cells(row), "name": as_text(row.player.name)})
    return text.getvalue().encode("utf-8-sig")


def result_cells(row: Standing) -> dict[str, Any]:
    data = standing_data(row)
    data |= data["holding"] or {}
    return {column: data.get(column) for column in COLUMNS}


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if unicodedata.normalize("NFKC", cell).startswith(("=", "+", "-", "@")) else cell


def is_results_csv(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(re.match(rb"\W*rank\W+player\W+name", file.read(40)))
