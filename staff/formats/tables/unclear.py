"""A refusal that one answer would settle, so that a terminal can ask instead."""

from collections.abc import Sequence
from typing import NamedTuple

from staff.core.text import Refusal, Text


class Way(NamedTuple):
    """One way to read a file, with the flag that says so."""

    label: object
    flag: str
    value: str


class Unclear(Refusal):
    question: Text
    ways: Sequence[Way]

    def asking(self, question: Text, ways: Sequence[Way]) -> "Unclear":
        self.question, self.ways = question, ways
        return self
