"""Entries to and from JSON. An entry is a dataclass, stored under its name with its fields."""

import re
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Generic, TypeVar, get_args, get_origin, get_type_hints

E = TypeVar("E")


class Codec(Generic[E]):
    def __init__(self, entry_types: Iterable[type[E]]) -> None:
        self._names = {kind: re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower() for kind in entry_types}
        self._types: dict[str, Any] = {name: kind for kind, name in self._names.items()}

    def encode(self, entries: Iterable[E]) -> list[dict[str, Any]]:
        return [{"type": self._names[type(entry)], **_plain(entry)} for entry in entries]

    def decode(self, stored: Iterable[dict[str, Any]]) -> tuple[E, ...]:
        return tuple(_reader(self._types[entry["type"]])(entry) for entry in stored)


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value.name.lower() if isinstance(value, Enum) else value


@cache
def _reader(hint: Any) -> Callable[[Any], Any]:
    """A field that is missing takes its default, so a later version can add one."""
    if isinstance(hint, type) and is_dataclass(hint):
        readers = {name: _reader(field) for name, field in get_type_hints(hint).items()}
        return lambda stored: hint(**{name: read(stored[name]) for name, read in readers.items() if name in stored})
    if isinstance(hint, type) and issubclass(hint, Enum):
        return lambda stored: hint[stored.upper()]
    if get_origin(hint) is tuple:
        read_item = _reader(get_args(hint)[0])
        return lambda stored: tuple(map(read_item, stored))
    if get_origin(hint) is UnionType:
        read_present = _reader(next(option for option in get_args(hint) if option is not NoneType))
        return lambda stored: None if stored is None else read_present(stored)
    return lambda stored: stored
