"""Woberg's reports, and its exports in each format."""

import json
import re
from functools import partial
from pathlib import Path

from msgspec import to_builtins

from staff.desk.log import log_data
from staff.desk.reports import Export, Reports
from staff.files.cells import csv_bytes
from staff.journal.history import History
from staff.text import Language
from staff.woberg.rules.entries import Entry
from staff.woberg.rules.state import Game
from staff.woberg.views import data, tables
from staff.woberg.views.narration import describe

_COLUMNS = ("rank", "name", "colour", "score", "winner")


def _starts_with(pattern: bytes, path: Path) -> bool:
    with path.open("rb") as file:
        return bool(re.match(pattern, file.read(80)))


def _csv(game: Game, history: History[Entry], language: Language) -> Export:
    """After the standings comes what each general scoring paid, and then the rest: polls, councils and rulings."""
    scorings = [scoring for scoring in game.scorings if scoring.kind == "general"]
    rows: list[list[object]] = [[*_COLUMNS, *(f"round_{scoring.round}" for scoring in scorings), "other"]]
    for row in data.standings_data(game)["standings"]:
        points = [scoring.points[row["player"] - 1] for scoring in scorings]
        cells = {**row, "winner": "yes" if row["winner"] else ""}
        rows.append([*(cells[column] for column in _COLUMNS), *points, row["score"] - sum(points)])
    return Export(csv_bytes(rows), partial(_starts_with, rb"\W*" + r"\W+".join(_COLUMNS).encode()))


def _json(game: Game, history: History[Entry], language: Language) -> Export:
    whole = {
        "format": "staff-woberg-1",
        **data.status_data(game),
        **data.standings_data(game),
        "board": to_builtins(game.board),
        "scorings": [data.scoring_data(scoring) for scoring in game.scorings],
        "log": log_data(history, history.records, partial(describe, game=game), language)["entries"],
    }
    content = json.dumps(whole, ensure_ascii=False, indent=2) + "\n"
    return Export(content.encode(), partial(_starts_with, rb'\{\s*"format": "staff-woberg-'))


REPORTS: Reports[Game, Entry] = Reports(
    summary=tables.summary,
    status_lines=tables.status_lines,
    status_data=data.status_data,
    standings_lines=tables.standings_lines,
    standings_data=data.standings_data,
    formats={".csv": _csv, ".json": _json},
    picture=data.picture,
)
