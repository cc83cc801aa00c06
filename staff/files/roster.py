"""Reading a roster: which rows are people, and which columns are their names and numbers."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from staff.election.attendance import LARGEST_BADGE, LONGEST_NAME
from staff.election.entries import Entrant
from staff.files.headings import NAME_MEANINGS, Meaning, looks_like_title, meaning
from staff.files.table import (
    HEADING_SEARCH,
    Reading,
    Row,
    check_width,
    heading_word,
    is_aside,
    read_table,
    whole_number,
)
from staff.text import Refusal, Text
from staff.typed import as_integer, fold, shortened

_LIST_NUMBER = re.compile(r"(\d{1,5})(?:[.):．、）]\s*|\s+)(\D.*)")
_BULLET = re.compile(r"[-*•・]\s*(.+)")
_NOT_A_NAME = re.compile(r"[\d\W_]*|\S+@\S+\.\S+|\d+[-/.]\d+.*|https?://.*|yes|no|true|false")
_MOST_TITLE_ROWS = 3


class Columns(Struct, frozen=True):
    """The flags that say where things are. A column is a heading, a position from 1, or a letter."""

    names: str | None = None
    numbers: str | None = None
    first_row: int | None = None


class Roster(Struct, frozen=True):
    entrants: tuple[Entrant, ...]
    name_columns: tuple[object, ...]
    number_column: object | None
    skipped: tuple[Row, ...]


def read_roster(path: Path, reading: Reading | None = None, columns: Columns | None = None) -> Roster:
    columns = columns or Columns()
    rows = read_table(path, reading or Reading(), lambda cells: _heading_strength(cells, columns) > 0)
    heading, body = _split(path, rows, columns)
    body = [row for row in body if not is_aside(row, heading)]
    sheet = _Sheet(path, heading, body)
    name_columns = sheet.name_columns(columns.names)
    people = _without_footnotes([row for row in body if any(row.cell(column) for column in name_columns)])
    if not people:
        raise Refusal("files.empty", path=path)
    for row in people:
        check_width(path, heading, row)

    sheet = _Sheet(path, heading, people)
    names = [" ".join(filter(None, (row.cell(column) for column in name_columns))) for row in people]
    number_column = sheet.number_column(columns.numbers, name_columns)
    numbers = None if number_column is None else sheet.numbers(number_column)
    label: object | None = None if number_column is None else sheet.label(number_column)
    if numbers is None and columns.numbers is None and (listed := _numbered_list(names)):
        (numbers, names), label = listed, sheet.label(name_columns[0])
    if all(_BULLET.fullmatch(name) for name in names):
        names = [_BULLET.sub(r"\1", name, count=1) for name in names]
    readings = [" ".join(filter(None, map(row.cell, sheet.meaning(Meaning.READING)))) for row in people]
    for row, name, spoken in zip(people, names, readings, strict=True):
        if max(len(name), len(spoken)) > LONGEST_NAME:
            raise Refusal("files.name_too_long", path=path, row=row.number, limit=LONGEST_NAME)
        if "\ufffd" in name:
            raise Refusal("files.lost_letters", path=path, row=row.number, name=name)

    entrants = tuple(map(Entrant, numbers or range(1, len(names) + 1), names, readings))
    read = {row.number for row in (*people, *([heading] if heading else []))}
    # Lines that were numbered ahead but never signed are no news.
    skipped = tuple(row for row in rows if row.number not in read and any(map(_is_wordy, row.filled)))
    return Roster(entrants, tuple(map(sheet.label, name_columns)), label, skipped)


def _is_wordy(cell: str) -> bool:
    return bool(re.search(r"[^\W\d]", cell))


def _heading_strength(cells: Sequence[str], columns: Columns) -> int:
    """0 for no heading; more for one that is less likely to be a title or somebody's name."""
    if columns.names and heading_word(columns.names.split("+")[0]) in (heading_word(c) for c in cells if _is_wordy(c)):
        return len(NAME_MEANINGS) + 1
    found = set(map(meaning, cells))
    return next((len(NAME_MEANINGS) - rank for rank, meant in enumerate(NAME_MEANINGS) if meant in found), 0)


def _split(path: Path, rows: list[Row], columns: Columns) -> tuple[Row | None, list[Row]]:
    """The heading, if there is one, and the rows under it."""
    above = rows[:HEADING_SEARCH] if columns.first_row is None else [r for r in rows if r.number < columns.first_row]
    headings = [
        (strength, len(row.filled), -index)
        for index, row in enumerate(above)
        if (strength := _heading_strength(row.cells, columns)) and _may_head(rows, index, strength)
    ]
    index = -max(headings)[2] if headings else None
    if columns.first_row is not None:
        return None if index is None else rows[index], rows[len(above) :]
    if index is not None:
        return rows[index], rows[index + 1 :]
    return _without_heading(path, [row for row in rows if not is_aside(row, None)])


def _may_head(rows: list[Row], index: int, strength: int) -> bool:
    """Further down a plain list, `Guest` is somebody's name."""
    if strength >= len(NAME_MEANINGS) or index == 0:
        return True
    narrower = all(len(row.filled) < len(rows[index].filled) for row in rows[:index])
    return narrower or rows[index].number > rows[index - 1].number + 1 or looks_like_title(rows[0].filled[0])


def _without_heading(path: Path, rows: list[Row]) -> tuple[Row | None, list[Row]]:
    while rows and len(rows[0].filled) == 1 and (looks_like_title(rows[0].filled[0]) or _is_narrow(rows)):
        rows = rows[1:]
    gaps = [index for index in range(1, len(rows)) if rows[index].number > rows[index - 1].number + 1]
    if gaps and gaps[-1] <= _MOST_TITLE_ROWS:
        first, after = rows[0], rows[gaps[-1]]
        raise Refusal(
            "files.title_or_name", path=path, text=shortened(first.filled[0]), row=first.number, after=after.number
        )
    # A word on top of a column of numbers is a heading, in whatever language.
    for column, cell in enumerate(rows[0].cells if len(rows) > 2 else ()):
        if _is_wordy(cell) and all(whole_number(row.cell(column)) is not None for row in rows[1:]):
            return rows[0], rows[1:]
    return None, rows


def _is_narrow(rows: list[Row]) -> bool:
    """A lone cell on top of rows that all have several."""
    rest = rows[_MOST_TITLE_ROWS:]
    return bool(rest) and all(len(row.filled) > 1 for row in rest)


def _without_footnotes(rows: list[Row]) -> list[Row]:
    """Drop lone cells below a gap under a table whose rows all have several, such as `Exported on Monday`."""
    lone = next((index for index, row in enumerate(rows) if len(row.filled) == 1), 0)
    is_footnote = lone > 0 and rows[lone].number > rows[lone - 1].number + 1 and len(rows) - lone <= _MOST_TITLE_ROWS
    return rows[:lone] if is_footnote and all(len(row.filled) == 1 for row in rows[lone:]) else rows


def _numbered_list(names: list[str]) -> tuple[list[int], list[str]] | None:
    matches = [match for name in names if (match := _LIST_NUMBER.fullmatch(name))]
    numbers = [int(match[1]) for match in matches]
    if len(set(numbers)) < len(names) or 0 in numbers:
        return None
    return numbers, [match[2] for match in matches]


class _Sheet(Struct, frozen=True):
    path: Path
    heading: Row | None
    rows: list[Row]

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def label(self, column: int) -> object:
        title = self.heading.cell(column) if self.heading else ""
        return Text("files.column_titled", title=shortened(title)) if title else Text("files.column", number=column + 1)

    def meaning(self, wanted: Meaning) -> list[int]:
        cells = self.heading.cells if self.heading else ()
        return [column for column, cell in enumerate(cells) if meaning(cell) is wanted]

    def holds_names(self, column: int) -> bool:
        cells = [row.cell(column) for row in self.rows if row.cell(column)]
        return 2 * sum(not _NOT_A_NAME.fullmatch(fold(cell)) for cell in cells) > len(cells)

    def find(self, typed: str, flag: str) -> int:
        titles = [heading_word(cell) for cell in self.heading.cells] if self.heading else []
        if heading_word(typed) and heading_word(typed) in titles:
            return titles.index(heading_word(typed))
        position = ord(fold(typed)) - ord("a") + 1 if re.fullmatch("[a-z]", fold(typed)) else as_integer(typed)
        if position is None or not 1 <= position <= self.width:
            raise Refusal("files.no_such_column", path=self.path, flag=flag, typed=typed, columns=self._samples())
        return position - 1

    def name_columns(self, typed: str | None) -> list[int]:
        if not self.rows:
            raise Refusal("files.empty", path=self.path)
        if typed:
            return [self.find(part, "--column") for part in typed.split("+")]
        name, given, family, person, mention = (
            [column for column in self.meaning(meant) if self.holds_names(column)] for meant in NAME_MEANINGS
        )
        # `Name` beside just one of `First name` and `Surname` is the other half.
        if len(given) + len(family) + len(name) == 2 and max(len(given), len(family), len(name)) == 1:
            halves = [*(given or name), *(family or name)]
            return halves[::-1] if self.heading and not self.heading.cell(halves[1]).isascii() else halves
        full = [c for c in range(self.width) if 2 * sum(bool(row.cell(c)) for row in self.rows) > len(self.rows)]
        wordy = [column for column in full if self.holds_names(column)]
        found = name or given or family or person or mention or wordy
        if len(found) != 1:
            raise Refusal("files.which_column", path=self.path, columns=self._samples(found))
        return found

    def _samples(self, columns: Sequence[int] = ()) -> list[Text]:
        rows = [self.heading, *self.rows] if self.heading else self.rows
        firsts = {c: next((row.cell(c) for row in rows if row.cell(c)), "") for c in columns or range(self.width)}
        return [Text("files.sample", number=c + 1, text=shortened(text, 20)) for c, text in firsts.items() if text][:8]

    def number_column(self, typed: str | None, name_columns: list[int]) -> int | None:
        if typed:
            return None if fold(typed) == "none" else self.find(typed, "--number-column")
        badges = [column for column in self.meaning(Meaning.BADGE) if any(row.cell(column) for row in self.rows)]
        if len(badges) > 1 and self.heading:
            badges = [
                column for column in badges if re.search("badge|名札|バッジ", fold(self.heading.cell(column)))
            ] or badges
        if len(badges) > 1:
            raise Refusal("files.which_number_column", path=self.path, columns=self._samples(badges))
        guesses = [*self.meaning(Meaning.PERSON), *self.meaning(Meaning.ID)] if self.heading else [0]
        likely = (column for column in guesses if column not in name_columns and self._are_badges(column))
        return badges[0] if badges else next(likely, None)

    def _are_badges(self, column: int) -> bool:
        numbers = {whole_number(row.cell(column)) for row in self.rows}
        return len(numbers) == len(self.rows) and all(number and number < 1_000 for number in numbers)

    def numbers(self, column: int) -> list[int]:
        rows_by_number: dict[int, int] = {}
        for row in self.rows:
            number = whole_number(row.cell(column))
            facts = {"path": self.path, "row": row.number, "text": shortened(row.cell(column))}
            if not number or number > LARGEST_BADGE:
                raise Refusal("files.bad_badge", most=LARGEST_BADGE, **facts)
            if number in rows_by_number:
                raise Refusal("files.badge_twice", other=rows_by_number[number], **facts)
            rows_by_number[number] = row.number
        return list(rows_by_number)
