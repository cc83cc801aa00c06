"""A kind of entry with its two functions, typed so that neither can be another entry's."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from msgspec import Struct

S = TypeVar("S")
E = TypeVar("E")
Checked = TypeVar("Checked")


class Rule(Struct, Generic[S, E, Checked], frozen=True):
    entry: type[E]
    check: Callable[[S, E], Checked]
    apply: Callable[[S, E], S]


def by_entry(*rules: Rule[S, Any, Checked]) -> dict[type[Any], Rule[S, Any, Checked]]:
    return {rule.entry: rule for rule in rules}
