"""Any list or spreadsheet that people bring, as numbered rows of tidy cells."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from staff.core.parsing import fold, tidy
from staff.core.text import Language, Misuse, Refusal, Text
from staff.formats.tables.decoding import decode
from staff.formats.tables.unclear import Unclear, Way

LARGEST_FILE = 5 * 2**20
MOST_ROWS = 5_000
MOST_COLUMNS = 200
HEADING_SEARCH = 20
# More than any limit on a name or text, so cutting a cell here changes no verdict. Tidying a longer one could be slow.
_LONGEST_CELL = 1_000
# No name has more parts than this.
_WIDE = 4
# Stands for a cell of which tidying leaves nothing. It is invisible too, and tidying keeps it.
_UNSEEN = "\u2800\u3164"

SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|"}
_LIKELY_SEPARATORS = (*SEPARATORS.values(), "，", "、")
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"SQLite format", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
_LINE_OR_QUOTED_LINES = re.compile(r'("(?:[^"]|"")*+"|.*)\n')
# Looking behind keeps a long run of carriage returns from being scanned again from each one.
_LINE_END = re.compile(r"(?<!\r)\r*+\n|[\r\x85\u2028]")
_TOTAL = re.compile(
    r"(grand |sub)?total( \w+)?|(sum|count)( \d+)?|[合総小]?計 ?(\d+ ?[名人枚])?|以上"
    r"|average|median|平均[点値]?"
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_MARKUP = re.compile(r"\s*(<(\?xml|!doctype|html|table)|\[\s*[\"{]|\{\s*\")", re.IGNORECASE)


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def joined(self, columns: Iterable[int]) -> str:
        return " ".join(filter(None, map(self.cell, columns)))


class Table(Struct, frozen=True):
    """The rows that have anything in them, and what else the file showed."""

    rows: list[Row]
    # Of a text file. A Unicode file has no encoding worth naming.
    encoding: str | None = None
    separator: str | None = None
    # Of a sheet: row numbers, and cells as row number and column.
    hidden: frozenset[int] = frozenset()
    struck: frozenset[tuple[int, int]] = frozenset()
    # Only if `rows` has a cell as empty that held invisible characters: the rows with something invisible left there.
    with_unseen: list[Row] | None = None


class Reading(Struct, frozen=True):
    """The flags that settle an ambiguous file, and the game's language, which says what encodings are likely."""

    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    language: Language = "en"


IsHeading = Callable[[Sequence[str]], bool]


def heading_word(cell: str) -> str:
    """A heading as it is compared: `Your Name *` gives `your name`."""
    return " ".join(re.sub(r"[^\w#]|_", " ", fold(cell)).split())


def whole_number(cell: str) -> int | None:
    """A spreadsheet may have made `7` into `7.0`, `'7` or `7E+00`. `1.000` could be one or a thousand."""
    match = re.fullmatch(r"['#+]?([0-9]{1,9}(?:[.,]0{0,2})?|[0-9](?:\.[0-9]{1,9})?e\+0?[0-9])", fold(cell))
    number = Decimal(match[1].replace(",", ".")) if match else None
    return int(number) if number is not None and number == int(number) else None


def open_table(path: Path, reading: Reading, is_heading: IsHeading) -> Table:
    """`is_heading` helps to choose the separator or the sheet."""
    data = _read_bytes(path)
    if data.startswith(b"PK\x03\x04"):
        from staff.formats.tables.xlsx_reading import visible_sheets  # openpyxl is slow to import

        sheets = {
            sheet.name: Table(_rows(sheet.rows, path, padded=True), hidden=sheet.hidden, struck=sheet.struck)
            for sheet in visible_sheets(data, path, MOST_COLUMNS)
        }
        table = _choose_sheet(sheets, path, reading.sheet, is_heading)
    elif data.startswith(_OTHER_FORMATS):
        raise Refusal("files.not_a_table", path=path)
    else:
        text, encoding = decode(data, path, reading.language, reading.encoding)
        rows, separator = _text_rows(text, path, reading.separator, is_heading)
        table = Table(rows, encoding, separator)
    if any(_UNSEEN in row.cells for row in table.rows):
        emptied = (
            Row(number, tuple("" if cell == _UNSEEN else cell for cell in cells)) for number, cells in table.rows
        )
        table = replace(table, rows=[row for row in emptied if row.filled], with_unseen=table.rows)
    if not table.rows:
        raise Refusal("files.empty", path=path)
    return table


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise Refusal("files.missing", path=path) from None
    except OSError as error:
        raise Refusal("files.unreadable", path=path, cause=error.strerror or error) from None
    if len(data) > LARGEST_FILE:
        raise Refusal("files.too_large", path=path, megabytes=LARGEST_FILE // 2**20)
    return data


def _tidied(cell: str) -> str:
    typed = cell.strip()[:_LONGEST_CELL]
    return typed and (tidy(typed) or _UNSEEN)


def _rows(records: Iterable[Sequence[str]], path: Path, padded: bool = False) -> list[Row]:
    rows: list[Row] = []
    # Every cell of a sheet may refer to one long text.
    tidied = cache(_tidied)
    for number, record in enumerate(records, start=1):
        if any(record) and any(cells := tuple(map(tidied, record[:MOST_COLUMNS]))):
            rows.append(Row(number, cells))
        if len(rows) > MOST_ROWS:
            raise Refusal("files.too_many_rows", path=path, limit=MOST_ROWS)
    # A sheet's cells cannot slip into the next column, so no row of one counts as longer than its heading.
    columns = max((len(row.cells) for row in rows), default=0) if padded else 0
    return [Row(row.number, row.cells + ("",) * (columns - len(row.cells))) for row in rows]


def _choose_sheet(sheets: dict[str, Table], path: Path, wanted: str | None, is_heading: IsHeading) -> Table:
    filled = [name for name, sheet in sheets.items() if sheet.rows]
    if wanted is not None:
        chosen = [name for name in filled if fold(name) == fold(wanted)]
    else:
        chosen = [name for name in filled if any(is_heading(row.cells) for row in sheets[name].rows[:HEADING_SEARCH])]
        chosen = chosen or filled
    if filled and len(chosen) != 1:
        ways = [Way(name, "--sheet", name) for name in filled]
        raise Unclear("files.which_sheet", path=path, sheets=filled).asking(Text("files.ask_sheet", path=path), ways)
    return sheets[chosen[0]] if chosen else Table([])


def _text_rows(
    text: str, path: Path, separator_name: str | None, is_heading: IsHeading
) -> tuple[list[Row], str | None]:
    if _MARKUP.match(text):
        raise Refusal("files.not_a_table", path=path)
    text = _LINE_END.sub("\n", text.rstrip("\x1a"))
    if control := _CONTROL.search(text):
        raise Refusal("files.control_character", path=path, line=text.count("\n", 0, control.start()) + 1)
    separator: str | None
    # Excel obeys a first line such as `sep=;`.
    if declared := re.match(r'"?sep=(.)"?[,;\t]*(?=\n)', text, re.IGNORECASE):
        text, separator = text[declared.end() :], declared[1]
    elif separator_name is None:
        separator = _guess_separator(text, is_heading)
    elif separator_name == "none" or separator_name in SEPARATORS:
        separator = SEPARATORS.get(separator_name)
    else:
        raise Misuse("typed.not_one_of", flag="--separator", typed=separator_name, values=[*SEPARATORS, "none"])
    if separator is None:
        return _rows(([_unquoted(line)] for line in _LINE_OR_QUOTED_LINES.findall(text + "\n")), path), None
    return _rows(_records(text, separator, path), path), separator


def _unquoted(line: str) -> str:
    line = line.strip().strip(",;").strip()
    return line[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', line) else line


def _records(text: str, separator: str, path: Path) -> Iterator[list[str]]:
    # Spaces after a closing quote are harmless; what `strict` is wanted for is a quote that never closes.
    text = re.sub(f'" +(?={re.escape(separator)}|\n|$)', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    row = 1
    try:
        for record in reader:
            yield record
            row += 1
    except csv.Error:
        raise Refusal("files.bad_quote", path=path, row=row) from None


def _guess_separator(text: str, is_heading: IsHeading) -> str | None:
    """The separator that splits a heading, or else most lines. None means one value a line."""
    lines = list(islice((line[:2000] for line in text.split("\n") if line.strip()), 200))
    split = {
        separator: [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines]
        for separator in _LIKELY_SEPARATORS
    }

    def lines_split(separator: str) -> int:
        return sum(len(cells) > 1 for cells in split[separator])

    def heading_width(separator: str) -> int:
        return max((len(cells) for cells in split[separator][:HEADING_SEARCH] if is_heading(cells)), default=0)

    best = max(split, key=lambda separator: (heading_width(separator) > 1, lines_split(separator)))
    if heading_width(best) > 1:
        return best
    # A table that is wider than it is long may have more lines of title than rows.
    widths = {separator: max(map(len, split[separator]), default=0) for separator in split}
    if max(widths.values()) > max(len(lines), _WIDE):
        return max(widths, key=widths.__getitem__)
    has_plain_heading = heading_width(best) == 1 and not any(len(cells) > 1 for cells in split[best][:1])
    return best if 2 * lines_split(best) > len(lines) and not has_plain_heading else None


def check_width(path: Path, heading: Row | None, row: Row) -> None:
    """A cell beyond the heading means a separator inside a value, which has pushed the rest along."""
    if heading and any(row.cells[len(heading.cells) :]):
        raise Refusal("files.extra_cells", path=path, row=row.number)


def starts_like_total(row: Row) -> bool:
    return bool(_TOTAL.fullmatch(heading_word(row.filled[0])))


def is_aside(row: Row, heading: Row | None) -> bool:
    """A comment, a total or a repeated heading."""
    first = row.filled[0]
    repeated = heading is not None and list(map(fold, row.filled)) == list(map(fold, heading.filled))
    return (
        starts_like_total(row)
        or repeated
        or first.startswith(("# ", "//", "※", "```"))
        or not re.search(r"[^-=_*#:\s]", "".join(row.cells))
    )
