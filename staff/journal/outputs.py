"""What any game can be asked for: its status, its standings and its exports."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from staff.core.text import Language, Text
from staff.journal.history import History

S = TypeVar("S")
E = TypeVar("E")


class Export(NamedTuple):
    content: bytes
    # Whether an existing file is an earlier export of this format.
    recognises: Callable[[Path], bool]
    receipt: str = "receipt.exported"


class Outputs(Struct, Generic[S, E], frozen=True):
    summary: Callable[[S], object]
    status_lines: Callable[[S], Iterable[object]]
    status_data: Callable[[S], dict[str, Any]]
    standings_lines: Callable[[S], Iterable[object]]
    # It has the key `final`.
    standings_data: Callable[[S], dict[str, Any]]
    # By suffix. There is always `.csv`.
    formats: Mapping[str, Callable[[S, History[E], Language], Export]]
    # What a table game's page is sent. Anybody in the room can read it.
    picture: Callable[[S], dict[str, Any]] | None = None
    # Why the results may yet change, to be said with each export.
    caveats: Callable[[S], Iterable[Text]] = lambda game: ()
