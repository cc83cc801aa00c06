"""The results as CSV, in the form that Excel opens correctly."""

import csv
import io
import re
import unicodedata
from pathlib import Path

from staff.election.colours import Colour
from staff.election.scoring import standings
from staff.election.state import Game
from staff.views.data import STANDING_KEYS, standing_data

COLUMNS = (*STANDING_KEYS, *(colour.key for colour in Colour), "decided_by", "status")


def results_csv(game: Game) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles Japanese."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, extrasaction="ignore")
    writer.writeheader()
    for row in standings(game).rows:
        data = standing_data(row)
        writer.writerow({**data, **(data["holding"] or {}), "name": as_text(row.player.name)})
    return text.getvalue().encode("utf-8-sig")


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if unicodedata.normalize("NFKC", cell).startswith(("=", "+", "-", "@")) else cell


def is_results_file(path: Path) -> bool:
    """Whether writing here loses nothing: the file is missing, empty, or an earlier export."""
    try:
        with path.open("rb") as file:
            start = file.read(40)
    except OSError:
        return True
    return not start or bool(re.match(rb"\W*rank\W+player\W+name", start))
