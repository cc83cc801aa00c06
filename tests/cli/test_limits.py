"""Input past a limit is refused by a process that may use only so much memory and processor time."""

import io
import resource
import zipfile

import pytest

from tests.support.marks import first_is_quick
from tests.support.sheets import workbook

MB = 2**20


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (300 * MB, 300 * MB))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def with_sheet(xml):
    """A real workbook, with its sheet replaced."""
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(names=[["name"], ["Ann"]]))) as source,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            target.writestr(name, xml if name.endswith("sheet2.xml") else source.read(name))
    return packed.getvalue()


def sheet_of(rows, prologue=""):
    return f'{prologue}<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>{rows}</sheetData></worksheet>'


CELL = '<c r="{}" t="inlineStr"><is><t>{}</t></is></c>'
ENTITIES = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10 if n else "ha"}">' for n in range(10))
FILES = {
    "too large": (lambda: b"Ann\n" * 2 * MB, "5 MB"),
    "too many rows": (lambda: b"Ann\n" * MB, "5000 rows"),
    "too many players": (lambda: b"".join(b"Ann %d\n" % n for n in range(1001)), "10 to 1000"),
    "one long name": (lambda: b"Ann\n" * 20 + b"x" * 4 * MB, "80 characters"),
    "millions of columns": (lambda: b"name," + b"a," * 2 * MB, "no rows"),
    "an open quote": (lambda: b'name,age\n"' + b'Ann,""3\n' * 500_000, "quote"),
    "combining marks": (lambda: ("a" + "\u0301\u0316" * MB).encode(), "80 characters"),
    "unpacks too large": (lambda: with_sheet(" " * 21 * MB), "20 MB"),
    "a last row far down": (
        lambda: with_sheet(sheet_of(f'<row r="2000000000">{CELL.format("A2000000000", "Ann")}</row>')),
        "rows",
    ),
    "cells far to the right": (
        lambda: with_sheet(sheet_of("".join(f"<row>{CELL.format(f'ZZZ{n}', 'x')}</row>" for n in range(1, 60_000)))),
        "rows",
    ),
    "one endless row": (lambda: with_sheet(sheet_of(f"<row>{'<c/>' * 4 * MB}</row>")), "Save"),
    "an entity bomb": (
        lambda: with_sheet(sheet_of(f"<row>{CELL.format('A1', '&e9;')}</row>", f"<!DOCTYPE w [{ENTITIES}]>")),
        "damaged",
    ),
}


@first_is_quick("kind", FILES)
def test_an_outsize_roster_is_refused(staff, kind):
    content, cause = FILES[kind]
    (staff.folder / "roster").write_bytes(content())
    assert cause in staff.refuses("new", "--roster", "roster", preexec_fn=capped)


def test_an_endless_file_is_refused(staff):
    assert "5 MB" in staff.refuses("deck", "check", "/dev/zero", preexec_fn=capped)


@pytest.mark.parametrize(
    "command", [("--game", "x" * 300, "new", "--players", 20), ("deck", "export", "x" * 300 + ".csv")]
)
def test_a_name_too_long_for_the_disk_is_refused(staff, command):
    assert "too long" in staff.refuses(*command)
