"""The parts of the kit, and which of them each kind of kit has."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from staff.core.text import Text
from staff.election.printing import cards, forms, labels, packing, sheet, slips, teams
from staff.election.printing.backs import with_backs
from staff.election.printing.checklist import Job, checklist
from staff.election.printing.crib import crib
from staff.election.printing.handout import handout
from staff.election.printing.log import paper_log
from staff.election.printing.order import NOBODY, Kit, Order, Pieces
from staff.election.printing.script import mc_script
from staff.election.printing.spares import spares
from staff.election.printing.table_numbers import table_numbers
from staff.election.rules.player import UNNAMED, Player
from staff.election.teams.state import TeamGame, members_of
from staff.formats.pdf.drawing import Document, Drawing
from staff.formats.pdf.fonts import STAND_IN, font_advice, lacks_glyphs
from staff.formats.pdf.sheets import add_footers, cut_sheets
from staff.locale import say


def _card_sheets(order: Order) -> list[Drawing]:
    faces = cards.cards(order)
    return with_backs(order, [*faces, *cards.blank_cards(order)]) if order.backs else cut_sheets(order, faces)


PERSONAL: dict[str, Pieces] = {
    "labels": labels.labels,
    "slips": slips.candidacy_slips,
    "phones": slips.phone_slips,
    "ballots": forms.ballots,
    "scores": forms.score_sheets,
    "badges": labels.badges,
}
_SHARED: dict[str, Callable[[Order], list[Drawing]]] = {
    "cards": _card_sheets,
    "sheets": sheet.sheets_and_spares,
    "rules": handout,
    "script": mc_script,
    "log": paper_log,
    "crib": crib,
    "spares": spares,
    "packing": packing.packing_list,
    "door": teams.door_list,
    "tables": table_numbers,
}
# A part's place here is its file's number, so a new one goes last.
PARTS = ("checklist", "cards", *PERSONAL, "rules", "script", "log", "crib", "spares", "packing", "door", "tables")
_OF_KIT: dict[Kit, Sequence[str]] = {
    "full": PARTS,
    "nameless": [part for part in PARTS if part not in ("phones", "door")],
    "compact": ("checklist", "sheets", "script", "log", "crib", "door", "tables"),
}
WITH_CODES = ("phones", "sheets")
_WITHOUT_NAMES = {"checklist", "cards", "rules", "crib", "spares"}
_NUMBERS_IN_A_NAME = 8


def offered(kit: Kit, is_reprint: bool) -> Sequence[str]:
    """What `--only` may name."""
    if is_reprint:
        return ["sheets"] if kit == "compact" else [*PERSONAL, "packing"]
    return _OF_KIT[kit]


def has_use_for(order: Order, part: str) -> bool:
    if part == "cards":
        return bool(order.cards_to_print)
    if part in ("door", "tables"):
        return order.in_teams and (part == "tables" or bool(teams.at_the_door(order)))
    return part != "packing" or bool(order.game.dealt) or order.is_nameless


def parts_of(order: Order) -> list[str]:
    return [part for part in _OF_KIT[order.kit] if has_use_for(order, part)]


def file_name(part: str) -> str:
    """The sheets stand in the place of the cards."""
    return f"{PARTS.index('cards' if part == 'sheets' else part) + 1:02}-{part}.pdf"


def every_file_name() -> list[str]:
    return [file_name(part) for part in (*PARTS, "sheets")]


def reprint_name(players: Sequence[Player]) -> str:
    numbers = [str(player.number) for player in players[:_NUMBERS_IN_A_NAME]]
    return "-".join(["player", *numbers, *(["etc"] if len(players) > len(numbers) else [])]) + ".pdf"


def documents(order: Order, parts: Sequence[str]) -> list[Document]:
    order = _without_names(order) if order.is_nameless else order
    # The checklist counts the pages of all the rest.
    others = [part for part in parts_of(order) if part != "checklist"] if "checklist" in parts else []
    drawn = {part: _pages(order, part) for part in dict.fromkeys((*others, *parts)) if part != "checklist"}
    if "checklist" in parts:
        copies = {"rules": len(order.game.remaining)}
        jobs = [Job(part, file_name(part), len(drawn[part]), copies.get(part, 1)) for part in others]
        drawn["checklist"] = checklist(order, jobs)
    return [_document(order, Text(f"kit.part_{part}"), drawn[part]) for part in parts]


def reprint(order: Order, parts: Sequence[str], players: Sequence[Player]) -> Document:
    if order.is_compact:
        return _document(order, Text("kit.part_sheets"), sheet.sheets(order, players))
    makers: dict[str, Pieces] = {**PERSONAL, "packing": packing.hand_pieces}
    pieces = [piece for part in parts for piece in makers[part](order, players)]
    # The small ones share a sheet.
    pieces.sort(key=lambda piece: piece.box.height)
    return _document(order, Text("kit.part_reprint"), cut_sheets(order, pieces))


def _without_names(order: Order) -> Order:
    def unnamed(person: Player) -> Player:
        return replace(person, name=UNNAMED.fill(number=person.number).en, reading="")

    game = order.game.with_players(*map(unnamed, order.game.players.values()))
    if isinstance(game, TeamGame):
        game = replace(game, members={number: unnamed(member) for number, member in game.members.items()})
    return replace(order, game=replace(game, title=""), passes={})


def _pages(order: Order, part: str) -> list[Drawing]:
    if part not in PERSONAL:
        return _SHARED[part](order)
    players = order.game.remaining
    if order.is_nameless and part == "slips":
        return cut_sheets(order, slips.slips_by_term(order))
    if order.is_nameless and part in ("ballots", "scores"):
        players = [NOBODY] * len(players)
    return cut_sheets(order, PERSONAL[part](order, players))


def _document(order: Order, title: Text, pages: list[Drawing]) -> Document:
    if not pages:
        pages = [order.page()]
        pages[0].text(order.paper.area, Text("kit.nothing"), 12, "^")
    add_footers(order, pages, title)
    return Document(say(title, order.language, order.own_words), pages)


def _unprintable(order: Order, parts: Sequence[str], players: Sequence[Player]) -> Iterator[tuple[str, Text]]:
    """Each of people's own texts that has a stand-in, with its warning."""
    game = order.game
    if not order.is_nameless and lacks_glyphs(game.title):
        yield game.title, Text("kit.title_stand_in", mark=STAND_IN)
    for player in players if set(parts) - _WITHOUT_NAMES and not order.is_nameless else ():
        if lacks_glyphs(name := player.name + player.reading):
            yield name, Text("kit.name_stand_in", player=player, mark=STAND_IN, number=player.number)
        for member in members_of(game, player.number):
            if lacks_glyphs(name := member.name + member.reading):
                yield name, Text("team_kit.member_stand_in", member=member, mark=STAND_IN)
    printed = set(order.cards_to_print) if "cards" in parts else set()
    printed.update(card for player in players if "sheets" in parts for card in game.dealt.get(player.number, ()))
    for card in (card for card in game.deck.values() if card.id in printed):
        flavour = "" if order.is_compact else card.flavour
        if lacks_glyphs(words := say([card.id, card.title, card.wording, card.topic, flavour], order.language)):
            yield words, Text("kit.card_stand_in", card=card.id, mark=STAND_IN)


def stand_in_warnings(order: Order, parts: Sequence[str], players: Sequence[Player]) -> Iterator[Text]:
    found = list(_unprintable(order, parts, players))
    yield from (warning for _, warning in found)
    yield from font_advice("".join(words for words, _ in found))
