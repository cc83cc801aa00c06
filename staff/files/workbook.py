"""The cells of an xlsx file, as text."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path

from openpyxl import load_workbook

from staff.text import Refusal

LARGEST_UNPACKED = 20 * 2**20
_LAST_ROW_READ = 20_000


def read_sheets(data: bytes, path: Path, columns: int) -> Iterator[tuple[str, list[list[str]]]]:
    """Each visible sheet's name and rows."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise Refusal("files.too_large", path=path, megabytes=LARGEST_UNPACKED // 2**20)
        with warnings.catch_warnings(action="ignore"):
            workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = []
            for sheet in workbook.worksheets:
                if sheet.sheet_state == "visible":
                    # Some programs write a wrong size for the sheet, which would cut the list short.
                    sheet.reset_dimensions()
                    rows = []
                    for values in sheet.iter_rows(values_only=True):
                        rows.append([_text(value) for value in values[:columns]])
                        if len(rows) > _LAST_ROW_READ and any(rows.pop()):
                            raise Refusal("files.too_many_rows", path=path, limit=_LAST_ROW_READ)
                    sheets.append((sheet.title, rows))
    except Refusal:
        raise
    except Exception:  # zipfile, the XML parser and openpyxl each have many errors for a broken file
        raise Refusal("files.not_a_table", path=path) from None
    return iter(sheets)


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
