"""Rows that speak of more than one person: a couple in one cell, or somebody's guest."""

import re

from staff.core.parsing import fold, shortened
from staff.election.inputs.marks import Mark, mark_of
from staff.election.inputs.shapes import kind_of
from staff.formats.tables.reading import Row, heading_word

# Not the start of a telephone number.
_GUEST = re.compile(r"(?<![\d:])\+ ?[1-9](?![-\s().]*\d|@)|\bplus[ -](one|1|two|2)\b|(他|ほか|同伴者?) ?\d+ ?[名人]")
_SEVERAL = re.compile(
    r"\S ?[&+/、;] ?\S|\s(and|und|et|with)\s|\b(guest|friend|partner) of\b|['’]s (guest|friend|partner|wife|husband)\b"
    r"|\bfamily\b|\s[x×] ?[2-9]$|夫妻|夫婦|家族|同伴|連れ|(さん|様|\s)と.|[2-9]名"
)
_GUESTS_HEADING = re.compile(
    r"(.* )?(plus (ones?|1)|(additional|extra|of|many|a|any) guests?)( .*)?|guests|guest (names?|count)"
    r"|.*(同伴|同行|お連れ).*"
)


def with_company(name: str, row: Row, heading: Row | None, name_columns: list[int]) -> str | None:
    """The name, with whatever else in its row tells of somebody more. None for one person alone."""
    for column, cell in enumerate(row.cells):
        if cell and column not in name_columns and "@" not in cell:
            title = heading.cell(column) if heading else ""
            if _GUEST.search(fold(cell)):
                return f"{name} ({shortened(cell, 30)})"
            is_asked = _GUESTS_HEADING.fullmatch(heading_word(title)) or _GUEST.match(fold(title))
            if is_asked and cell != "0" and (mark_of(cell) is Mark.YES or (kind_of(cell) and not mark_of(cell))):
                return f"{name} ({shortened(title, 20)}: {shortened(cell, 30)})"
    return name if _GUEST.search(fold(name)) or _SEVERAL.search(fold(name)) else None
