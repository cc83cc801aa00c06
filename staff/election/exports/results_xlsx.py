"""The evening as a workbook: results, terms, prices, laws and log."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from staff.core.colours import Colour
from staff.core.text import Language, Text
from staff.election.exports.chronicle import Chronicle, candidacies, ending_text
from staff.election.exports.results_csv import result_cells, result_columns
from staff.election.rules.campaign import CARDS_PLEDGED
from staff.election.rules.state import Game
from staff.formats.tables.xlsx_writing import Sheet, workbook_bytes
from staff.locale.layout import columns

_AUTHOR = "staff export"


def results_xlsx(evening: Chronicle, log: Sequence[Mapping[str, Any]], language: Language, is_frozen: bool) -> bytes:
    rows = (result_cells(evening.game, row) for row in evening.table.rows)
    results = ([None if cell == "" else cell for cell in row.values()] for row in rows)
    prices = ([term, *each] for term, each in enumerate(evening.prices))
    sheets = (
        Sheet(Text("export.results"), result_columns(evening.game), results),
        _terms(evening.game),
        Sheet(Text("export.prices"), [Text("export.after_term"), *Colour], prices),
        _laws(evening),
        _log(log),
        *([Sheet(Text("export.frozen_sheet"), columns("note"), [[Text("export.frozen")]])] if is_frozen else []),
    )
    return workbook_bytes(sheets, language, _AUTHOR)


def _headings(*names: str) -> list[Text]:
    return [Text(f"export.{name}") for name in names]


def _yes_or_no(fact: bool) -> Text:
    return Text("export.yes" if fact else "export.no")


def _terms(game: Game) -> Sheet:
    def rows() -> Iterator[list[object]]:
        for term in game.terms:
            note = Text("export.named") if term.named_winners else None
            for each in candidacies(term):
                yield [
                    term.number,
                    each.player,
                    game.player(each.player).name,
                    each.votes,
                    each.place,
                    _yes_or_no(each.elected) if term.winners else None,
                    Text("export.janken") if each.player in term.janken else note if each.elected else None,
                    *(cell for card in each.pledges for cell in (card, game.card(card).titled)),
                ]

    pledges = [Text(f"export.{part}_n", n=n + 1) for n in range(CARDS_PLEDGED) for part in ("card", "pledge")]
    headings = [*columns("term", "number", "name", "votes"), *_headings("place", "elected"), *columns("note"), *pledges]
    return Sheet(Text("export.terms"), headings, rows())


def _laws(evening: Chronicle) -> Sheet:
    game = evening.game
    rows = (
        [
            spell.law.card.id,
            spell.law.card.titled,
            spell.law.proposer,
            game.player(spell.law.proposer).name,
            spell.since,
            _yes_or_no(spell.ending is None),
            *((spell.ending.term, ending_text(game, spell.ending)) if spell.ending else (None, None)),
            Text("export.reinstated", term=spell.law.term) if spell.reinstated else None,
        ]
        for spell in evening.laws
    )
    own = _headings("proposer", "made", "in_force", "ended", "how")
    return Sheet(Text("export.laws"), [*columns("card", "wording", "number"), *own, *columns("note")], rows)


def _log(log: Sequence[Mapping[str, Any]]) -> Sheet:
    rows = (
        [
            entry["entry"],
            # A spreadsheet knows no time zones, so this is the clock in the room.
            datetime.fromisoformat(entry["time"]).replace(tzinfo=None),
            entry["text"],
            Text(f"export.{entry['fate']}") if entry["fate"] else None,
        ]
        for entry in log
    )
    return Sheet(Text("export.log"), columns("entry", "time", "what", "note"), rows)
