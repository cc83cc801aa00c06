"""What any game can be asked for, and saving it in the format that the file's suffix names."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from staff.desk.base import GameDesk
from staff.desk.kinds import part
from staff.disk import staged, unused_name
from staff.journal.history import History
from staff.journal.store import is_game_file
from staff.text import Language, Refusal, Text

S = TypeVar("S")
E = TypeVar("E")


class Export(NamedTuple):
    content: bytes
    # Whether an existing file is an earlier export of this format.
    recognises: Callable[[Path], bool]
    receipt: str = "receipt.exported"


class Reports(Struct, Generic[S, E], frozen=True):
    summary: Callable[[S], object]
    status_lines: Callable[[S], Iterable[object]]
    status_data: Callable[[S], dict[str, Any]]
    standings_lines: Callable[[S], Iterable[object]]
    # It has the key `final`.
    standings_data: Callable[[S], dict[str, Any]]
    # By suffix. There is always `.csv`.
    formats: Mapping[str, Callable[[S, History[E], Language], Export]]
    # What a side game's page is sent. Anybody in the room can read it.
    picture: Callable[[S], dict[str, Any]] | None = None
    # Why the results may yet change, to be said with each export.
    caveats: Callable[[S], Iterable[Text]] = lambda game: ()


def reports_of(desk: GameDesk[S, E]) -> Reports[S, E]:
    reports: Reports[S, E] = part(desk.rules.name, "reports")
    return reports


def results_path(game_file: Path) -> Path:
    return game_file.with_name(f"{game_file.stem}-results.csv")


def export_results(desk: GameDesk[S, E], path: Path, language: Language) -> list[Text]:
    """An earlier export is replaced. Any other file is kept under a new name: the roster is in the same folder."""
    game, reports = desk.read(), reports_of(desk)
    if is_game_file(path):
        raise Refusal("disk.export_onto_game", path=path)
    if path.suffix.lower() not in reports.formats:
        raise Refusal("disk.unknown_format", path=path, suffixes=list(reports.formats))
    told: list[Text] = []
    with replacing(path, lambda old: export.recognises(old), told) as draft:
        export = reports.formats[path.suffix.lower()](game, desk.history, language)
        draft.write_bytes(export.content)
    is_final = reports.standings_data(game)["final"]
    return [Text(export.receipt if is_final else f"{export.receipt}_so_far", path=path), *told]


@contextmanager
def replacing(path: Path, is_ours: Callable[[Path], bool], told: list[Text]) -> Iterator[Path]:
    """Like `staged`, but never over a game, and a file that is not ours is kept. `told` gets its new name."""
    if is_game_file(path):
        raise Refusal("disk.export_onto_game", path=path)
    with staged(path) as draft:
        if path.is_dir():
            raise Refusal("disk.is_folder", path=path)
        yield draft
        if path.exists() and path.stat().st_size and not is_ours(path):
            kept = unused_name(path.with_stem(f"{path.stem}-old"))
            with staged(kept, overwrite=False) as copy:
                shutil.copyfile(path, copy)
            told.append(Text("journal.kept", path=kept))
