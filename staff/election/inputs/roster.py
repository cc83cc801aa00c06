"""Reading a roster: which rows are people, and which columns are their names and numbers."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from staff.core.parsing import is_visible, shortened
from staff.core.text import Misuse, Refusal, Text
from staff.election.inputs.across import row_of_names, turned, with_marks_apart
from staff.election.inputs.companions import with_company
from staff.election.inputs.heading_rows import MOST_TITLE_ROWS, heading_strength, split, without_subheadings
from staff.election.inputs.headings import Meaning
from staff.election.inputs.marks import is_sign, mark_of
from staff.election.inputs.roster_sheet import RosterSheet
from staff.election.inputs.sections import joined, sections_of
from staff.election.inputs.shapes import is_wordy
from staff.election.inputs.signups import LeftOut, Reason, Selection, Signups, is_section, select
from staff.election.inputs.statuses import status_of
from staff.election.inputs.strays import strays
from staff.election.inputs.team_column import Cell, TeamColumn, read_cell, taken_out, without
from staff.election.rules.attendance import LONGEST_NAME
from staff.election.rules.entries import Entrant
from staff.formats.tables.reading import (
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

_LIST_NUMBER = re.compile(r"(\d{1,5})(?:[.):．、）]\s*|\s+)(\D.*)")
_BULLET = re.compile(r"[-*•・]\s*(.+)")
# The labels of a total that are also what some people are called.
_NAME_OR_TOTAL = re.compile(r"sum|count|計|total [^\W\d]+")


class Columns(Struct, frozen=True):
    """The flags that say where things are. A column is a heading, a position from 1, or a letter."""

    names: str | None = None
    numbers: str | None = None
    first_row: int | None = None
    readings: str | None = None
    name_row: int | None = None
    teams: str | None = None


class Roster(Struct, frozen=True):
    path: Path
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
    # Each has one number, but seems to be more than one person.
    with_company: tuple[str, ...] = ()
    team_column: object | None = None
    # What that column has for each entrant.
    teams: tuple[Cell, ...] = ()
    # The row of each entrant.
    rows: tuple[int, ...] = ()


class _UnseenName(Refusal):
    pass


def read_roster(
    path: Path, reading: Reading | None = None, columns: Columns | None = None, selection: Selection | None = None
) -> Roster:
    columns = columns or Columns()
    table = open_table(path, reading or Reading(), lambda cells: heading_strength(cells, columns.names) > 0)
    selection = selection or Selection()
    if table.with_unseen:
        # An invisible name is refused. Anywhere else such a cell is empty, so nothing more of this reading counts.
        try:
            _read(path, replace(table, rows=table.with_unseen), columns, selection)
        except _UnseenName:
            raise
        except Refusal:
            pass
    return _read(path, table, columns, selection)


def _read(path: Path, table: Table, columns: Columns, selection: Selection) -> Roster:
    name_row = columns.name_row
    if name_row is not None and (columns.names or columns.first_row is not None):
        raise Misuse("files.row_or_column")
    if name_row is None and not columns.names and columns.first_row is None:
        name_row = row_of_names(path, table.rows)
    teams = None
    if name_row is not None:
        signups = _signups_across(path, table, name_row)
        if columns.teams is not None:
            signups, teams = _teams_across(signups, columns.teams)
    elif columns.teams is not None:
        signups, teams = _signups_in_teams(path, table, columns, columns.teams)
    else:
        signups = _signups(path, with_marks_apart(table), columns)
    return _roster(signups, columns, selection, teams)


def _signups_in_teams(path: Path, table: Table, columns: Columns, typed: str) -> tuple[Signups, TeamColumn]:
    table, teams = taken_out(path, table, typed)
    signups = _signups(path, with_marks_apart(table), columns)
    # The row that heads the teams is a heading, in whatever language.
    if teams.heading and signups.sheet.rows[0].number <= teams.heading:
        signups = _signups(path, with_marks_apart(table), replace(columns, first_row=teams.heading + 1))
    return signups, teams


def _teams_across(signups: Signups, typed: str) -> tuple[Signups, TeamColumn]:
    sheet = signups.sheet
    column = sheet.find(typed, "--team-column")
    teams = TeamColumn(sheet.label(column), None, {row.number: row.cell(column) for row in sheet.rows})
    return replace(signups, sheet=replace(sheet, rows=[without(row, column) for row in sheet.rows])), teams


def _roster(signups: Signups, columns: Columns, selection: Selection, teams: TeamColumn | None) -> Roster:
    table, path, heading, name_columns = signups.table, signups.sheet.path, signups.sheet.heading, signups.name_columns
    people, left_out = select(signups, selection)

    sheet = replace(signups.sheet, rows=people)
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
            raise Refusal("files.name_too_long", path=path, row=sheet.in_file(row.number), limit=LONGEST_NAME)
        if not is_visible(name):
            raise _UnseenName("files.unseen_in_row", path=path, row=sheet.in_file(row.number))
        if "\ufffd" in name:
            raise Refusal("files.lost_letters", path=path, row=sheet.in_file(row.number), name=name)

    read = {row.number for row in (*signups.sheet.rows, *([heading] if heading else []))}
    unread = () if sheet.name_row else (row for row in table.rows if row.number not in read)
    unused = [
        c for c in sheet.meaning(Meaning.READING) if c not in (*reading_columns, *name_columns) and sheet.cells(c)
    ]
    cells = [(teams.cells.get(row.number, ""), sheet.in_file(row.number)) for row in people] if teams else []
    return Roster(
        path,
        tuple(map(Entrant, numbers or range(1, len(names) + 1), names, readings)),
        tuple(map(sheet.label, name_columns)),
        label,
        # Lines that were numbered ahead but never signed are no news.
        tuple(row for row in unread if any(map(is_wordy, row.filled))),
        tuple(map(sheet.label, reading_columns)),
        () if columns.readings else tuple(map(sheet.label, unused)),
        () if label or columns.numbers else tuple(map(sheet.label, sheet.ticket_columns())),
        tuple(left_out),
        table.encoding,
        tuple(filter(None, (with_company(*each, heading, name_columns) for each in zip(names, people, strict=True)))),
        teams.label if teams else None,
        tuple(read_cell(text, path, row) for text, row in cells),
        tuple(row.number for row in people),
    )


def _signups(path: Path, table: Table, columns: Columns) -> Signups:
    heading, body = split(path, table.rows, columns.names, columns.first_row)
    sections = sections_of(table.rows, heading, body)
    name_columns = sections[0].sheet(path).name_columns(columns.names)
    if columns.first_row is None:
        sections[0] = sections[0]._replace(rows=without_subheadings(sections[0].rows, name_columns))
    heading, below, titles, unlisted = joined(path, sections, name_columns)
    body = [row for row in below if not is_aside(row, heading)]
    if heading is None:
        # The search for a heading has set aside lines that may head a part, or be somebody called `Sum`.
        below = [row for row in table.rows if row.number >= (columns.first_row or 1)]
    titles += [row for row in below if is_section(row, min(name_columns))]
    lines = {row.number: row for row in titles if not _is_comment(row)}
    named = [row for row in body if row.number not in lines and row.joined(name_columns)]
    named += [row for row in below if row.number not in lines and _is_called_like_a_total(row, named, name_columns)]
    named.sort()
    # Under the last line that heads a part, lone cells are that part's people.
    people = _without_footnotes(named) if not named or max(lines, default=0) < named[0].number else named
    if not people:
        raise Refusal("files.empty", path=path)
    for row in people:
        check_width(path, heading, row)
    signups = Signups(table, RosterSheet(path, heading, people), name_columns, sorted(lines.values()))
    doubts = [
        (row.number, Reason("unlisted", Text("files.why_unlisted", text=shortened(unlisted[row.number])), False))
        for row in people
        if row.number in unlisted
    ]
    return replace(signups, doubts=[*doubts, *strays(signups, may_start_oddly=columns.first_row is None)])


def _signups_across(path: Path, table: Table, name_row: int) -> Signups:
    table, heading = turned(path, table, name_row)
    people = [row for row in table.rows if row.cell(name_row - 1) and not _is_a_tally(row, name_row)]
    if not people:
        raise Refusal("files.empty", path=path)
    # The corner's word is about the labels under it.
    if heading:
        heading = Row(heading.number, tuple("" if at == name_row else c for at, c in enumerate(heading.cells, 1)))
    return Signups(table, RosterSheet(path, heading, people, name_row), [name_row - 1], ())


def _is_a_tally(row: Row, name_row: int) -> bool:
    """A poll may count its answers, under `○` or `Total`."""
    top = Row(row.number, (row.cell(name_row - 1),))
    has_only_figures = row.filled[1:] and all(whole_number(cell) is not None for cell in row.filled[1:])
    return is_sign(top.cells[0]) or bool(has_only_figures and (starts_like_total(top) or mark_of(top.cells[0])))


def _is_comment(row: Row) -> bool:
    """`# Waiting list` heads a part, but not every comment that ends in a colon does."""
    return is_aside(row, None) and status_of(row.filled[0]) is None


def _is_called_like_a_total(row: Row, people: Sequence[Row], name_columns: Sequence[int]) -> bool:
    """Whether `Sum` is a person: their row is like the others, and no figure in it adds those up."""
    label, *rest = row.filled
    if not (people and starts_like_total(row) and _NAME_OR_TOTAL.fullmatch(heading_word(label))):
        return False
    if not is_wordy(row.joined(name_columns)) or label.endswith((":", "：")):
        return False
    above = [person for person in people if person.number < row.number]
    is_last = len(above) == len(people)
    for column, cell in enumerate(row.cells):
        figures = [number for person in above if (number := whole_number(person.cell(column)))]
        if whole_number(cell) in ([sum(figures)] if figures[1:] else []) + ([len(people)] if is_last else []):
            return any("@" in cell for cell in rest)
    shape = [(bool(cell), is_wordy(cell)) for cell in row.cells]
    is_alike = any([(bool(cell), is_wordy(cell)) for cell in person.cells] == shape for person in people)
    return not is_last or (is_alike and (" " not in label or any(map(is_wordy, rest))))


def _without_footnotes(rows: list[Row]) -> list[Row]:
    """Drop lone cells below a gap under a table whose rows all have several, such as `Exported on Monday`."""
    lone = next((index for index, row in enumerate(rows) if len(row.filled) == 1), 0)
    is_footnote = lone > 0 and rows[lone].number > rows[lone - 1].number + 1 and len(rows) - lone <= MOST_TITLE_ROWS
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
