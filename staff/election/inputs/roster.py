"""Reading a roster: which rows are people, and which columns are their names and numbers."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from staff.core.parsing import shortened
from staff.core.text import Refusal, Text
from staff.election.inputs.headings import NAME_MEANINGS, Meaning, looks_like_title, meaning
from staff.election.inputs.roster_sheet import RosterSheet
from staff.election.inputs.signups import LeftOut, Selection, Signups, is_section, select
from staff.election.inputs.statuses import status_of
from staff.election.rules.attendance import LONGEST_NAME
from staff.election.rules.entries import Entrant
from staff.formats.tables.reading import (
    HEADING_SEARCH,
    Reading,
    Row,
    Table,
    check_width,
    heading_word,
    is_aside,
    open_table,
    starts_like_total,
    whole_number,
)
from staff.formats.tables.unclear import Unclear, Way

_LIST_NUMBER = re.compile(r"(\d{1,5})(?:[.):．、）]\s*|\s+)(\D.*)")
_BULLET = re.compile(r"[-*•・]\s*(.+)")
# The labels of a total that are also what some people are called.
_NAME_OR_TOTAL = re.compile(r"sum|count|計|total [^\W\d]+")
_MOST_TITLE_ROWS = 3


class Columns(Struct, frozen=True):
    """The flags that say where things are. A column is a heading, a position from 1, or a letter."""

    names: str | None = None
    numbers: str | None = None
    first_row: int | None = None
    readings: str | None = None


class Roster(Struct, frozen=True):
    entrants: tuple[Entrant, ...]
    name_columns: tuple[object, ...]
    number_column: object | None
    skipped: tuple[Row, ...]
    reading_columns: tuple[object, ...] = ()
    # Headed like readings or badge numbers, and not taken.
    unused_readings: tuple[object, ...] = ()
    ticket_columns: tuple[object, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    # None for Unicode.
    encoding: str | None = None


def read_roster(
    path: Path, reading: Reading | None = None, columns: Columns | None = None, selection: Selection | None = None
) -> Roster:
    columns = columns or Columns()
    table = open_table(path, reading or Reading(), lambda cells: _heading_strength(cells, columns) > 0)
    signups = _signups(path, table, columns)
    heading, name_columns = signups.sheet.heading, signups.name_columns
    people, left_out = select(signups, selection or Selection())

    sheet = RosterSheet(path, heading, people)
    names = [signups.name(row) for row in people]
    number_column = sheet.number_column(columns.numbers, name_columns)
    numbers = None if number_column is None else sheet.numbers(number_column)
    label: object | None = None if number_column is None else sheet.label(number_column)
    if numbers is None and columns.numbers is None and (listed := _numbered_list(names)):
        numbers, names = listed
        label = sheet.label(name_columns[0]) if numbers else None
    if all(_BULLET.fullmatch(name) for name in names):
        names = [_BULLET.sub(r"\1", name, count=1) for name in names]
    reading_columns = sheet.reading_columns(columns.readings, name_columns)
    readings = [row.joined(reading_columns) for row in people]
    for row, name, spoken in zip(people, names, readings, strict=True):
        if max(len(name), len(spoken)) > LONGEST_NAME:
            raise Refusal("files.name_too_long", path=path, row=row.number, limit=LONGEST_NAME)
        if "\ufffd" in name:
            raise Refusal("files.lost_letters", path=path, row=row.number, name=name)

    read = {row.number for row in (*signups.sheet.rows, *([heading] if heading else []))}
    unused = [
        c for c in sheet.meaning(Meaning.READING) if c not in (*reading_columns, *name_columns) and sheet.cells(c)
    ]
    return Roster(
        tuple(map(Entrant, numbers or range(1, len(names) + 1), names, readings)),
        tuple(map(sheet.label, name_columns)),
        label,
        # Lines that were numbered ahead but never signed are no news.
        tuple(row for row in table.rows if row.number not in read and any(map(_is_wordy, row.filled))),
        tuple(map(sheet.label, reading_columns)),
        () if columns.readings else tuple(map(sheet.label, unused)),
        () if label or columns.numbers else tuple(map(sheet.label, sheet.ticket_columns())),
        tuple(left_out),
        table.encoding,
    )


def _signups(path: Path, table: Table, columns: Columns) -> Signups:
    heading, body = _split(path, table.rows, columns)
    body = [row for row in body if not is_aside(row, heading)]
    name_columns = RosterSheet(path, heading, body).name_columns(columns.names)
    start = columns.first_row or (heading.number + 1 if heading else 1)
    below = [row for row in table.rows if row.number >= start]
    sections = {row.number: row for row in below if is_section(row, min(name_columns)) and not _is_comment(row)}
    named = [row for row in body if row.number not in sections and row.joined(name_columns)]
    named += [row for row in below if row.number not in sections and _is_called_like_a_total(row, named, name_columns)]
    named.sort()
    # Under the last line that heads a part, lone cells are that part's people.
    people = _without_footnotes(named) if not named or max(sections, default=0) < named[0].number else named
    if not people:
        raise Refusal("files.empty", path=path)
    for row in people:
        check_width(path, heading, row)
    return Signups(table, RosterSheet(path, heading, people), name_columns, list(sections.values()))


def _is_comment(row: Row) -> bool:
    """`# Waiting list` heads a part, but not every comment that ends in a colon does."""
    return is_aside(row, None) and status_of(row.filled[0]) is None


def _is_called_like_a_total(row: Row, people: Sequence[Row], name_columns: Sequence[int]) -> bool:
    """Whether `Sum` is a person: their row is like the others, and no figure in it adds those up."""
    label, *rest = row.filled
    if not (people and starts_like_total(row) and _NAME_OR_TOTAL.fullmatch(heading_word(label))):
        return False
    if not _is_wordy(row.joined(name_columns)) or label.endswith((":", "：")):
        return False
    above = [person for person in people if person.number < row.number]
    is_last = len(above) == len(people)
    for column, cell in enumerate(row.cells):
        figures = [number for person in above if (number := whole_number(person.cell(column)))]
        if whole_number(cell) in ([sum(figures)] if figures[1:] else []) + ([len(people)] if is_last else []):
            return any("@" in cell for cell in rest)
    shape = [(bool(cell), _is_wordy(cell)) for cell in row.cells]
    is_alike = any([(bool(cell), _is_wordy(cell)) for cell in person.cells] == shape for person in people)
    return not is_last or (is_alike and (" " not in label or any(map(_is_wordy, rest))))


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
    return _without_heading(path, rows)


def _may_head(rows: list[Row], index: int, strength: int) -> bool:
    """Further down a plain list, `Guest` is somebody's name."""
    if strength >= len(NAME_MEANINGS) or index == 0:
        return True
    narrower = all(len(row.filled) < len(rows[index].filled) for row in rows[:index])
    return narrower or rows[index].number > rows[index - 1].number + 1 or looks_like_title(rows[0].filled[0])


def _without_heading(path: Path, rows: list[Row]) -> tuple[Row | None, list[Row]]:
    # `Sum` is set aside for now, but may be somebody's name, so it leaves no gap.
    totals = {row.number for row in rows if starts_like_total(row)}
    rows = [row for row in rows if not is_aside(row, None)]
    while rows and len(rows[0].filled) == 1 and (looks_like_title(rows[0].filled[0]) or _is_narrow(rows)):
        rows = rows[1:]
    gaps = [at for at in range(1, len(rows)) if not totals.issuperset(range(rows[at - 1].number + 1, rows[at].number))]
    if gaps and gaps[-1] <= _MOST_TITLE_ROWS:
        first, after = rows[0], rows[gaps[-1]]
        facts = {"path": path, "text": shortened(first.filled[0])}
        ways = [
            Way(Text("files.way_title"), "--first-row", str(after.number)),
            Way(Text("files.way_name"), "--first-row", str(first.number)),
        ]
        refusal = Unclear("files.title_or_name", row=first.number, after=after.number, **facts)
        raise refusal.asking(Text("files.ask_title", **facts), ways)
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
    if len(matches) < len(names) or 0 in numbers:
        return None
    if len(set(numbers)) == len(names):
        return numbers, [match[2] for match in matches]
    # A list in several parts may count each from 1.
    restarts = all(number in (1, before + 1) for before, number in zip([0, *numbers], numbers, strict=False))
    return ([], [match[2] for match in matches]) if restarts else None
