"""Which of a roster's rows are headings: the main one, a second row of it, and those of further tables."""

import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile, zip_longest
from pathlib import Path

from staff.core.parsing import fold, shortened
from staff.core.text import Text
from staff.election.inputs.headings import NAME_MEANINGS, Meaning, is_group, is_nobodys_name, looks_like_title, meaning
from staff.election.inputs.marks import are_marks, is_date, mark_of
from staff.election.inputs.shapes import EMAIL, Kind, Shape, is_wordy, kind_of
from staff.election.inputs.statuses import asks_who_comes
from staff.formats.tables.reading import HEADING_SEARCH, Row, heading_word, is_aside, starts_like_total, whole_number
from staff.formats.tables.unclear import Unclear, Way

MOST_TITLE_ROWS = 3
_SURE = len(NAME_MEANINGS)
_ABOUT_A_COLUMN = re.compile(
    r"[(\[{<].*[)\]}>]|points possible|max(imum)?( (points|marks|score))?|out of|weight(ing)?|due( date)?"
    r"|(open.ended )?response|required|optional|配点|満点|必須|任意"
)


def heading_strength(cells: Sequence[str], named: str | None) -> int:
    """0 for no heading; more for one that is less likely to be a title or somebody's name. `named` is `--column`."""
    if named and heading_word(named.split("+")[0]) in (heading_word(cell) for cell in cells if is_wordy(cell)):
        return _SURE + 1
    found = set(map(meaning, filter(None, cells)))
    return next((_SURE - rank for rank, meant in enumerate(NAME_MEANINGS) if meant in found), 0)


def split(path: Path, rows: list[Row], named: str | None, first_row: int | None) -> tuple[Row | None, list[Row]]:
    """The first heading, if there is one, and the rows under it."""
    above = rows[:HEADING_SEARCH] if first_row is None else [row for row in rows if row.number < first_row]
    headings = [
        (not _is_a_count(rows, index), strength, len(row.filled), -index)
        for index, row in enumerate(above)
        if (strength := heading_strength(row.cells, named)) and _may_head(rows, index, strength)
    ]
    index = -max(headings)[-1] if headings else None
    if first_row is None and (index is None or _is_a_count(rows, index)):
        # A long summary may come first.
        later = (at for at in range(len(above), len(rows)) if heading_strength(rows[at].cells, named) >= _SURE)
        index = next((at for at in later if _starts_a_table(rows, at)), index)
    if index is None:
        return (None, rows[len(above) :]) if first_row is not None else _without_heading(path, rows)
    if first_row is not None:
        nearer = (at for at in range(index + 1, len(above)) if heads_a_table(rows, at, rows[index]))
        return _with_both_rows(rows, max(nearer, default=index), len(above))[0], rows[len(above) :]
    earlier = (at for at in range(index - 1) if heads_a_table(rows, at, rows[index]) and _has_rows(rows, at, index))
    return _with_both_rows(rows, next(earlier, index), len(rows))


def _is_a_count(rows: Sequence[Row], index: int) -> bool:
    """`Participants` in a summary, with a number beside it or under it."""
    row, under = rows[index], rows[min(index + 1, len(rows) - 1)]
    if len(row.filled) == 2 and whole_number(row.filled[1]) is not None:
        return True
    names = [column for column, cell in enumerate(row.cells) if meaning(cell) in NAME_MEANINGS]
    return bool(names) and all(whole_number(under.cell(column)) is not None for column in names)


def _may_head(rows: list[Row], index: int, strength: int) -> bool:
    """Further down a plain list, `Guest` is somebody's name."""
    if strength >= _SURE or index == 0:
        return True
    narrower = all(len(row.filled) < len(rows[index].filled) for row in rows[:index])
    if narrower or rows[index].number > rows[index - 1].number + 1 or looks_like_title(rows[0].filled[0]):
        return True
    shape = Shape(rows[index + 1 :])
    return _starts_a_table(rows, index) or all(map(shape.is_foreign, rows[index - 1 : index + 1]))


def _starts_a_table(rows: Sequence[Row], index: int) -> bool:
    """It comes first, after a gap, or under a title that does."""
    is_first = [at == 0 or rows[at].number > rows[at - 1].number + 1 for at in (index, max(0, index - 1))]
    return is_first[0] or (is_first[1] and len(rows[index - 1].filled) == 1 < len(rows[index].filled))


def _has_rows(rows: Sequence[Row], index: int, end: int) -> bool:
    under = rows[index + 1]
    if _is_a_count(rows, index):
        return False
    return index + 1 < end and under.number == rows[index].number + 1 and not _starts_a_table(rows, index + 1)


def heads_a_table(rows: Sequence[Row], index: int, other: Row) -> bool:
    """Whether this row is a heading too, in a file that has the heading `other`."""
    row = rows[index]
    if any("@" in cell and EMAIL.fullmatch(cell) for cell in row.cells):
        return False
    words, known = ({heading_word(cell) for cell in each.filled} for each in (row, other))
    if words == known:
        return True
    meant = {column: found for column, cell in enumerate(row.cells) if cell and (found := meaning(cell))}
    names = [column for column, found in meant.items() if found in NAME_MEANINGS]
    if not names or len(words) == 1 or any(kind_of(c) is not Kind.WORDS and not is_date(c) for c in words - {"", "#"}):
        return bool(names) and len(words & known) > 1
    if Meaning.NAME in meant.values() or len(words & known) > 1:
        return True
    # `Guest` may also be somebody's kind of ticket.
    is_in_place = any(meaning(other.cell(column)) in NAME_MEANINGS for column in names)
    return _starts_a_table(rows, index) and (is_in_place or bool(words & known))


def _with_both_rows(rows: list[Row], index: int, end: int) -> tuple[Row, list[Row]]:
    """Headings may take two rows: `Name` over `First` and `Last`, or one in each language."""
    heading = rows[index]
    if index + 1 < end and _continues(heading, rows[index + 1]):
        return _merged(heading, rows[index + 1]), rows[index + 2 :]
    upper = rows[index - 1]
    if index and upper.number == heading.number - 1 and len(upper.filled) > 1:
        cells = (own or above for own, above in zip_longest(heading.cells, upper.cells, fillvalue=""))
        heading = Row(heading.number, tuple(cells))
    return heading, rows[index + 1 :]


def _continues(upper: Row, lower: Row) -> bool:
    if lower.number > upper.number + 1 or any(kind_of(cell) is Kind.ADDRESS for cell in lower.filled):
        return False
    under_names = (cell for column, cell in enumerate(lower.cells) if meaning(upper.cell(column)) in NAME_MEANINGS)
    return any(meaning(cell) in NAME_MEANINGS and meaning(cell) is not Meaning.PERSON for cell in under_names)


def _merged(upper: Row, lower: Row) -> Row:
    def either(above: str, below: str) -> str:
        is_closer = meaning(below) not in (None, Meaning.MENTIONS_NAME) or is_date(below) or asks_who_comes(below)
        return below if is_closer else above or below

    return Row(lower.number, tuple(either(*both) for both in zip_longest(upper.cells, lower.cells, fillvalue="")))


def without_subheadings(rows: list[Row], name_columns: Sequence[int]) -> list[Row]:
    """Drop the first rows where they tell more about each column, such as a question's wording or the full marks."""
    for start, row in enumerate(rows[:MOST_TITLE_ROWS]):
        shape = Shape(rows[start + 1 :])
        clashes = shape.clashes(row)
        if not (
            (len(row.filled) > 1 and _ABOUT_A_COLUMN.fullmatch(fold(row.joined(name_columns))))
            or (len(clashes) > 1 and shape.is_foreign(row))
            or (clashes and shape.is_unidentified(row, name_columns))
        ):
            return rows[start:]
    return rows[MOST_TITLE_ROWS:]


def _without_heading(path: Path, rows: list[Row]) -> tuple[Row | None, list[Row]]:
    # `Sum` is set aside for now, but may be somebody's name, so it leaves no gap.
    totals = {row.number for row in rows if starts_like_total(row)}
    rows = [row for row in rows if not is_aside(row, None)]
    if poll := _under_dates(rows):
        return poll
    while rows and len(rows[0].filled) == 1 and (looks_like_title(rows[0].filled[0]) or _is_narrow(rows)):
        rows = rows[1:]
    gaps = [at for at in range(1, len(rows)) if not totals.issuperset(range(rows[at - 1].number + 1, rows[at].number))]
    top = max(gaps, default=0)
    if top <= MOST_TITLE_ROWS and rows[top + 1 :] and is_nobodys_name(" ".join(rows[top].filled)):
        return None, rows[top + 1 :]
    if gaps and gaps[-1] <= MOST_TITLE_ROWS and not is_group(rows[0].filled[0]):
        first, after = rows[0], rows[gaps[-1]]
        facts = {"path": path, "text": shortened(first.filled[0])}
        ways = [
            Way(Text("files.way_title"), "--first-row", str(after.number)),
            Way(Text("files.way_name"), "--first-row", str(first.number)),
        ]
        refusal = Unclear("files.title_or_name", row=first.number, after=after.number, **facts)
        raise refusal.asking(Text("files.ask_title", **facts), ways)
    return (rows[0], rows[1:]) if rows[2:] and _tops_its_columns(rows[0], rows[1:]) else (None, rows)


def _under_dates(rows: list[Row]) -> tuple[Row, list[Row]] | None:
    """A poll has nothing over its names, and may have its days over its times."""
    below = list(dropwhile(lambda row: row.cells[0] and len(row.filled) == 1, rows))
    stack = list(takewhile(lambda row: not row.cells[0], below))
    body = below[len(stack) :]
    if not (stack and body[1:] and _tops_its_columns(stack[-1], body)):
        return None
    columns = zip_longest(*(row.cells for row in stack if any(map(is_date, row.filled))), fillvalue="")
    return Row(stack[-1].number, tuple(" ".join(filter(None, each)) for each in columns) or stack[-1].cells), body


def _tops_its_columns(top: Row, rows: Sequence[Row]) -> bool:
    """A word on top of numbers is a heading, in whatever language. So is a date on top of marks."""
    for column, cell in enumerate(top.cells):
        under = [row.cell(column) for row in rows]
        if is_wordy(cell) and all(whole_number(each) is not None for each in under):
            return True
        is_question = cell and not mark_of(cell) and (is_date(cell) or asks_who_comes(cell) or not top.cells[0])
        if is_question and not is_date(under[0]) and are_marks([each for each in under if each]):
            return True
    return False


def _is_narrow(rows: list[Row]) -> bool:
    """A lone cell on top of rows that all have several."""
    rest = rows[MOST_TITLE_ROWS:]
    return bool(rest) and all(len(row.filled) > 1 for row in rest)
