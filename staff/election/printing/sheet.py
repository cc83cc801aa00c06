"""One sheet a player. Folded and stood up, it shows the room a name and keeps the hand, ballot and code from it."""

from collections.abc import Sequence
from typing import Literal

from staff.core.text import Text
from staff.election.printing import forms
from staff.election.printing import sheet_panels as panels
from staff.election.printing.order import NOBODY, Order
from staff.election.printing.sheet_hand import cards_of, draw_hand, height_needed
from staff.election.printing.slips import owner
from staff.election.rules.attendance import new_player
from staff.election.rules.entries import Entrant
from staff.election.rules.player import Player
from staff.election.rules.spares import spares_left
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.shapes import GREY

# "two_sheets" is the two sides, for a one-sided printer, when all cannot be read on one.
Layout = Literal["two_sides", "one_side", "two_sheets"]

_PLAYERS_TO_A_BLANK = 30
_SCORE_WIDTH, _PHONE_HEIGHT, _HEADING = 82, 24, 7.2
# On one side: the height of each face of the name's ridge, and of the ballot and score sheet.
_RIDGE, _FORMS_HEIGHT = 49, 70
_MOST_TERMS_ON_ONE_SIDE, _SMALLEST_ON_ONE_SIDE = 40, 6
# On two sides a long hand takes room from the ballot, down to so many square millimetres a box.
_BALLOT_BOX, _WANTED_SIZE = 220, 7


def layout_for(order: Order) -> Layout:
    if not order.one_sided:
        return "two_sides"
    page, place = order.page(), _flat_part(order)[1]
    hands = (cards_of(order, player) for player in (*order.game.remaining, *spare_sheets(order)))
    needs = (height_needed(page, cards, place.width, _SMALLEST_ON_ONE_SIDE) + _HEADING for cards in hands)
    fits = order.game.term_total <= _MOST_TERMS_ON_ONE_SIDE and all(need <= place.height for need in needs)
    return "one_side" if fits else "two_sheets"


def spare_sheets(order: Order) -> list[Player]:
    """Those that are dealt, in the order in which they are handed out. Blanks make up for any that have been."""
    game = order.game
    dealt = [new_player(Entrant(each.player, "", envelope=each.envelope)) for each in spares_left(game)]
    wanted = len(game.setup.spares) or max(1, len(game.remaining) // _PLAYERS_TO_A_BLANK)
    # Someone who walks in joins a team.
    return [] if order.in_teams else [*dealt, *[NOBODY] * (wanted - len(dealt))]


def sheets_and_spares(order: Order) -> list[Drawing]:
    return sheets(order, [*order.game.remaining, *spare_sheets(order)])


def sheets(order: Order, players: Sequence[Player]) -> list[Drawing]:
    if layout_for(order) == "one_side":
        return _one_side(order, players)
    ballots: dict[Box, forms.Ballot] = {}
    insides = [_inside(order, player, ballots) for player in players]
    return [page for pair in zip(_outsides(order, players), insides, strict=True) for page in pair]


def _outsides(order: Order, players: Sequence[Player]) -> list[Drawing]:
    """Nothing here is secret. The upper half faces the room, and the lower its owner."""
    room, own = order.paper.area.rows(0, 0, gap=13)
    strip, rest = own.rows(panels.strip_height(order, 13.5), 0, gap=3)
    rules, score = rest.columns(0, _SCORE_WIDTH, gap=6)
    shared = order.page()
    panels.fold_line(order, shared, order.paper.height / 2, Text("sheet.fold_outside"))
    panels.brief_rules(order, shared, panels.titled(shared, rules, Text("sheet.rules"), Text("sheet.rules_note")), 1)
    forms.score_column(shared, panels.titled(shared, score, Text("kit.score_sheet"), Text("sheet.score_note")))
    pages = [order.page() for _ in players]
    for page, player in zip(pages, players, strict=True):
        page.place_upside_down(panels.name_plate(order, player, room.width, room.height), room.x, room.y)
        panels.own_strip(order, page, strip, player)
        page.place(shared)
    return pages


def _inside(order: Order, player: Player, ballots: dict[Box, forms.Ballot]) -> Drawing:
    """`ballots` keeps the grid drawn for each place, since most sheets have the same."""
    page, area = order.page(), order.paper.area
    head, body, phone = area.rows(10.5, 0, _PHONE_HEIGHT, gap=3)
    who, warning = head.columns(0, 70, gap=4)
    owner(page, who, player, 13)
    note = "private" if player.number in order.game.players else "dealt_spare" if player.number else "spare"
    page.text(warning, Text(f"sheet.{note}"), 8.5, ">", ink=GREY)
    to_the_fold = order.paper.height / 2 - body.y - 2
    wanted = height_needed(page, cards_of(order, player), area.width, _WANTED_SIZE) + _HEADING
    most = body.height - 4 - _HEADING - max(30, (order.game.term_total + 2) * _BALLOT_BOX / area.width)
    hand, ballot = body.rows(max(to_the_fold, min(wanted, most)), 0, gap=4)
    _hand(order, page, hand, player)
    if ballot not in ballots:
        ballots[ballot] = _ballot(order, ballot, Text("sheet.ballot_note"))
    ballots[ballot].draw_on(page, order.game.terms_of(player.number))
    panels.phone_strip(order, page, phone, player)
    return page


def _hand(order: Order, page: Drawing, box: Box, player: Player) -> None:
    draw_hand(order, page, panels.titled(page, box, Text("sheet.hand"), Text("sheet.hand_note")), player)


def _ballot(order: Order, box: Box, note: Text) -> forms.Ballot:
    blank = order.page()
    return forms.Ballot.ruled(blank, panels.titled(blank, box, Text("kit.ballot"), note), order.game.term_total)


def _flat_part(order: Order) -> list[Box]:
    """Of a sheet with one side: the owner's strip, the hand, and the forms."""
    area, top = order.paper.area, 2 * _RIDGE + 2.5
    return Box(area.x, top, area.width, area.bottom - top).rows(
        panels.strip_height(order, 12), 0, _FORMS_HEIGHT, gap=1.5
    )


def _one_side(order: Order, players: Sequence[Player]) -> list[Drawing]:
    """The top folds into a ridge, with the name to the room and the rules to its owner. The rest lies behind it."""
    area, shared = order.paper.area, order.page()
    strip, hand, rest = _flat_part(order)
    left, score = rest.columns(0, _SCORE_WIDTH, gap=6)
    grid, phone = left.rows(0, _PHONE_HEIGHT - 2, gap=1.5)
    panels.fold_line(order, shared, _RIDGE, Text("sheet.fold_ridge"))
    panels.brief_rules(order, shared, Box(area.x, _RIDGE + 3.5, area.width, _RIDGE - 5.5), 2)
    panels.fold_line(order, shared, 2 * _RIDGE, Text("sheet.fold_foot"))
    forms.score_column(shared, panels.titled(shared, score, Text("kit.score_sheet"), Text("sheet.score_note")))
    ballot = _ballot(order, grid, Text("sheet.ballot_short_note"))
    pages = [order.page() for _ in players]
    for page, player in zip(pages, players, strict=True):
        page.place_upside_down(panels.name_plate(order, player, area.width, _RIDGE - 12), area.x, 9)
        page.place(shared)
        panels.own_strip(order, page, strip, player)
        _hand(order, page, hand, player)
        ballot.draw_on(page, order.game.terms_of(player.number))
        panels.phone_strip(order, page, phone, player)
    return pages
