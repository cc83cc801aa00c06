"""Saving the results."""

import shutil
from pathlib import Path

from staff.disk import staged, unused_name
from staff.election.state import Game
from staff.files.results import is_results_file, results_csv
from staff.journal.store import is_game_file
from staff.text import Refusal, Text


def results_path(game_file: Path) -> Path:
    return game_file.with_name(f"{game_file.stem}-results.csv")


def export_results(game: Game, path: Path) -> list[Text]:
    """Earlier results are replaced. Any other file is kept under a new name: the roster is a CSV in the same folder."""
    if is_game_file(path):
        raise Refusal("disk.export_onto_game", path=path)
    if path.suffix.lower() != ".csv":
        raise Refusal("disk.not_csv", path=path)
    told = [Text("receipt.exported" if game.finished else "receipt.exported_so_far", path=path)]
    with staged(path) as draft:
        draft.write_bytes(results_csv(game))
        if not is_results_file(path):
            kept = unused_name(path.with_stem(f"{path.stem}-old"))
            shutil.copyfile(path, kept)
            told.append(Text("journal.kept", path=kept))
    return told
