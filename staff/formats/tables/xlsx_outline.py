"""What openpyxl's read-only mode does not tell of a sheet, from the XML that ECMA-376 lays down."""

import posixpath
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring, iterparse

_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


class Outline(NamedTuple):
    # The last that has a value. A sheet may be formatted a million rows further.
    last_row: int
    hidden: frozenset[int]


def outlines(archive: ZipFile) -> dict[str, Outline]:
    """Of the visible sheets, by name."""
    [book] = [part for kind, part in _related(archive, "").values() if kind == f"{_RELATIONS}/officeDocument"]
    related, present = _related(archive, book), set(archive.namelist())
    sheets = fromstring(archive.read(book)).iter(f"{_MAIN}sheet")
    parts = [(sheet, related[id][1]) for sheet in sheets if (id := sheet.get(f"{{{_RELATIONS}}}id"))]
    # A small file could otherwise be read without end.
    if len({part for _, part in parts}) < len(parts):
        raise ValueError("two sheets share their cells")
    return {
        sheet.get("name"): _outline(archive, part)
        for sheet, part in parts
        if sheet.get("state", "visible") == "visible" and part in present
    }


def _related(archive: ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the path of each part that this one refers to, by id."""
    folder, name = posixpath.split(part)
    return {
        each.get("Id"): (each.get("Type"), posixpath.normpath(posixpath.join(folder, each.get("Target"))).lstrip("/"))
        for each in fromstring(archive.read(posixpath.join(folder, "_rels", f"{name}.rels")))
    }


def _outline(archive: ZipFile, part: str) -> Outline:
    number, last_row, hidden = 0, 0, set()
    with archive.open(part) as source:
        for _, element in iterparse(source):
            if element.tag == f"{_MAIN}row":
                number = int(float(element.get("r", number + 1)))
                if any(map(_has_value, element)):
                    last_row = max(last_row, number)
                if element.get("hidden") in ("1", "true"):
                    hidden.add(number)
                element.clear()
    return Outline(last_row, frozenset(hidden))


def _has_value(cell: Element) -> bool:
    return bool(cell.findtext(f"{_MAIN}v")) or cell.find(f"{_MAIN}is") is not None
