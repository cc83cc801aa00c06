"""Rows that have something in the names' column, and yet may be nobody."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from staff.core.parsing import fold, shortened
from staff.core.text import Text
from staff.election.inputs.headings import is_name_or_heading
from staff.election.inputs.marks import mark_of
from staff.election.inputs.shapes import Shape, blocks
from staff.election.inputs.signups import Reason, Signups
from staff.election.inputs.statuses import status_of
from staff.formats.tables.reading import Row, heading_word

_TEST = re.compile(r"test|dummy|テスト|ダミー")
_TEST_ACCOUNT = re.compile(r"((test|dummy|student|user|account|テスト|ダミー|学生|生徒|ユーザー?) ?\d* ?){2,}")
_EXAMPLE = re.compile(r"[(\[【]?(e\.g\.|example|(記入|入力)?例)([:)\]】 ].*)?")
_FRAMED = re.compile(r"【.+】|\[.+\]|<.+>|《.+》|[-=*_]{2,}.+[-=*_]{2,}|[■□◆◇▼].+")
_UNIT = re.compile(r".{2,}[部課科係]|.*\d.*")
_MOST_TITLE_LINES = 2


def strays(signups: Signups, may_start_oddly: bool) -> Iterator[tuple[int, Reason]]:
    """By row number. `may_start_oddly` is false where the first name's row was given."""
    rows = signups.sheet.rows
    for row in rows:
        name = heading_word(signups.name(row))
        if _TEST.search(name) and (_TEST.fullmatch(name) or _TEST_ACCOUNT.fullmatch(name)):
            yield row.number, Reason("test", Text("files.why_test"), not _TEST.fullmatch(name))
        if any(_EXAMPLE.fullmatch(fold(cell)) for cell in (row.filled[0], signups.name(row))):
            yield row.number, Reason("example", Text("files.why_example"), True)
    runs = blocks(rows)
    shape = Shape(max(runs, key=len))
    for run in runs:
        several = [row for row in run if len(row.filled) > 1]
        if run[1:] and 2 * sum(map(shape.is_foreign, several)) > len(several):
            yield from ((row.number, _unlike(run[0])) for row in run)
    first, rest = rows[0], Shape(rows[1:])
    is_odd = rest.is_foreign(first) or rest.is_unidentified(first, signups.name_columns)
    if may_start_oddly and is_odd and len(first.filled) > len(signups.name_columns):
        yield first.number, _unlike(first)
    elif may_start_oddly and signups.sheet.heading is None:
        yield from _above_the_list(signups)
    yield from _titled(signups, {row.number for row in (*_possible_titles(signups, runs), *_framed(rows))})


def _above_the_list(signups: Signups) -> Iterator[tuple[int, Reason]]:
    """With no heading found: lines over the first part, a row over unknown answers, or `Kana` over full names."""
    rows = signups.sheet.rows
    above = [row for row in rows if signups.sections and row.number < signups.sections[0].number]
    is_apart = len(above) == 1 or (above and above[-1].number + 1 < signups.sections[0].number)
    if is_apart and len(above) <= _MOST_TITLE_LINES and 2 * len(above) < len(rows):
        lone = (row for row in above if len(row.filled) == 1)
        yield from ((row.number, Reason(f"row-{row.number}", Text("files.why_title"), False)) for row in lone)
    tops = filter(None, map(rows[0].cell, signups.sheet.unexplained_columns(signups.name_columns)))
    first, *others = map(signups.name, rows)
    is_over_full_names = is_name_or_heading(first) and 2 * sum(" " in name for name in others) > len(others)
    if is_over_full_names or any(status_of(top) is None and mark_of(top) is None for top in tops):
        yield rows[0].number, Reason(f"row-{rows[0].number}", Text("files.why_title"), False)


def _titled(signups: Signups, titles: set[int]) -> Iterator[tuple[int, Reason]]:
    """Below a list that has no title of this kind, a part that has one may be something else."""
    rows, under = signups.sheet.rows, None
    for row in rows:
        if row.number in titles:
            yield row.number, Reason("titles", Text("files.why_title"), False)
            why = Text("files.why_section", text=shortened(signups.name(row)))
            under = Reason(f"under-{row.number}", why, False, after="titles")
        elif under and rows[0].number not in titles:
            yield row.number, under


def _framed(rows: Sequence[Row]) -> list[Row]:
    """`== Sales ==`, unless the names are written so too."""
    framed = [row for row in rows if len(row.filled) == 1 and _FRAMED.fullmatch(fold(row.filled[0]))]
    return framed if 2 * len(framed) <= len(rows) else []


def _unlike(first: Row) -> Reason:
    return Reason(f"row-{first.number}", Text("files.why_unlike"), False)


def _possible_titles(signups: Signups, runs: Sequence[list[Row]]) -> list[Row]:
    """Lines such as `Sales` and `Marketing`, each over its people."""
    rows = signups.sheet.rows
    titled = {section.number + 1 for section in signups.sections}
    tops = [run[0] for run in runs if run[2:] and run[0].number not in titled]
    lone = [row for row in rows if len(row.filled) == 1]
    suspects = {row.number for row in (tops if len(lone) == len(rows) else lone)}
    others = [signups.name(row) for row in rows if row.number not in suspects]
    are_spaced = 10 * sum(" " in name for name in others) >= 9 * len(others)
    have_figures = any(re.search(r"\d", name) for name in others)

    def is_unlike_a_name(row: Row) -> bool:
        name = signups.name(row)
        return (are_spaced and " " not in name) or (not have_figures and bool(_UNIT.fullmatch(name)))

    if len(lone) == len(rows):
        # One alone is more likely to be somebody who gave no surname.
        odd = list(filter(is_unlike_a_name, tops))
        return odd if odd[1:] and all(map(is_unlike_a_name, tops[1:])) else []
    # Where a column is only for some, a name alone is no sign of anything.
    if 3 * len(lone) > len(rows):
        return []
    over_others = (row for row, under in pairwise(rows) if len(row.filled) == 1 < len(under.filled))
    after_gaps = {run[0].number for run in runs[1:]} - titled
    # Parts that have no gaps between them show themselves by a title over the first.
    starts_with_one = len(rows[0].filled) == 1 or any(line.number < rows[0].number for line in signups.sections)
    return [row for row in over_others if row.number in after_gaps or (starts_with_one and is_unlike_a_name(row))]
