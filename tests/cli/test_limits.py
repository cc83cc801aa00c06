"""Input past a limit is refused by a process that may use only so much memory and processor time."""

import io
import resource
import zipfile

import pytest

from tests.support.marks import first_is_quick
from tests.support.sheets import workbook

MB = 2**20
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
STRINGS = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
SHEET = (
    '<sheet xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
    ' name="s{0}" sheetId="{0}" r:id="rId2"/>'
)


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (300 * MB, 300 * MB))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def with_parts(book, changes):
    """A real workbook, with each part passed through the change that its name ends with."""
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as source, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            change = next((change for end, change in changes.items() if name.endswith(end)), str)
            target.writestr(name, change(source.read(name).decode()))
    return packed.getvalue()


def with_sheet(xml):
    return with_parts(workbook(names=[["name"], ["Ann"]]), {"sheet2.xml": lambda _: xml})


def one_sheet_under_many_names():
    def listed_again(xml):
        return xml.replace("</sheets>", "".join(SHEET.format(n) for n in range(3, 20_000)) + "</sheets>")

    changes = {"workbook.xml": listed_again, "sheet2.xml": lambda _: sheet_of("<row/>" * 100_000)}
    return with_parts(workbook(names=[]), changes)


def many_wide_sheets(sheets):
    xml = sheet_of("".join(f'<row><c r="GR{n}"><v>1</v></c></row>' for n in range(1, 5_000)))
    changes = {f"sheet{n + 2}.xml": lambda _: xml for n in range(sheets)}
    return with_parts(workbook(**{f"s{n}": [] for n in range(sheets)}), changes)


def one_long_text_in_every_cell():
    row = "<row>" + '<c t="s"><v>0</v></c>' * 40 + "</row>"
    strings = f'<sst xmlns="{MAIN}"><si><t xml:space="preserve"> {"a  " * 3 * MB}</t></si></sst>'
    listed = f'<Override PartName="/strings.xml" ContentType="{STRINGS}"/></Types>'
    changes = {"sheet2.xml": lambda _: sheet_of(row * 5_001), "Types].xml": lambda xml: xml.replace("</Types>", listed)}
    packed = io.BytesIO(with_parts(workbook(names=[]), changes))
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("strings.xml", strings)
    return packed.getvalue()


def sheet_of(rows, prologue="", after=""):
    return f'{prologue}<worksheet xmlns="{MAIN}"><sheetData>{rows}</sheetData>{after}</worksheet>'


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
    "one sheet under many names": (one_sheet_under_many_names, "damaged"),
    "as many wide sheets as are read": (lambda: many_wide_sheets(8), "--sheet"),
    "too many wide sheets": (lambda: many_wide_sheets(30), "too many cells"),
    "one long text in every cell": (one_long_text_in_every_cell, "5000 rows"),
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


def test_a_sheet_that_is_formatted_and_merged_to_its_end_is_read(staff):
    rows = [f"<row>{CELL.format(f'A{n}', f'Ann {n}')}</row>" for n in range(1, 21)]
    rows += ['<row r="1048576" hidden="1"><c r="A1048576" s="0"/></row>']
    merged = '<mergeCells><mergeCell ref="B1:XFD1048576"/></mergeCells>'
    (staff.folder / "roster").write_bytes(with_sheet(sheet_of("".join(rows), after=merged)))
    staff("new", "--roster", "roster", preexec_fn=capped)
    assert [player.name for player in staff.game.players.values()] == [f"Ann {n}" for n in range(1, 21)]


def test_an_endless_file_is_refused(staff):
    assert "5 MB" in staff.refuses("deck", "check", "/dev/zero", preexec_fn=capped)


@pytest.mark.parametrize(
    "command", [("--game", "x" * 300, "new", "--players", 20), ("deck", "export", "x" * 300 + ".csv")]
)
def test_a_name_too_long_for_the_disk_is_refused(staff, command):
    assert "too long" in staff.refuses(*command)
