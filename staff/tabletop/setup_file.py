"""A set-up file's keys, laid over the game's default ones. Every refusal names the key that is wrong."""

import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from staff.core.parsing import shortened
from staff.core.text import Language, Refusal, Text
from staff.formats.toml_file import read_toml


class Fault(Exception):
    def __init__(self, key: str, why: Text) -> None:
        self.key, self.why = key, why


@contextmanager
def keys_of(path: Path | None, default: Path, language: Language) -> Iterator[dict[str, Any]]:
    """A key in the file replaces the default's as a whole. A `Fault` in the block becomes a refusal."""
    keys = tomllib.loads(default.read_text(encoding="utf-8"))
    given = read_toml(path, language) if path else {}
    try:
        check_keys("", given, list(keys))
        yield keys | given
    except Fault as fault:
        why = fault.why
        if path and fault.key.split(".")[0].split("[")[0] in keys.keys() - given.keys():
            why = Text("side.left_to_default", why=why)
        raise Refusal("side.fault", path=path, key=shortened(fault.key, 60), why=why) from None


def check_keys(prefix: str, table: dict[str, Any], known: Sequence[str]) -> None:
    for key in table:
        if key not in known:
            raise Fault(prefix + key, Text("side.unknown_key", known=known))


def is_whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def check_number(key: str, value: object, least: int, most: int) -> None:
    if not is_whole(value, least, most):
        raise Fault(key, Text("side.number", least=least, most=most))


def check_numbers(key: str, value: object, longest: int, least: int, most: int) -> None:
    if not (isinstance(value, list) and len(value) <= longest and all(is_whole(each, least, most) for each in value)):
        raise Fault(key, Text("side.numbers", longest=longest, least=least, most=most))
