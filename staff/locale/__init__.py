"""Wording. Each catalogue is a TOML file here, with English and Japanese side by side."""

import string
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from staff.core.parsing import printable
from staff.core.text import Language, Refusal, Text

LIST_SEPARATOR = {"en": ", ", "ja": "、"}
_ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


@cache
def catalogue(area: str) -> dict[str, dict[Language, str]]:
    return tomllib.loads((Path(__file__).parent / f"{area}.toml").read_text(encoding="utf-8"))


def say(thing: object, language: Language, instead: str | Sequence[str] | None = None) -> str:
    """Word a `Text`, anything with a `worded` method, a list of those, or a plain value such as a number.

    The catalogue `instead` may have its own wording of `area.name`, as `area_name`. Of several, the first counts.
    """
    if isinstance(thing, Text):
        area, name = thing.key.split(".")
        owners = [instead] if isinstance(instead, str) else instead or ()
        own = next(filter(None, (catalogue(each).get(f"{area}_{name}") for each in owners)), None)
        return _Wording(language, instead).vformat((own or catalogue(area)[name])[language], (), thing.facts)
    if isinstance(thing, Refusal):
        return say(thing.text, language, instead)
    if hasattr(thing, "worded"):
        return printable(thing.worded(language))
    if isinstance(thing, list | tuple):
        return LIST_SEPARATOR[language].join(say(item, language, instead) for item in thing)
    # Without a `__str__` of its own, it would come out as Python.
    if type(thing).__str__ is object.__str__ and not isinstance(thing, int | float):
        raise TypeError(f"{type(thing).__name__} has no wording")
    return printable(str(thing))


class _Wording(string.Formatter):
    """Extends `str.format`: `{n:chip/chips}` gives `1 chip` or `2 chips`, and `{n:th}` `2nd`."""

    def __init__(self, language: Language, instead: str | Sequence[str] | None) -> None:
        self.language, self.instead = language, instead

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "th":
            return f"{value}{'th' if value % 100 in (11, 12, 13) else _ORDINAL_ENDINGS.get(value % 10, 'th')}"
        if "/" in format_spec:
            one, many = format_spec.split("/")
            return f"{value} {one if abs(value) == 1 else many}"
        return format(value, format_spec) if format_spec else say(value, self.language, self.instead)
