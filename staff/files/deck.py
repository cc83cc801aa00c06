"""Reading a deck from a spreadsheet."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from staff.election.cards.base import CardSpec
from staff.election.cards.notation import parse_effect
from staff.election.lookup import card_key
from staff.files.table import (
    HEADING_SEARCH,
    Reading,
    Row,
    check_width,
    heading_word,
    is_aside,
    read_table,
    whole_number,
)
from staff.text import Refusal
from staff.typed import fold, shortened

MOST_COPIES = 9_999
LONGEST_TEXT = {"topic": 80, "title": 80, "text": 400}

_ID = re.compile(r"\w[\w.-]{0,11}")
_HEADINGS = {
    "id": ("id", "card", "card id", "no", "number", "#", "番号", "カード番号"),
    "effect": ("effect", "効果"),
    "copies": ("copies", "count", "quantity", "qty", "枚数"),
    "topic": ("topic", "トピック", "分野"),
    "title": ("title", "タイトル", "題名"),
    "text": ("text", "本文", "説明"),
}


class Deck(Struct, frozen=True):
    cards: tuple[CardSpec, ...]
    ignored_columns: tuple[str, ...]


def read_deck(path: Path, encoding: str | None = None) -> Deck:
    rows = read_table(path, Reading(encoding), _is_heading)
    heading = next((row for row in rows[:HEADING_SEARCH] if _is_heading(row.cells)), None)
    if heading is None:
        raise Refusal("files.deck_heading", path=path)
    columns = _columns(heading.cells)
    titles = [heading_word(cell) for cell in heading.filled]
    for column in columns.values():
        if titles.count(heading_word(heading.cell(column))) > 1:
            raise Refusal("files.column_twice", path=path, title=heading.cell(column))

    cards: dict[str, tuple[int, CardSpec]] = {}
    for row in rows:
        if row.number <= heading.number or _is_note(row, heading, columns):
            continue
        check_width(path, heading, row)
        try:
            card = _card({field: row.cell(columns.get(field)) for field in _HEADINGS})
            if card_key(card.id) in cards:
                raise Refusal("files.id_twice", id=card.id, other=cards[card_key(card.id)][0])
        except Refusal as cause:
            raise Refusal("files.in_row", path=path, row=row.number, cause=cause.text) from None
        cards[card_key(card.id)] = row.number, card
    if not cards:
        raise Refusal("files.empty", path=path)
    ignored = tuple(cell for column, cell in enumerate(heading.cells) if cell and column not in columns.values())
    return Deck(tuple(card for _, card in cards.values()), ignored)


def _columns(cells: Sequence[str]) -> dict[str, int]:
    titles = [heading_word(cell[:40]).removeprefix("# ") for cell in cells]
    found = {field: [titles.index(name) for name in names if name in titles] for field, names in _HEADINGS.items()}
    return {field: columns[0] for field, columns in found.items() if columns}


def _is_heading(cells: Sequence[str]) -> bool:
    return {"id", "effect"} <= _columns(cells).keys()


def _is_note(row: Row, heading: Row, columns: dict[str, int]) -> bool:
    """A comment or a total, or a row with neither id nor effect."""
    return is_aside(row, heading) or not (row.cell(columns["id"]) or row.cell(columns["effect"]))


def _card(cells: dict[str, str]) -> CardSpec:
    card_id = re.sub(r"^'?(\d+)(?:[.,]0+)?$", r"\1", unicodedata.normalize("NFKC", cells["id"]))
    if not _ID.fullmatch(card_id):
        raise Refusal("files.bad_id", id=shortened(card_id))
    parse_effect(cells["effect"])
    copies = whole_number(cells["copies"] or "1")
    if copies is None or copies > MOST_COPIES:
        raise Refusal("files.bad_copies", text=shortened(cells["copies"]), most=MOST_COPIES)
    for field, limit in LONGEST_TEXT.items():
        if len(cells[field]) > limit:
            raise Refusal("files.text_too_long", field=field, limit=limit)
    # A dash is how people write "no topic"; as a topic it would make all those laws contradict.
    topic = (
        "" if fold(cells["topic"]) in ("-", "ー", "n/a", "#n/a", "na", "none", "null", "なし") else fold(cells["topic"])
    )
    return CardSpec(card_id, cells["effect"], copies, topic, cells["title"], cells["text"])
