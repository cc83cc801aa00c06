"""Saving the evening, in the format that the file's suffix names."""

import shutil
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from staff.desk.log import log_data
from staff.disk import staged, unused_name
from staff.election.entries import Entry, OpenTerm
from staff.election.state import Game
from staff.files.results import is_results_csv, results_csv
from staff.journal.history import History
from staff.journal.store import is_game_file
from staff.text import Language, Refusal, Text
from staff.views.chronicle import chronicle


class _Export(NamedTuple):
    content: bytes
    # Whether an existing file is an earlier export of this format.
    recognises: Callable[[Path], bool]
    receipt: str = "receipt.exported"


def results_path(game_file: Path) -> Path:
    return game_file.with_name(f"{game_file.stem}-results.csv")


def story_path(game_file: Path) -> Path:
    return game_file.with_name(f"{game_file.stem}-story.html")


def export_results(game: Game, history: History[Entry], path: Path, language: Language) -> list[Text]:
    """An earlier export is replaced. Any other file is kept under a new name: the roster is in the same folder."""
    if is_game_file(path):
        raise Refusal("disk.export_onto_game", path=path)
    if path.suffix.lower() not in _FORMATS:
        raise Refusal("disk.unknown_format", path=path)
    with staged(path) as draft:
        if path.is_dir():
            raise Refusal("disk.is_folder", path=path)
        export = _FORMATS[path.suffix.lower()](game, history, language)
        draft.write_bytes(export.content)
        told = [Text(export.receipt if game.finished else f"{export.receipt}_so_far", path=path)]
        if path.exists() and path.stat().st_size and not export.recognises(path):
            kept = unused_name(path.with_stem(f"{path.stem}-old"))
            with staged(kept, overwrite=False) as copy:
                shutil.copyfile(path, copy)
            told.append(Text("journal.kept", path=kept))
    return told


def _csv(game: Game, history: History[Entry], language: Language) -> _Export:
    return _Export(results_csv(game), is_results_csv)


def _xlsx(game: Game, history: History[Entry], language: Language) -> _Export:
    from staff.files.results_xlsx import is_results_xlsx, results_xlsx

    evening = chronicle(game, history.entries())
    return _Export(results_xlsx(evening, _log(game, history, language), language), is_results_xlsx)


def _json(game: Game, history: History[Entry], language: Language) -> _Export:
    from staff.files.results_json import is_results_json, results_json

    evening = chronicle(game, history.entries())
    return _Export(results_json(evening, _log(game, history, language), language), is_results_json)


def _html(game: Game, history: History[Entry], language: Language) -> _Export:
    from staff.report.story import is_story, story

    page = story(chronicle(game, history.entries()), _day_played(history), language)
    return _Export(page.encode(), is_story, "receipt.story")


_FORMATS = {".csv": _csv, ".xlsx": _xlsx, ".json": _json, ".html": _html}


def _log(game: Game, history: History[Entry], language: Language) -> Any:
    return log_data(history, history.records, game, language)["entries"]


def _day_played(history: History[Entry]) -> date:
    """When the first term opened: the game may have been set up days before."""
    openings = (record for record in history.done if any(isinstance(entry, OpenTerm) for entry in record.entries))
    return next(openings, history.records[-1]).at.date()
