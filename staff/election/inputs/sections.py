"""A file of several tables, each with its own heading, as one table."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from staff.core.parsing import loose
from staff.election.inputs.heading_rows import heads_a_table
from staff.election.inputs.headings import is_group, is_of_helpers, is_of_players
from staff.election.inputs.roster_sheet import RosterSheet
from staff.election.inputs.statuses import Status, hints_at_absence, status_of
from staff.formats.tables.reading import MOST_COLUMNS, Row, check_width, heading_word, is_aside
from staff.formats.tables.unclear import Unclear


class Section(NamedTuple):
    title: Row | None
    heading: Row | None
    rows: list[Row]

    def sheet(self, path: Path) -> RosterSheet:
        return RosterSheet(path, self.heading, [row for row in self.rows if not is_aside(row, self.heading)])


class Joined(NamedTuple):
    """`titles` are lone cells. Somebody is `unlisted` under the title of a later list of those who came."""

    heading: Row | None
    rows: list[Row]
    titles: list[Row]
    unlisted: dict[int, str]


def sections_of(every_row: Sequence[Row], heading: Row | None, body: list[Row]) -> list[Section]:
    if heading is None:
        return [Section(None, None, body)]
    above = [row for row in every_row if heading.number - 2 <= row.number < heading.number and len(row.filled) == 1]
    sections = [Section(above[-1] if above else None, heading, [])]
    rows = [heading, *body]
    for index, row in enumerate(body, start=1):
        if not heads_a_table(rows, index, heading):
            sections[-1].rows.append(row)
            continue
        title = sections[-1].rows.pop() if _ends_in_a_title(sections[-1], row) else None
        # With no title, the same heading again only starts a new page.
        if title or _words(row) != _words(sections[-1].heading):
            sections.append(Section(title, row, []))
    return [section for section in sections if section.rows] or sections[:1]


def _words(heading: Row | None) -> list[str]:
    return [heading_word(cell) for cell in heading.filled] if heading else []


def _ends_in_a_title(section: Section, next_heading: Row) -> bool:
    if not section.rows or len(section.rows[-1].filled) > 1:
        return False
    *before, last = section.rows
    if before and last.number > before[-1].number + 1:
        return True
    return last.number == next_heading.number - 1 and all(len(row.filled) > 1 for row in before)


def joined(path: Path, sections: Sequence[Section], name_columns: Sequence[int]) -> Joined:
    """Later tables are put in the first one's columns. One that mostly has the same people adds only its new ones."""
    first, *later = sections
    if not later or first.heading is None:
        return Joined(first.heading, first.rows, [], {})
    headings, rows, titles = list(first.heading.cells), list(first.rows), list[Row]()
    unlisted: dict[int, str] = {}
    seen = {row.number: loose(row.joined(name_columns)) for row in first.sheet(path).rows if _may_play(first)}
    for section in later:
        sheet = section.sheet(path)
        own = _name_columns(sheet, first.heading, name_columns)
        names = {row.number: name for row in sheet.rows if (name := loose(row.joined(own)))}
        known = set(seen.values())
        title = _title(section, section.heading or first.heading)
        if _may_play(section):
            if 2 * sum(name in known for name in names.values()) > len(names) and not is_group(title.filled[0]):
                if is_of_players(title.filled[0]):
                    listed = set(names.values())
                    unlisted |= {number: title.filled[0] for number, name in seen.items() if name not in listed}
                names = {number: name for number, name in names.items() if name not in known}
            seen |= names
        titles += [title] if names else []
        rows += [_moved(sheet, row, own, headings, name_columns) for row in sheet.rows if row.number in names]
    # A short table with no title, over a longer one, may be about the event.
    is_least = 2 * len(first.rows) < len(rows) - len(first.rows) and _words(first.heading) != _words(later[0].heading)
    titles = [_title(first, first.heading), *titles] if titles and (first.title or is_least) else titles
    return Joined(Row(first.heading.number, tuple(headings)), rows, titles, unlisted)


def _title(section: Section, heading: Row) -> Row:
    return section.title or Row(heading.number, (" ".join(heading.filled[:2]),))


def _may_play(section: Section) -> bool:
    title = section.title.filled[0] if section.title else ""
    return status_of(title) in (None, Status.COMING, Status.OTHER) and not (
        hints_at_absence(title) or is_of_helpers(title)
    )


def _name_columns(sheet: RosterSheet, first_heading: Row, name_columns: Sequence[int]) -> Sequence[int]:
    words = [heading_word(sheet.title(column)) for column in range(sheet.width)]
    wanted = [heading_word(first_heading.cell(column)) for column in name_columns]
    if all(word in words for word in wanted):
        return [words.index(word) for word in wanted]
    try:
        return sheet.name_columns(None) if sheet.rows else name_columns
    except Unclear:
        # `--column` is about the first table, so it could not settle this.
        return name_columns


def _moved(sheet: RosterSheet, row: Row, own: Sequence[int], headings: list[str], names: Sequence[int]) -> Row:
    """Each cell goes under the same heading, which is added to `headings` if it is new."""
    check_width(sheet.path, sheet.heading, row)
    cells = {names[0]: row.joined(own)}
    for column, cell in enumerate(row.cells):
        if cell and column not in own:
            word = heading_word(sheet.title(column))
            free = (at for at, each in enumerate(headings) if at not in (*cells, *names) and heading_word(each) == word)
            if (place := next(free, len(headings))) == len(headings) < MOST_COLUMNS:
                headings.append(sheet.title(column))
            cells[place] = cell
    return Row(row.number, tuple(cells.get(column, "") for column in range(len(headings))))
