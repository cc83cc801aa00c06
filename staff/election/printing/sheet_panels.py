"""The parts of a player's sheet, each drawn to fit the place that it is given."""

from collections.abc import Sequence

from staff.core.colours import Colour
from staff.core.text import Text
from staff.election.printing.labels import chip_row
from staff.election.printing.order import UNISSUED, Order, name_of
from staff.election.printing.slips import owner, phone_how, qr_code
from staff.election.printing.teams import draw_members, draw_speakers
from staff.election.rules.player import Player
from staff.election.teams.state import members_of
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.fonts import lacks_glyphs
from staff.formats.pdf.lines import POINT
from staff.formats.pdf.shapes import BLACK, GREY, TINT
from staff.formats.pdf.sheets import masthead

_RULES = ("aim", "pledge", "vote", "enact", "laws", "end")
_RULE_SIZES = tuple(9.5 - step / 4 for step in range(20))
# A name plate lower than this has the number beside the name.
_TALL_PLATE = 70
_SPEAKERS = 6


def titled(page: Drawing, box: Box, title: object, note: object = "") -> Box:
    """Draws a heading with a note beside it, and gives the room below."""
    head, rest = box.rows(5.6, 0, gap=1.6)
    name, words = head.inset(0, 0.4).columns(page.width_of(title, 11, bold=True), 0, gap=3)
    page.text(name, title, 11, bold=True)
    page.text(words, note, 7.5, ink=GREY)
    page.underline(head, 0.35, BLACK)
    return rest


def name_plate(order: Order, player: Player, width: float, height: float) -> Drawing:
    """All that the room sees."""
    plate, is_tall = order.drawing(width, height), height > _TALL_PLATE
    head, body = plate.box.rows(10 if is_tall else 6.5, 0, gap=4 if is_tall else 1.5)
    brand, colours = head.rows(0, 1.5)[0].columns(0, 54 if is_tall else 36, gap=4)
    masthead(plate, brand, 15 if is_tall else 10, order.brand)
    for colour, cell in zip(Colour, colours.columns(*[0] * len(Colour)), strict=True):
        plate.chip(cell.inset(0.7, 0.3), colour.key)
    plate.underline(head, 0.8, BLACK)
    size = 125 if is_tall else 72
    if members_of(order.game, player.number):
        _team_plate(order, plate, body, player, is_tall)
        return plate
    tag_width = plate.width_of(player.number or "00", size, bold=True)
    number, name = body.rows(46, 0, gap=2) if is_tall else body.columns(tag_width, 0, gap=8)
    if player.number:
        plate.text(number, player.number, size, "^", bold=True)
    else:
        plate.frame(number.inset((number.width - tag_width) / 2, 1), 0.4, radius=3)
    if not name_of(player) or lacks_glyphs(player.name):
        plate.underline(name.inset(4, 2), 0.4, GREY)
        name = name.rows(name.height / 3, 0)[0]
    elif player.reading:
        reading, name = name.rows(8 if is_tall else 5, 0, gap=0.5)
        plate.text(reading, player.reading, 18 if is_tall else 12, "^", ink=GREY)
    plate.text(name, name_of(player), 72 if is_tall else 48, "^", bold=True)
    return plate


def _team_plate(order: Order, plate: Drawing, box: Box, team: Player, is_tall: bool) -> None:
    if is_tall:
        number, name, members = box.rows(40, 22, 0, gap=2)
    else:
        who, members = box.columns(46, 0, gap=3)
        number, name = who.rows(0, 9)
    plate.text(number, team.number, 110 if is_tall else 54, "^", bold=True)
    plate.text(name, team.name, 54 if is_tall else 18, "^", bold=True)
    draw_members(order, plate, members, team, 18 if is_tall else 14)


def strip_height(order: Order, usual: float) -> float:
    return usual + _SPEAKERS + 1.5 if order.in_teams else usual


def own_strip(order: Order, page: Drawing, box: Box, player: Player) -> None:
    """Whose sheet it is, the chips that they start with, and when they stand."""
    game = order.game
    if order.in_teams:
        box, speakers = box.rows(0, _SPEAKERS, gap=1.5)
        draw_speakers(order, page, speakers, player, 10.5)
    terms: Sequence[object] = (
        game.terms_of(player.number) if player.number in game.players else [""] * game.house.candidacies
    )
    each = min(17, 60 / max(1, len(terms)))
    is_dealt = game.setup.chip_mode == "dealt"
    who, chips, stands = box.columns(0, 62 if is_dealt else 0.01, 17 + each * len(terms), gap=3)
    owner(page, who.inset(0, (who.height - 10.5) / 2), player, 13)
    if is_dealt:
        label, colours = chips.columns(14, 0, gap=1)
        page.text(label, Text("sheet.your_chips"), 8, ">", bold=True)
        chip_row(page, colours, player.holding.envelope or [""] * len(Colour), 11)
    label, *tags = stands.columns(17, *[0] * len(terms))
    page.text(label, Text("sheet.you_stand" if terms else "sheet.no_terms"), 8, ">", bold=True)
    for term, cell in zip(terms, tags, strict=True):
        tag = cell.columns(1.5, 0)[1]
        page.frame(tag, 0.7, radius=1.5, fill=TINT if term else None)
        page.text(tag.inset(1), Text("sheet.term", term=term) if term else "", 11, "^", bold=True)


def brief_rules(order: Order, page: Drawing, box: Box, across: int) -> None:
    game, house = order.game, order.game.house
    facts = {"terms": game.term_total, "price": house.opening_price, "speech": house.speech_seconds}
    repeal = Text(f"sheet.rule_repeal_{house.repeal}")
    rules = [(Text(f"sheet.rule_{each}_title"), Text(f"sheet.rule_{each}", repeal=repeal, **facts)) for each in _RULES]
    columns, each = box.columns(*[0] * across, gap=5), len(rules) // across
    groups = [rules[start : start + each] for start in range(0, len(rules), each)]
    width = columns[0].width - 13.5

    def heights(group: Sequence[tuple[Text, Text]], size: float) -> list[float]:
        return [page.height_of(words, width, size) + size * 0.2 for _, words in group]

    fitting = (size for size in _RULE_SIZES if all(sum(heights(group, size)) <= box.height for group in groups))
    size = next(fitting, _RULE_SIZES[-1])
    for column, group in zip(columns, groups, strict=True):
        needed = heights(group, size)
        spare = min(2, (box.height - sum(needed)) / len(needed))
        for (title, words), row in zip(group, column.rows(*(height + spare for height in needed)), strict=True):
            margin, body = row.columns(0, width, gap=1.8)
            label = Box(margin.x, margin.y - 0.5, margin.width, size * POINT + 1.2)
            page.frame(label, 0, radius=1, fill=TINT)
            page.text(label.inset(0.6, 0), title, size, "^", bold=True)
            page.text(body, words, size, top=True)


def phone_strip(order: Order, page: Drawing, box: Box, player: Player) -> None:
    secret = order.passes.get(player.number, UNISSUED)
    if secret.squares:
        box, squares = box.columns(0, box.height, gap=2)
        qr_code(page, squares, secret.squares)
    words, code = titled(page, box, Text("sheet.phone"), Text("sheet.phone_note")).columns(0, box.width * 0.36, gap=3)
    page.text(words, phone_how(secret), 8.5)
    code = code.inset(0, max(0, (code.height - 12) / 2))
    page.frame(code, 0, radius=2, fill=TINT)
    page.text(code.inset(2, 1), secret.code, 22, "^", bold=True)


def fold_line(order: Order, page: Drawing, y: float, words: Text) -> None:
    area = order.paper.area
    left, label, right = Box(area.x - 5, y - 1.2, area.width + 10, 2.4).columns(0, page.width_of(words, 6) + 4, 0)
    page.text(label, words, 6, "^", ink=GREY)
    for side in (left, right):
        for dash in side.columns(*[0] * 18, gap=2):
            page.line(dash.x, y, dash.right, y, ink=GREY)
