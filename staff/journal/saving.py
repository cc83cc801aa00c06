"""Saving a game's results, in the format that the file's suffix names, over nothing that is not its own."""

import os
from pathlib import Path
from typing import TypeVar

from staff.core.disk import write_refusal
from staff.core.own_files import OwnFiles
from staff.core.text import Language, Refusal, Text
from staff.journal import store
from staff.journal.backup_folder import folder_beside
from staff.journal.game_file import GameFile, Receipt

S = TypeVar("S")
E = TypeVar("E")


def results_path(path: Path) -> Path:
    return path.with_name(f"{path.stem}-results.csv")


def files_of(game: Path) -> OwnFiles:
    """They are noted beside the backups, since the game file may be read-only."""
    with store.opened(game) as file:
        return OwnFiles(folder_beside(game) / f"written-{file.setting('id')}.txt")


def kits_beside(game: Path) -> OwnFiles:
    """Any game's in this folder, since a kit can be printed again, and last month's would be printed by mistake."""
    return OwnFiles(files_of(game).digests, list(game.parent.glob("*.backups/written*.txt")))


def files_of_no_game(game: Path) -> OwnFiles:
    """What needs no game, such as a rehearsal's report. `game` is only where one would be."""
    return OwnFiles(folder_beside(game) / "written.txt")


def check_target(path: Path) -> None:
    """Before any long work."""
    if store.is_game_file(path):
        raise Refusal("disk.export_onto_game", path=path)
    if path.is_dir():
        raise Refusal("disk.is_folder", path=path)
    if not path.parent.is_dir():
        raise Refusal("disk.no_folder", folder=path.parent)
    if not os.access(path.parent, os.W_OK):
        raise Refusal("disk.not_writable", path=path)


def export_results(game_file: GameFile[S, E], path: Path, language: Language, is_frozen: bool = False) -> Receipt:
    game, outputs = game_file.read(), game_file.outputs()
    if path.suffix.lower() not in outputs.formats and not store.is_game_file(path):
        raise Refusal("disk.unknown_format", path=path, suffixes=list(outputs.formats))
    check_target(path)
    try:
        export = outputs.formats[path.suffix.lower()](game, game_file.history, language, is_frozen)
    except OSError as error:  # a workbook is put together on the disk
        raise write_refusal(path, error) from None
    told = files_of(game_file.path).save({path: export.content})
    wrote = Text(export.receipt if outputs.is_final(game) else f"{export.receipt}_so_far", path=path)
    return Receipt(game, [wrote, *told], export_warnings(game_file, game, is_frozen))


def export_warnings(game_file: GameFile[S, E], game: S, is_frozen: bool) -> list[Text]:
    return [*game_file.outputs().caveats(game), *([Text("export.frozen_warning")] if is_frozen else [])]
