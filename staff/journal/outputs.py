"""What any game can be asked for: its status, its standings and its exports."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from staff.core.text import Language, Text
from staff.journal.history import History

S = TypeVar("S")
E = TypeVar("E")


class Export(NamedTuple):
    content: bytes
    receipt: str = "receipt.exported"


class _Progress(Struct, Generic[S], frozen=True, kw_only=True):
    """What shared code needs to know of any game, so that it never looks into a game's data."""

    is_final: Callable[[S], bool]
    # Of the standings.
    head_count: Callable[[S], int]


class Outputs(_Progress[S], Generic[S, E], frozen=True):
    summary: Callable[[S], object]
    status_lines: Callable[[S], Iterable[object]]
    status_data: Callable[[S], Mapping[str, object]]
    standings_lines: Callable[[S], Iterable[object]]
    standings_data: Callable[[S], Mapping[str, object]]
    # By suffix. There is always `.csv`. The last argument is whether the standings are frozen.
    formats: Mapping[str, Callable[[S, History[E], Language, bool], Export]]
    # What a table game's page is sent. Anybody in the room can read it.
    picture: Callable[[S], Mapping[str, object]] | None = None
    # Why the results may yet change, to be said with each export.
    caveats: Callable[[S], Iterable[Text]] = lambda game: ()
