"""A deck as a spreadsheet to edit, which reads back as the same deck."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import asdict

from staff.core.text import Language, Refusal, Text
from staff.election.cards.base import CardSpec
from staff.election.cards.notation import make_card
from staff.election.inputs.deck import WORDING_COLUMN
from staff.formats.tables.csv_writing import csv_bytes
from staff.formats.tables.xlsx_writing import Sheet, workbook_bytes
from staff.locale import say

_COLUMNS = ("id", "effect", "copies", "title", "title_ja", "topic", "topic_ja", "text")
# These come last, so that the released columns keep their places.
_LATER_COLUMNS = ("flavour", "flavour_ja")


def deck_sheet(deck: Sequence[CardSpec], path: Path, language: Language) -> bytes:
    headings = [*_COLUMNS, WORDING_COLUMN.worded(language), *_LATER_COLUMNS]
    rows = [_row(card, language) for card in deck]
    if path.suffix.lower() == ".xlsx":
        cells = ([_number(row[0]), *(None if cell == "" else cell for cell in row[1:])] for row in rows)
        return workbook_bytes([Sheet(Text("deck.sheet"), headings, cells)], language, "staff deck export")
    if path.suffix.lower() != ".csv":
        raise Refusal("deck.unknown_format", path=path)
    return csv_bytes([headings, *rows])


def _row(card: CardSpec, language: Language) -> list[object]:
    field = asdict(card).get
    return [*map(field, _COLUMNS), say(make_card(card).wording, language), *map(field, _LATER_COLUMNS)]


def _number(card_id: object) -> object:
    """An id that is plainly a number sorts as one, and is not flagged as a number stored as text."""
    text = str(card_id)
    return int(text) if text.isascii() and text.isdigit() and text == str(int(text)) else card_id
