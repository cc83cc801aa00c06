"""Text laid out by its width on a terminal, where a Japanese character takes two columns."""

import re
from collections.abc import Sequence

from msgspec import Struct

from staff.core.text import LANGUAGES, Language, Text
from staff.locale import say

_GAP = "  "
# A run of Latin text or one wide character, with the punctuation that may not start a line.
_UNBREAKABLE = re.compile(r"\s*(?:[^\s\u2e80-\uffff]+|[「（]?\S)[、。）」・ー]*")


class Table(Struct, frozen=True):
    """Rows under a heading. `align` has `<` or `>` for each column."""

    align: str
    heading: Sequence[object]
    rows: Sequence[Sequence[object]]
    # How many more people there are than rows.
    omitted: int = 0

    def worded(self, language: Language) -> str:
        """On one line, for where there is no room for columns."""
        return " / ".join(" ".join(line.split()) for line in self.lines(language))

    def cut(self, most: int) -> "Table":
        return Table(self.align, self.heading, self.rows[:most], self.omitted + len(self.rows[most:]))

    @property
    def footer(self) -> list[Text]:
        return [Text("entry.more_people", count=self.omitted)] if self.omitted else []

    @property
    def width(self) -> int:
        """In whichever language takes more room."""
        return max(width(line) for language in LANGUAGES for line in self.lines(language))

    def lines(self, language: Language, instead: Sequence[str] = ()) -> list[str]:
        rows = [self.heading, *self.rows] if self.heading else self.rows
        cells = [[say(cell, language, instead) for cell in row] for row in rows]
        widths = [max(width(cell) for cell in column) for column in zip(*cells, strict=True)]
        lines = (_GAP.join(pad(*column) for column in zip(row, widths, self.align, strict=True)) for row in cells)
        return [*(line.rstrip() for line in lines), *(say(line, language, instead) for line in self.footer)]


class Columns(Struct, frozen=True):
    """One line of cells, cut to fit. A width of 0 takes an equal share of what is left."""

    widths: Sequence[int]
    align: str
    cells: Sequence[object]

    def line(self, language: Language, columns: int) -> str:
        spare = columns - sum(self.widths) - len(self.widths) + 1
        widths = [fixed or max(1, spare // self.widths.count(0)) for fixed in self.widths]
        cells = zip(self.cells, widths, self.align, strict=True)
        return " ".join(pad(clip(say(cell, language), room), room, align) for cell, room, align in cells)


def lines_of(thing: object, language: Language, instead: Sequence[str] = ()) -> list[str]:
    return thing.lines(language, instead) if isinstance(thing, Table) else say(thing, language, instead).split("\n")


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # slow to import, and most entries print no table

    return max(wcswidth(text), 0)


def pad(text: str, columns: int, align: str = "<") -> str:
    padding = " " * (columns - width(text))
    return text + padding if align == "<" else padding + text


def clip(text: str, columns: int) -> str:
    """The text, cut with an ellipsis if it is wider than `columns`."""
    if width(text) <= columns:
        return text
    text = text[:columns]
    while text and width(text) > columns - 1:
        text = text[:-1]
    return text + "…"


def wrap(text: str, columns: int) -> list[str]:
    """Lines no wider than `columns`, broken at spaces or between Japanese characters."""
    indent = " " * min(len(text) - len(text.lstrip()), columns // 2)
    lines = [""]
    for piece in _UNBREAKABLE.findall(text):
        if lines[-1] and width(lines[-1] + piece) > columns:
            lines.append(indent + piece.lstrip())
        else:
            lines[-1] += piece
        while width(lines[-1]) > columns:
            head = clip(lines[-1], columns)[:-1]
            lines[-1:] = [head, lines[-1][len(head) :]]
    return lines


def columns(*names: str) -> list[Text]:
    return [Text(f"column.{name}") for name in names]
