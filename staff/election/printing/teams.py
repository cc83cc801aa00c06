"""What only a team game has on paper: its members, who speaks when, and who goes where."""

import math
from collections.abc import Sequence

from staff.core.parsing import plain
from staff.core.text import Text
from staff.election.printing.order import Order, name_of
from staff.election.printing.tables import name_height
from staff.election.rules.player import Player
from staff.election.teams.state import Member
from staff.election.views.members import named_members, named_speaker, shown_members
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.shapes import BLACK, GREY, TINT
from staff.formats.pdf.sheets import Flow

_DOOR_ROW, _DOOR_HEAD, _DOOR_GAP, _DOOR_NUMBER, _DOOR_TEAM = 7.2, 6, 8, 11, 25
_SIZES = (20, 18, 16, 14, 12, 11, 10, 9, 8, 7, 6)


def draw_members(order: Order, page: Drawing, box: Box, team: Player, largest: float) -> None:
    """All in one size, the largest that fits."""
    shown = shown_members(order.game, team.number)
    across = len(shown) if len(shown) <= 2 else 2 if len(shown) == 4 else 3
    if not shown:
        return
    down = math.ceil(len(shown) / across)
    width, height = box.width / across - 2, min(box.height / down, largest * 0.75)
    sizes = (size for size in _SIZES if size <= largest)
    size = next((s for s in sizes if all(page.height_of(each, width, s) <= height - 1.2 for each in shown)), _SIZES[-1])
    rows = box.inset(0, (box.height - down * height) / 2).rows(*[0] * down)
    # Where names take several lines, rules show where each ends.
    is_ruled = any(page.width_of(each, size) > width for each in shown)
    for index, row in enumerate(rows):
        if is_ruled and index:
            page.line(row.x, row.y, row.right, row.y, 0.1)
        names = shown[index * across : (index + 1) * across]
        cells = row.inset((across - len(names)) * row.width / across / 2, 0).columns(*[0] * len(names))
        for name, cell in zip(names, cells, strict=True):
            page.text(cell.inset(1, 0.4), name, size, "^")


def draw_speakers(order: Order, page: Drawing, box: Box, team: Player, size: float) -> None:
    """Each of its terms, with who speaks in it or a line to write on."""
    terms = order.game.terms_of(team.number)
    label, rest = box.columns(page.width_of(Text("team_kit.speakers"), size * 0.8, bold=True), 0, gap=2.5)
    page.text(label, Text("team_kit.speakers"), size * 0.8, bold=True)
    for term, cell in zip(terms, rest.columns(*[0] * max(1, len(terms)), gap=3), strict=False):
        words = Text("kit.term", term=term)
        tag, name = cell.columns(min(cell.width / 2, page.width_of(words, size * 0.9, bold=True) + 3), 0, gap=1.5)
        page.frame(tag, 0, radius=1.2, fill=TINT)
        page.text(tag.inset(1, 0.3), words, size * 0.9, "^", bold=True)
        if speaker := named_speaker(order.game, team.number, term):
            page.text(name, speaker.name, size)
        else:
            page.underline(name)


def at_the_door(order: Order) -> list[Member]:
    return [member for team in order.game.remaining for member in named_members(order.game, team.number)]


def door_list(order: Order) -> list[Drawing]:
    """By reading, where there is one, and down each of two columns."""
    people = sorted(at_the_door(order), key=lambda each: (plain(each.reading or each.name), each.team))
    teams = len(order.game.remaining)
    flow = Flow(order, Text("kit.part_door"), Text("team_kit.door_note", people=len(people), teams=teams))
    width = (flow.area.width - _DOOR_GAP) / 2 - _DOOR_NUMBER - _DOOR_TEAM - 4
    rows = [(each, max(_DOOR_ROW, name_height(flow.page, each, width) + 3 * bool(each.reading))) for each in people]
    while rows:
        room = flow.room - _DOOR_HEAD
        # The last page's columns are of a height.
        even = sum(height for _, height in rows) / 2 + max(height for _, height in rows) - 0.01
        for column, most in zip(
            flow.take(flow.room).columns(0, 0, gap=_DOOR_GAP), (min(room, even), room), strict=True
        ):
            rows = _door_column(order, flow.page, column, rows, most) if rows else []
        if rows:
            flow.new_page()
    return flow.pages


def _door_column(
    order: Order, page: Drawing, box: Box, rows: Sequence[tuple[Member, float]], most: float
) -> list[tuple[Member, float]]:
    """Gives those for whom it has no room."""
    head = Box(box.x, box.y, box.width, _DOOR_HEAD)
    name, team = head.columns(0, _DOOR_NUMBER + _DOOR_TEAM + 2, gap=2)
    page.text(name, Text("column.name"), 8, bold=True, ink=GREY)
    page.text(team, Text("team_kit.door_table"), 8, bold=True, ink=GREY)
    page.underline(head, 0.35, BLACK)
    y = head.bottom
    for index, (member, height) in enumerate(rows):
        if y + height > head.bottom + most:
            return list(rows[index:])
        row = Box(box.x, y, box.width, height)
        name, number, team = row.inset(0, 0.5).columns(0, _DOOR_NUMBER, _DOOR_TEAM, gap=2)
        if member.reading:
            reading, name = name.rows(3, 0)
            page.text(reading, member.reading, 6.5, ink=GREY)
        page.text(name, member.name, 11)
        page.frame(number.inset(0, (number.height - 5.8) / 2), 0, radius=1.2, fill=TINT)
        page.text(number.inset(0.6, 0), member.team, 13, "^", bold=True)
        page.text(team, name_of(order.game.player(member.team)), 8, ink=GREY)
        page.underline(row, 0.1)
        y += height
    return []
