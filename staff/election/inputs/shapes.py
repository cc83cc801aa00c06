"""What a table's columns hold, and so which of its rows are unlike the people in it."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from staff.core.parsing import fold
from staff.formats.tables.reading import Row

EMAIL = re.compile(r"[^\s@]+@[^\s@.]+\.[^\s@]+")
_FIGURE = re.compile(r"[-+$€£¥#(']? ?\d")
# What somebody writes who has no address or number to give.
_NOTHING = re.compile(r"\W*|n/?a|none|no \w+|unknown|tb[acd]|free|anonymous|なし|無し|不明|未定|無料|ー")
# Enough rows to tell what a column is for.
_FEWEST_ROWS, _MOST_ROWS = 3, 60
_MOST_ANSWERS = 3


class Kind(Enum):
    ADDRESS = auto()
    FIGURE = auto()
    WORDS = auto()


def kind_of(cell: str) -> Kind | None:
    if _NOTHING.fullmatch(text := fold(cell[:100])):
        return None
    return Kind.ADDRESS if EMAIL.search(text) else Kind.FIGURE if _FIGURE.match(text) else Kind.WORDS


def is_wordy(cell: str) -> bool:
    return bool(re.search(r"[^\W\d]", cell))


def are_few_words(cells: Sequence[str]) -> bool:
    """Most cells have one of up to three words, as the answers to a question do."""
    filled = [fold(cell) for cell in cells if cell]
    words = set(filled)
    are_repeated = len(words) <= _MOST_ANSWERS and len(filled) >= max(2 * len(words), _FEWEST_ROWS)
    return are_repeated and 2 * len(filled) > len(cells) and all(kind_of(word) is Kind.WORDS for word in words)


def blocks(rows: Sequence[Row]) -> list[list[Row]]:
    """The runs of rows that have no gap in them."""
    runs: list[list[Row]] = []
    for row in rows:
        if not runs or row.number > runs[-1][-1].number + 1:
            runs.append([])
        runs[-1].append(row)
    return runs


class Shape:
    """Of the rows that it is made from."""

    def __init__(self, rows: Sequence[Row]) -> None:
        rows = rows[:_MOST_ROWS] if len(rows) >= _FEWEST_ROWS else ()
        self._kinds: dict[int, Kind] = {}
        # The columns in which everybody has something of their own.
        self._keys: list[int] = []
        for column in range(max((len(row.cells) for row in rows), default=0)):
            cells = [cell for row in rows if (cell := row.cell(column))]
            for kind, count in Counter(map(kind_of, cells)).items():
                if kind and 3 * count > 2 * len(rows):
                    self._kinds[column] = kind
            if 10 * len(set(cells)) >= 9 * len(rows):
                self._keys.append(column)

    def clashes(self, row: Row) -> set[str]:
        """Such as words where the others have addresses."""
        return {row.cell(c) for c, kind in self._kinds.items() if kind_of(row.cell(c)) not in (None, kind)}

    def is_foreign(self, row: Row) -> bool:
        """Something clashes, and no address or figure is where it belongs."""
        agrees = (kind is not Kind.WORDS and kind_of(row.cell(c)) is kind for c, kind in self._kinds.items())
        return bool(self.clashes(row)) and not any(agrees)

    def is_unidentified(self, row: Row, name_columns: Sequence[int]) -> bool:
        """The others have several things of their own beside a name, and this row has none of them."""
        keys = [column for column in self._keys if column not in name_columns]
        return len(keys) > 1 and not row.joined(keys)
