"""Lists that are not yet a table with one person in each row: names across the top, and marks beside names."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path

from msgspec.structs import replace

from staff.core.parsing import shortened
from staff.core.text import Refusal, Text
from staff.election.inputs.headings import NAME_MEANINGS, meaning
from staff.election.inputs.marks import SIGN, are_marks, is_date, mark_of
from staff.election.inputs.shapes import Kind, kind_of
from staff.election.inputs.statuses import are_statuses, asks_who_comes, status_of
from staff.formats.tables.reading import HEADING_SEARCH, MOST_COLUMNS, Row, Table, is_aside, starts_like_total
from staff.formats.tables.unclear import Unclear, Way

_FEWEST_NAMES = 4
_MARKED = re.compile(rf"(?:[-*] )?(?P<before>{SIGN}) ?(?P<name>.+)|(?P<first>.+?)[ :：]*(?P<after>{SIGN})")


def with_marks_apart(table: Table) -> Table:
    """`○ Ann Lee` and `Ann Lee ×` become two cells, in a list where that is the way."""
    if any(len(row.filled) > 1 for row in table.rows):
        return table
    found = [_MARKED.fullmatch(row.cells[0]) for row in table.rows]
    if 2 * sum(map(bool, found)) <= len(found):
        return table
    cells = (
        (each["name"] or each["first"], each["before"] or each["after"]) if each else (row.filled[0], "")
        for row, each in zip(table.rows, found, strict=True)
    )
    return replace(table, rows=[Row(row.number, two) for row, two in zip(table.rows, cells, strict=True)])


def row_of_names(path: Path, rows: Sequence[Row]) -> int | None:
    """None if the names run down a column."""
    rows = [row for row in rows if not is_aside(row, None)]
    wide = [row for row in rows if len(row.filled) >= _FEWEST_NAMES]
    top = next((row for row in wide[:HEADING_SEARCH] if _are_names(row.cells[1:])), None)
    if top is None or any(_is_heading(row) for row in wide if row.number < top.number):
        return None
    others = [row for row in rows if row is not top and len(row.filled) > 1]
    if not others:
        # Alone, or under its title. With a list under it, it is that list's heading.
        if top is not rows[-1] or len(rows) > len(top.filled):
            return None
        if not _is_heading(top):
            return top.number
        others = [top]
    answers = [row for row in others if _are_answers(row.cells[1:])]
    if _has_names_down(answers):
        return None
    if answers and all(is_date(each) or asks_who_comes(each) or mark_of(each) for each in map(_label, answers)):
        return top.number
    if any(_are_addresses(row.cells[1:]) for row in others) and not _are_addresses([r.filled[-1] for r in others]):
        return top.number
    is_labelled = meaning(_label(top)) in NAME_MEANINGS
    # A few people with many columns each, or a few facts about many people.
    is_flat = len(top.filled) > max(2 * _FEWEST_NAMES, len(others) + 1) and _are_alike_in_rows(others)
    if (is_flat and not any(map(meaning, top.filled[1:]))) if is_labelled else 2 * len(answers) >= len(others):
        raise _which_way(path, top, others)
    return None


def _label(row: Row) -> str:
    return row.filled[0]


def _is_heading(row: Row) -> bool:
    return meaning(_label(row)) in NAME_MEANINGS or any(meaning(cell) in NAME_MEANINGS[:3] for cell in row.filled)


def _are_names(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    names = {
        cell
        for cell in filled
        if kind_of(cell) is Kind.WORDS and not (is_date(cell) or mark_of(cell) or meaning(cell) or status_of(cell))
    }
    return 3 * len(names) > 2 * len(filled) and not any(meaning(cell) in NAME_MEANINGS[:3] for cell in filled)


def _are_answers(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(filled) > 2 and (are_marks(filled) or are_statuses(filled, len(filled)) or set(filled) <= {"0", "1"})


def _has_names_down(answers: Sequence[Row]) -> bool:
    """A form's rows start with a date too, but have a name among their yeses and noes."""
    columns = list(zip_longest(*(row.cells[1:] for row in answers[:HEADING_SEARCH]), fillvalue=""))
    return any(all(cells) and len(cells) > 2 and _are_names(cells) for cells in columns)


def _are_addresses(cells: Sequence[str]) -> bool:
    addresses = {cell for cell in cells if kind_of(cell) is Kind.ADDRESS}
    return len(addresses) > 2 and 3 * len(addresses) > 2 * sum(map(bool, cells))


def _are_alike_in_rows(rows: Sequence[Row]) -> bool:
    return all(len({kind_of(cell) for cell in row.filled[1:]} - {None}) <= 1 for row in rows)


def _which_way(path: Path, top: Row, others: Sequence[Row]) -> Unclear:
    column = next(place for place, cell in enumerate(others[0].cells, start=1) if cell)
    across, down = ([shortened(cell, 20) for cell in cells[:3]] for cells in (top.filled[1:], [*map(_label, others)]))
    ways = [
        Way(Text("files.way_across", row=top.number, names=across), "--name-row", str(top.number)),
        Way(Text("files.way_down", column=column, names=down), "--column", str(column)),
    ]
    refusal = Unclear("files.which_way", path=path, row=top.number, column=column, across=across, down=down)
    return refusal.asking(Text("files.ask_way", path=path), ways)


def turned(path: Path, table: Table, name_row: int) -> tuple[Table, Row | None]:
    """Row 3 becomes column 3. The labels down the side, if there are any, become the heading."""
    top = next((row for row in table.rows if row.number == name_row), None)
    if top is None or name_row > MOST_COLUMNS:
        raise Refusal("files.no_such_row", path=path, row=name_row)
    if top.cell(MOST_COLUMNS - 1):
        raise Refusal("files.too_wide", path=path, limit=MOST_COLUMNS)
    beside = [r for r in table.rows if r is not top and r.number <= MOST_COLUMNS and not starts_like_total(r)]
    # A lone cell above the names is a title. Below them it is a date that nobody can make.
    beside = [row for row in beside if len(row.filled) > 1 or row.number > name_row]
    kept = {row.number: row.cells for row in (top, *beside)}
    numbers = range(1, max(kept) + 1)
    columns = [
        Row(column + 1, tuple(Row(n, kept.get(n, ())).cell(column) for n in numbers))
        for column in range(len(top.cells))
    ]
    first, *rest = (column for column in columns if column.filled)
    corner = first.cell(name_row - 1)
    labels = [cell for number, cell in enumerate(first.cells, start=1) if cell and number != name_row]
    is_side = any(not mark_of(cell) and kind_of(cell) is not Kind.ADDRESS for cell in labels) and any(
        len(row.filled) > 1 for row in beside
    )
    has_heading = is_side or meaning(corner) in NAME_MEANINGS or corner.endswith((":", "："))
    struck = frozenset((column + 1, row - 1) for row, column in table.struck)
    people = replace(table, rows=rest if has_heading else [first, *rest], hidden=frozenset(), struck=struck)
    return people, first if has_heading else None
