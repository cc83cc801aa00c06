"""Names that may be one person's. They are never joined, only listed with the commands that would join them."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import combinations
from typing import NamedTuple

from staff.core.parsing import plain
from staff.core.text import Text
from staff.election.league.commands import renaming
from staff.election.league.season import Line, Season

_ALIKE = 0.85
# With fewer letters, one that differs makes another name.
_SHORTEST = 3
# More letters than this in only one of two names, and they are not worth comparing.
_MOST_STRAYS = 3


class _Spelling(NamedTuple):
    line: Line
    text: str
    letters: frozenset[str]
    words: frozenset[str]
    readings: frozenset[str]
    digits: list[str]


def near_names(season: Season) -> list[tuple[Line, Line]]:
    """The rarer spelling, or else the older, and then the other. Two who have played on one evening are two people."""
    in_order = sorted(season.lines, key=lambda line: (line.played, max(line.results), line.key))
    return [
        (rare.line, usual.line)
        for rare, usual in combinations(map(_spelling, in_order), 2)
        if rare.line.results.keys().isdisjoint(usual.line.results) and _are_near(rare, usual)
    ]


def near_name_notes(season: Season) -> Iterator[Text]:
    for rare, usual in near_names(season):
        yield Text("league.near", rare=rare.name, usual=usual.name)
        for index, result in rare.results.items():
            evening = season.evenings[index]
            yield Text("league.command", command=renaming(evening.path, evening.game, result.person, usual.name))


def _spelling(line: Line) -> _Spelling:
    text, words = plain(line.name), frozenset(map(plain, line.name.split())) - {""}
    readings = frozenset(plain(result.person.reading) for result in line.results.values()) - {""}
    return _Spelling(line, text, frozenset(text), words, readings, re.findall(r"\d+", text))


def _are_near(a: _Spelling, b: _Spelling) -> bool:
    # `Guest 12` is no slip for `Guest 13`.
    if not (a.text and b.text) or (a.digits and b.digits and a.digits != b.digits):
        return False
    if a.words <= b.words or b.words <= a.words or {a.text, *a.readings} & {b.text, *b.readings}:
        return True
    if min(len(a.text), len(b.text)) < _SHORTEST or len(a.letters ^ b.letters) > _MOST_STRAYS:
        return False
    return _is_one_slip(a.text, b.text) or SequenceMatcher(None, a.text, b.text).ratio() >= _ALIKE


def _is_one_slip(a: str, b: str) -> bool:
    """A letter added, lost or changed, or two the wrong way round."""
    while a and a[0] == b[:1]:
        a, b = a[1:], b[1:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[1::-1] == b[:2] and a[2:] == b[2:])
