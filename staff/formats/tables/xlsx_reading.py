"""The cells of an xlsx file, as text."""

import io
import warnings
import zipfile
from pathlib import Path
from typing import Any, NamedTuple

from openpyxl import load_workbook

from staff.core.text import Refusal
from staff.formats.tables.xlsx_outline import Outline, outlines

LARGEST_UNPACKED = 20 * 2**20
# Each takes a few hundred bytes of memory, however few it takes in the file.
MOST_TAGS = 500_000
_LAST_ROW_READ = 20_000
_MOST_ROWS_IN_ALL = 2 * _LAST_ROW_READ


class SheetCells(NamedTuple):
    name: str
    rows: list[list[str]]
    # Rows count from 1, and columns from 0.
    hidden: frozenset[int]
    struck: frozenset[tuple[int, int]]


def visible_sheets(data: bytes, path: Path, columns: int) -> list[SheetCells]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive, path)
            visible = outlines(archive)
        _check_rows([outline.last_row for outline in visible.values()], path)
        with warnings.catch_warnings(action="ignore"):
            # Any other mode makes a cell for each place in a merged range, which may be billions.
            workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = (sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible")
            return [_cells(sheet, visible[sheet.title], columns) for sheet in sheets]
    except Refusal:
        raise
    except Exception:  # zipfile, the XML parser and openpyxl each have many errors for a broken file
        raise Refusal("files.not_a_table", path=path) from None


def _check_size(archive: zipfile.ZipFile, path: Path) -> None:
    """zipfile stops at the size that a member declares, so that size can be trusted."""
    if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
        raise Refusal("files.too_large", path=path, megabytes=LARGEST_UNPACKED // 2**20)
    parts = (archive.read(member) for member in archive.infolist())
    if sum(part.count(b"<") - part.count(b"</") for part in parts) > MOST_TAGS:
        raise Refusal("files.too_many_cells", path=path)


def _check_rows(last_rows: list[int], path: Path) -> None:
    if max(last_rows, default=0) > _LAST_ROW_READ:
        raise Refusal("files.too_many_rows", path=path, limit=_LAST_ROW_READ)
    if sum(last_rows) > _MOST_ROWS_IN_ALL:
        raise Refusal("files.too_many_cells", path=path)


def _cells(sheet: Any, outline: Outline, columns: int) -> SheetCells:
    rows, struck = list[list[str]](), set[tuple[int, int]]()
    # Some programs write a wrong size for the sheet, so both bounds are given.
    for cells in sheet.iter_rows(max_row=outline.last_row, max_col=columns) if outline.last_row else ():
        filled = {column: cell for column, cell in enumerate(cells) if cell.value is not None}
        rows.append([_text(cell.value) for cell in cells[: max(filled, default=-1) + 1]])
        struck |= {(len(rows), column) for column, cell in filled.items() if cell.has_style and cell.font.strike}
    return SheetCells(sheet.title, rows, outline.hidden, frozenset(struck))


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
