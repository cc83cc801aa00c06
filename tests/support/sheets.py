"""Rows as a spreadsheet would save them."""

import csv
import io

from openpyxl import Workbook


def table(rows, separator=",", ending="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book, saved = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()
