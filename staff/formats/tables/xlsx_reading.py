"""The cells of an xlsx file, as text."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import WorkSheetParser

from staff.core.text import Refusal

LARGEST_UNPACKED = 20 * 2**20
# Each takes a few hundred bytes of memory, however few it takes in the file.
MOST_TAGS = 500_000
_LAST_ROW_READ = 20_000
# A sheet may be formatted down to Excel's last row, and no further.
_LAST_ROW = 1_048_576


class SheetCells(NamedTuple):
    name: str
    rows: list[list[str]]
    # Rows count from 1, and columns from 0.
    hidden: frozenset[int]
    struck: frozenset[tuple[int, int]]


def visible_sheets(data: bytes, path: Path, columns: int) -> list[SheetCells]:
    try:
        _check_size(data, path)
        with warnings.catch_warnings(action="ignore"):
            workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            visible = (sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible")
            return [SheetCells(sheet.title, list(_rows(sheet, path, columns)), *_marks(sheet)) for sheet in visible]
    except Refusal:
        raise
    except Exception:  # zipfile, the XML parser and openpyxl each have many errors for a broken file
        raise Refusal("files.not_a_table", path=path) from None


def _check_size(data: bytes, path: Path) -> None:
    """zipfile stops at the size that a member declares, so that size can be trusted."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
            raise Refusal("files.too_large", path=path, megabytes=LARGEST_UNPACKED // 2**20)
        parts = (archive.read(member) for member in archive.infolist())
        if sum(part.count(b"<") - part.count(b"</") for part in parts) > MOST_TAGS:
            raise Refusal("files.too_many_cells", path=path)


def _rows(sheet: Any, path: Path, columns: int) -> Iterator[list[str]]:
    # Some programs write a wrong size for the sheet, which would cut the list short.
    sheet.reset_dimensions()
    for number, values in enumerate(sheet.iter_rows(max_col=columns, values_only=True), start=1):
        is_empty = values.count(None) == len(values)
        if number > (_LAST_ROW if is_empty else _LAST_ROW_READ):
            raise Refusal("files.too_many_rows", path=path, limit=_LAST_ROW_READ)
        if number <= _LAST_ROW_READ:
            filled = 0 if is_empty else 1 + max(column for column, value in enumerate(values) if value is not None)
            yield [_text(value) for value in values[:filled]]


def _marks(sheet: Any) -> tuple[frozenset[int], frozenset[tuple[int, int]]]:
    """The hidden rows, and the cells that are struck through. A read-only sheet keeps these to its parser."""
    struck = set()
    with sheet._get_source() as source:
        parser = WorkSheetParser(source, sheet._shared_strings, data_only=True)
        for number, cells in parser.parse():
            filled = (ReadOnlyCell(sheet, **cell) for cell in cells if cell["value"] is not None)
            struck |= {(number, cell.column - 1) for cell in filled if cell.has_style and cell.font.strike}
    rows = parser.row_dimensions.items()
    return frozenset(int(number) for number, row in rows if row.get("hidden") in ("1", "true")), frozenset(struck)


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
