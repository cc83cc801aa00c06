"""Writing an xlsx file in which numbers are numbers, and text is never anything but text."""

import gc
import io
import math
import re
import sys
import traceback
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple, cast

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet
from wcwidth import wcswidth

from staff.core.text import Language
from staff.formats.tables.csv_writing import as_text
from staff.locale import say

_WIDEST = 60
_LINE_HEIGHT = 15
# The padding and the indent leave room for a heading's filter button.
_PADDING = 5
_LEFT, _RIGHT = Alignment("left", "top"), Alignment("right", "top", indent=2)
_WRAPPED = Alignment("left", "top", wrap_text=True)
# A spreadsheet reads `_x0041_` as the letter A, unless its underscore is written that way too.
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


class Sheet(NamedTuple):
    """A cell is None, a number, a time without a zone, or anything that can be worded."""

    name: object
    headings: Sequence[object]
    rows: Iterable[Sequence[object]]


def workbook_bytes(sheets: Iterable[Sheet], language: Language, author: str) -> bytes:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator = author
    for sheet in sheets:
        _fill(workbook.create_sheet(say(sheet.name, language)), sheet, language)
    content = io.BytesIO()
    try:
        workbook.save(content)
    except OSError as error:
        _discard_writer(error)
        raise
    return content.getvalue()


def _discard_writer(error: OSError) -> None:
    """openpyxl stages each sheet on disk. Left to itself, its writer would fail again later and print a traceback."""
    report, sys.unraisablehook = sys.unraisablehook, lambda _: None
    try:
        traceback.clear_frames(error.__traceback__)
        gc.collect()
    finally:
        sys.unraisablehook = report


def _fill(page: Worksheet, sheet: Sheet, language: Language) -> None:
    widths, figures = [0] * len(sheet.headings), set()
    for row, values in enumerate((sheet.headings, *sheet.rows), start=1):
        longest = 0
        for column, value in enumerate(values):
            if value is not None:
                width = _put(cast(Cell, page.cell(row, column + 1)), value, language)
                widths[column], longest = max(widths[column], width), max(longest, width)
            if type(value) is int:
                figures.add(column)
        if longest > _WIDEST:
            # Not every program makes room for wrapped text by itself.
            page.row_dimensions[row].height = _LINE_HEIGHT * math.ceil(1.1 * longest / _WIDEST)
    for column, width in enumerate(widths):
        page.column_dimensions[get_column_letter(column + 1)].width = min(width, _WIDEST) + _PADDING
        heading = page.cell(1, column + 1)
        heading.font, heading.fill = Font(name="Calibri", bold=True, color="FFFFFF"), PatternFill("solid", "11234F")
        heading.alignment = _RIGHT if column in figures else _LEFT
    page.freeze_panes = "A2"
    page.auto_filter.ref = page.dimensions
    page.print_title_rows = "1:1"
    page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
    page.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)


def _put(cell: Cell, value: object, language: Language) -> int:
    """Fill the cell, and say how wide it is."""
    cell.alignment = _RIGHT if type(value) is int else _LEFT
    if isinstance(value, datetime):
        cell.value, cell.number_format = value, "yyyy-mm-dd hh:mm:ss"
        return len(cell.number_format)
    if type(value) is int:
        # A colour is an int too, but is worded. The general format would round a long number.
        cell.value, cell.number_format = value, "0"
        return len(str(value))
    # Wording drops the characters that XML cannot hold.
    text = say(value, language)
    cell.value = _ESCAPE.sub("_x005F_", text)
    cell.data_type = "s"
    if as_text(text) != text:
        # So that it stays text even after someone edits the cell.
        cell.quotePrefix = True
    width = max(wcswidth(text), len(text))
    if width > _WIDEST:
        cell.alignment = _WRAPPED
    return width
