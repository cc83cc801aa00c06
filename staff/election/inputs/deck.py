"""Reading a deck from a spreadsheet."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from staff.core.parsing import fold, shortened
from staff.core.text import Phrase, Refusal, Text
from staff.election.cards.base import CardSpec
from staff.election.cards.nearest import nearest
from staff.election.cards.notation import parse_effect
from staff.election.views.lookup import card_key
from staff.formats.tables.csv_writing import as_text
from staff.formats.tables.reading import (
    HEADING_SEARCH,
    Reading,
    Row,
    Table,
    heading_word,
    is_aside,
    open_table,
    starts_like_total,
    whole_number,
)

MOST_COPIES = 9_999
LONGEST_TEXT = {
    "topic": 80,
    "topic_ja": 80,
    "title": 80,
    "title_ja": 80,
    "text": 400,
    "flavour": 200,
    "flavour_ja": 200,
}
# An exported deck has this column for the editor's eyes.
WORDING_COLUMN = Phrase("wording (made from the effect)", "文面（効果から自動で作られます）")

_ID = re.compile(r"\w[\w.-]{0,11}")
_HEADINGS = {
    "id": ("id", "card", "card id", "no", "number", "#", "番号", "カード番号"),
    "effect": ("effect", "効果"),
    "copies": ("copies", "count", "quantity", "qty", "枚数"),
    "topic": ("topic", "トピック", "分野"),
    "title": ("title", "タイトル", "題名"),
    "text": ("text", "本文", "説明"),
    "flavour": ("flavour", "flavor", "flavour text", "flavor text", "フレーバー", "フレーバーテキスト", "ひとこと"),
    "flavour_ja": ("flavour ja", "flavor ja", "japanese flavour", "日本語フレーバー"),
    "title_ja": ("title ja", "japanese title", "日本語タイトル"),
    "topic_ja": ("topic ja", "japanese topic", "日本語トピック"),
}
# How people write "no topic". As a topic it would make all those laws contradict.
_NO_TOPIC = ("-", "ー", "n/a", "#n/a", "na", "none", "null", "なし")


class Deck(Struct, frozen=True):
    cards: tuple[CardSpec, ...]
    ignored_columns: tuple[str, ...] = ()
    # Each with its row. A row may have several.
    faults: tuple[tuple[int, Text], ...] = ()
    # The ids of the cards whose rows are hidden or struck through. They are in the deck.
    marked: tuple[str, ...] = ()
    # None for Unicode.
    encoding: str | None = None
    # For a file that extends another deck: that deck's name if it is built in, and the ids of the file's own cards.
    extends: str = ""
    added: tuple[str, ...] = ()


def read_deck(path: Path, reading: Reading | None = None) -> Deck:
    """The deck, or a refusal that names its first fault."""
    deck = survey_deck(path, reading)
    for row, cause in deck.faults:
        if deck.faults[1:]:
            raise Refusal("files.in_rows", path=path, row=row, cause=cause, count=len(deck.faults))
        raise Refusal("files.in_row", path=path, row=row, cause=cause)
    return deck


def survey_deck(path: Path, reading: Reading | None = None) -> Deck:
    """The cards that can be read, and every fault in the rest."""
    table = open_table(path, reading or Reading(), _is_heading)
    rows = table.rows
    heading = next((row for row in rows[:HEADING_SEARCH] if _is_heading(row.cells)), None)
    if heading is None:
        raise Refusal("files.deck_heading", path=path)
    columns = _columns(heading.cells)
    titles = [heading_word(cell) for cell in heading.filled]
    for column in columns.values():
        if titles.count(heading_word(heading.cell(column))) > 1:
            raise Refusal("files.column_twice", path=path, title=heading.cell(column))

    cards, faults, first_rows = list[CardSpec](), list[tuple[int, Text]](), dict[str, int]()
    marked = []
    for row in rows:
        if row.number <= heading.number or _is_note(row, heading, columns):
            continue
        cells = {field: _unguarded(row.cell(columns.get(field))) for field in _HEADINGS}
        cells["id"] = re.sub(r"^'?(\d+)(?:[.,]0+)?$", r"\1", unicodedata.normalize("NFKC", cells["id"]))
        found = [Text("files.more_cells")] if any(row.cells[len(heading.cells) :]) else list(_faults(cells))
        found = found or list(_cut_effect(table, row, columns))
        if (first := first_rows.setdefault(card_key(cells["id"]), row.number)) != row.number and cells["id"]:
            found.append(Text("files.id_twice", id=shortened(cells["id"]), other=first))
        faults += [(row.number, fault) for fault in found]
        cards += [] if found else [_card(cells)]
        is_struck = any((row.number, columns[field]) in table.struck for field in ("id", "effect"))
        marked += [cells["id"]] if is_struck or row.number in table.hidden else []
    if not first_rows:
        raise Refusal("files.empty", path=path)
    unread = (cell for column, cell in enumerate(heading.cells) if cell and column not in columns.values())
    ignored = tuple(cell for cell in unread if cell not in WORDING_COLUMN)
    return Deck(_with_shared_topics(cards), ignored, tuple(faults), tuple(marked), table.encoding)


def _cut_effect(table: Table, row: Row, columns: dict[str, int]) -> Iterator[Text]:
    """An unquoted comma puts the rest of an effect in the next column, where it may pass for a topic or a title."""
    after = columns["effect"] + 1
    effect, rest = row.cell(columns["effect"]), row.cell(after)
    # No topic reads like an effect, so one that does was cut before the file was last saved, in whatever format.
    is_topic = after in (columns.get("topic"), columns.get("topic_ja"))
    if not rest or not (is_topic or table.separator in (",", "，", "、")):
        return
    whole, own, part = (_wording(text) for text in (f"{effect}, {rest}", effect, rest))
    only_repeats = bool(part) and part in own
    if not only_repeats and (whole or (is_topic and re.search(r"\s[-+=x/] ?\d+$", fold(rest)))):
        yield Text("files.effect_cut", rest=shortened(rest), whole=shortened(f"{effect}, {rest}", 80))


def _wording(effect: str) -> str:
    """Empty if it is not an effect."""
    try:
        return fold(parse_effect(effect).wording(CardSpec("", effect)).en)
    except Refusal:
        return ""


def _with_shared_topics(cards: Sequence[CardSpec]) -> tuple[CardSpec, ...]:
    """A topic is the same whichever of its two names a row gives."""
    names: dict[str, tuple[str, str]] = {}
    for card in cards:
        if card.topic_ja not in ("", card.topic):
            both = names.get(card.topic) or names.get(card.topic_ja) or (card.topic, card.topic_ja)
            names |= {card.topic: both, card.topic_ja: both}
    found = (names.get(card.topic, (card.topic, card.topic_ja)) for card in cards)
    return tuple(replace(card, topic=topic, topic_ja=ja) for card, (topic, ja) in zip(cards, found, strict=True))


def _columns(cells: Sequence[str]) -> dict[str, int]:
    titles = [heading_word(cell[:40]).removeprefix("# ") for cell in cells]
    found = {field: [titles.index(name) for name in names if name in titles] for field, names in _HEADINGS.items()}
    return {field: columns[0] for field, columns in found.items() if columns}


def _is_heading(cells: Sequence[str]) -> bool:
    return {"id", "effect"} <= _columns(cells).keys()


def _is_note(row: Row, heading: Row, columns: dict[str, int]) -> bool:
    """A comment or a total, or a row with neither id nor effect."""
    if starts_like_total(row) and re.search(r"[^\W\d]", effect := row.cell(columns["effect"])):
        # A card may be called `sum`, or have the title `Total war`.
        return effect == row.filled[0] or (not _wording(effect) and row.cell(columns["id"]) in ("", row.filled[0]))
    return is_aside(row, heading) or not (row.cell(columns["id"]) or row.cell(columns["effect"]))


def _unguarded(cell: str) -> str:
    """Without the apostrophe that kept an exported cell from being run as a formula."""
    return cell[1:] if cell == as_text(cell[1:]) != cell[1:] else cell


def _faults(cells: dict[str, str]) -> Iterator[Text]:
    if not _ID.fullmatch(cells["id"]):
        yield Text("files.bad_id", id=shortened(cells["id"]))
    try:
        parse_effect(cells["effect"])
    except Refusal as refusal:
        yield Text("notation.with_nearest", fault=refusal.text, nearest=nearest(cells["effect"]))
    copies = whole_number(cells["copies"] or "1")
    if copies is None or copies > MOST_COPIES:
        yield Text("files.bad_copies", text=shortened(cells["copies"]), most=MOST_COPIES)
    for field, limit in LONGEST_TEXT.items():
        if len(cells[field]) > limit:
            yield Text("files.text_too_long", field=field, limit=limit)


def _card(cells: dict[str, str]) -> CardSpec:
    topic, topic_ja = ("" if fold(cells[field]) in _NO_TOPIC else fold(cells[field]) for field in ("topic", "topic_ja"))
    copies = whole_number(cells["copies"] or "1") or 0
    return CardSpec(
        cells["id"],
        cells["effect"],
        copies,
        topic or topic_ja,
        cells["title"],
        cells["text"],
        cells["title_ja"],
        topic_ja,
        cells["flavour"],
        cells["flavour_ja"],
    )
