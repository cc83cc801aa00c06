"""Saving a game's results, in the format that the file's suffix names, over nothing that is not ours."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from staff.core.disk import drafted, unused_name
from staff.core.text import Language, Refusal, Text
from staff.journal.game_file import GameFile
from staff.journal.store import is_game_file

S = TypeVar("S")
E = TypeVar("E")


def results_path(path: Path) -> Path:
    return path.with_name(f"{path.stem}-results.csv")


def export_results(game_file: GameFile[S, E], path: Path, language: Language) -> list[Text]:
    """An earlier export is replaced. Any other file is kept under a new name: the roster is in the same folder."""
    game, outputs = game_file.read(), game_file.outputs()
    if is_game_file(path):
        raise Refusal("disk.export_onto_game", path=path)
    if path.suffix.lower() not in outputs.formats:
        raise Refusal("disk.unknown_format", path=path, suffixes=list(outputs.formats))
    told: list[Text] = []
    with replacing(path, lambda old: export.recognises(old), told) as draft:
        export = outputs.formats[path.suffix.lower()](game, game_file.history, language)
        draft.write_bytes(export.content)
    return [Text(export.receipt if outputs.is_final(game) else f"{export.receipt}_so_far", path=path), *told]


@contextmanager
def replacing(path: Path, is_ours: Callable[[Path], bool], told: list[Text]) -> Iterator[Path]:
    """Like `drafted`, but never over a game, and a file that is not ours is kept. `told` gets its new name."""
    if is_game_file(path):
        raise Refusal("disk.export_onto_game", path=path)
    with drafted(path) as draft:
        if path.is_dir():
            raise Refusal("disk.is_folder", path=path)
        yield draft
        if path.exists() and path.stat().st_size and not is_ours(path):
            kept = unused_name(path.with_stem(f"{path.stem}-old"))
            with drafted(kept, overwrite=False) as copy:
                shutil.copyfile(path, copy)
            told.append(Text("journal.kept", path=kept))
