"""The parts of the kit, in the order in which they are used."""

from collections.abc import Callable, Iterator, Sequence

from staff.core.text import Text
from staff.election.printing import cards, forms, labels, slips
from staff.election.printing.checklist import Job, checklist
from staff.election.printing.handout import handout
from staff.election.printing.log import paper_log
from staff.election.printing.order import Order, Pieces
from staff.election.printing.script import mc_script
from staff.election.rules.state import Player
from staff.formats.pdf.drawing import Document, Drawing
from staff.formats.pdf.fonts import STAND_IN, lacks_glyphs
from staff.formats.pdf.sheets import add_footers, cut_sheets
from staff.locale import say

PERSONAL: dict[str, Pieces] = {
    "labels": labels.labels,
    "slips": slips.candidacy_slips,
    "phones": slips.phone_slips,
    "ballots": forms.ballots,
    "scores": forms.score_sheets,
    "badges": labels.badges,
}
_SHARED: dict[str, Callable[[Order], list[Drawing]]] = {
    "cards": lambda order: cut_sheets(order, cards.cards(order)),
    "rules": handout,
    "script": mc_script,
    "log": paper_log,
}
PARTS = ("checklist", "cards", *PERSONAL, "rules", "script", "log")
_NUMBERS_IN_A_NAME = 8


def file_name(part: str) -> str:
    return f"{PARTS.index(part) + 1:02}-{part}.pdf"


def reprint_name(players: Sequence[Player]) -> str:
    numbers = [str(player.number) for player in players[:_NUMBERS_IN_A_NAME]]
    return "-".join(["player", *numbers, *(["etc"] if len(players) > len(numbers) else [])]) + ".pdf"


def documents(order: Order, parts: Sequence[str]) -> list[Document]:
    # The checklist counts the pages of all the rest.
    drawn = {part: _pages(order, part) for part in (PARTS[1:] if "checklist" in parts else parts)}
    if "checklist" in parts:
        copies = {"rules": len(order.game.remaining)}
        jobs = [Job(part, file_name(part), len(pages), copies.get(part, 1)) for part, pages in drawn.items()]
        drawn["checklist"] = checklist(order, jobs)
    return [_document(order, Text(f"kit.part_{part}"), drawn[part]) for part in parts]


def reprint(order: Order, parts: Sequence[str], players: Sequence[Player]) -> Document:
    pieces = [piece for part in parts for piece in PERSONAL[part](order, players)]
    # The small ones share a sheet.
    pieces.sort(key=lambda piece: piece.box.height)
    return _document(order, Text("kit.part_reprint"), cut_sheets(order, pieces))


def _pages(order: Order, part: str) -> list[Drawing]:
    return cut_sheets(order, PERSONAL[part](order, order.game.remaining)) if part in PERSONAL else _SHARED[part](order)


def _document(order: Order, title: Text, pages: list[Drawing]) -> Document:
    if not pages:
        pages = [order.page()]
        pages[0].text(order.paper.area, Text("kit.nothing"), 12, "^")
    add_footers(order, pages, title)
    return Document(say(title, order.language), pages)


def stand_in_warnings(order: Order, parts: Sequence[str], players: Sequence[Player]) -> Iterator[Text]:
    if lacks_glyphs(order.game.title):
        yield Text("kit.title_stand_in", mark=STAND_IN)
    if set(parts) - {"checklist", "cards", "rules"}:
        for player in players:
            if lacks_glyphs(player.name + player.reading):
                yield Text("kit.name_stand_in", player=player, mark=STAND_IN, number=player.number)
    for card in order.game.deck.values() if "cards" in parts else ():
        if lacks_glyphs(say([card.id, card.title, card.wording, card.topic], order.language)):
            yield Text("kit.card_stand_in", card=card.id, mark=STAND_IN)
