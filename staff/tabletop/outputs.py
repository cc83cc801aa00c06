"""A table game's reports, and its exports in each format."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from staff.core.text import Language
from staff.formats.tables.csv_writing import csv_bytes
from staff.journal.history import History
from staff.journal.log import Describe, log_data
from staff.journal.outputs import Export, Outputs
from staff.tabletop.rules import Seated
from staff.tabletop.views import TableStatus, standings_data, standings_table

S = TypeVar("S", bound=Seated)
E = TypeVar("E")

_COLUMNS = ("rank", "name", "colour", "score", "winner")


def table_outputs(
    *,
    summary: Callable[[S], object],
    status_lines: Callable[[S], Iterable[object]],
    status_data: Callable[[S], TableStatus],
    picture: Callable[[S], Mapping[str, object]],
    describe: Callable[[Sequence[E], S], object],
    more_columns: Callable[[S], Mapping[str, Sequence[object]]],
    more_keys: Callable[[S], Mapping[str, object]],
    describer: Callable[[History[E], S], Describe[E]] | None = None,
) -> Outputs[S, E]:
    """`more_columns`, each in seat order, follow the standings in the CSV file, and `more_keys` in the JSON file.

    A game whose log says more than its entries do gives a `describer`.
    """

    def as_csv(game: S, history: History[E], language: Language, is_frozen: bool) -> Export:
        more = more_columns(game)
        rows: list[list[object]] = [[*_COLUMNS, *more]]
        for row in standings_data(game)["standings"]:
            cells = [row["rank"], row["name"], row["colour"], row["score"], "yes" if row["winner"] else ""]
            rows.append([*cells, *(each[row["player"] - 1] for each in more.values())])
        return Export(csv_bytes(rows))

    def as_json(game: S, history: History[E], language: Language, is_frozen: bool) -> Export:
        status = status_data(game)
        worded = describer(history, game) if describer else lambda entries: describe(entries, game)
        log = log_data(history, history.records, worded, language)["entries"]
        whole = {
            "format": f"staff-{status['kind']}-1",
            **status,
            **standings_data(game),
            **more_keys(game),
            "log": log,
        }
        content = json.dumps(whole, ensure_ascii=False, indent=2) + "\n"
        return Export(content.encode())

    return Outputs(
        summary=summary,
        status_lines=status_lines,
        status_data=status_data,
        standings_lines=lambda game: [summary(game), standings_table(game)],
        standings_data=standings_data,
        formats={".csv": as_csv, ".json": as_json},
        picture=picture,
        is_final=lambda game: game.finished,
        head_count=lambda game: len(game.players),
    )
