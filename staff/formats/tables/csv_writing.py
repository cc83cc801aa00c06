"""CSV in the form that Excel opens correctly."""

import csv
import io
import unicodedata
from collections.abc import Iterable


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if unicodedata.normalize("NFKC", cell).startswith(("=", "+", "-", "@")) else cell


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles Japanese."""
    text = io.StringIO()
    csv.writer(text).writerows([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")
