"""Entries to and from JSON. An entry is a struct, stored as its fields with its name as `type`."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Any, Generic, TypeVar

import msgspec

E = TypeVar("E")


class Codec(Generic[E]):
    """A field that is missing takes its default, so a later version can add one. A bad one is a `ValueError`."""

    def __init__(self, entry_types: Iterable[type[E]]) -> None:
        self._entries: Any = tuple[reduce(or_, entry_types), ...]  # type: ignore[misc]
        self._decoder = msgspec.json.Decoder(self._entries)

    def encode(self, stored: object) -> str:
        return msgspec.json.encode(stored).decode()

    def entries(self, body: str) -> tuple[E, ...]:
        entries: tuple[E, ...] = self._decoder.decode(body)
        return entries

    def entries_by_row(self, body: str) -> dict[int, tuple[E, ...]]:
        return msgspec.json.decode(body, type=dict[int, self._entries])  # type: ignore[name-defined]
