"""The printed files, with the route map and the rules sheet."""

from collections.abc import Callable

from staff.bus.printing import pieces
from staff.bus.printing.order import Order
from staff.bus.printing.track import track
from staff.bus.printing.visibility import who_is_visible
from staff.bus.rules.checks import rule_name
from staff.bus.rules.grids import symbol
from staff.bus.rules.rounds import first_figures
from staff.bus.rules.town import CYCLES
from staff.bus.views.map_layout import ring
from staff.core.text import Text
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.shapes import BLACK, GREY, RULE, WHITE
from staff.formats.pdf.sheets import cut_sheets, masthead
from staff.tabletop.printing import rules_pages

_SECTIONS = {
    "play": ("town", "round", "end"),
    "actions": ("placing", "shifting", "rerouting", "package"),
    "exchange": ("visibility", "getting_off", "greys", "boarding", "alighting"),
}
_SIZE = 10
_LABELS = 40


def route_map(order: Order) -> list[Drawing]:
    """The ring stands upright: down the right side, and back up the left."""
    page, town, layout = order.page(), order.town, ring(order.town)
    brand, note, land, key = order.paper.area.rows(8, 6, 0, 7 * len(town.routes), gap=3)
    masthead(page, brand, 15, order.brand)
    page.text(note, Text("bus_kit.map_note"), 9, ink=GREY)
    left, loops, right = land.columns(_LABELS, 0, _LABELS, gap=6)
    lane = min(11, 36 / len(town.routes))
    lanes = {route: loops.inset(lane * n, 2 + lane * n * 0.6) for n, route in enumerate(town.routes)}
    straight = [*lanes.values()][-1].inset(0, 4)
    for route, box in lanes.items():
        page.frame(box, 2.2, radius=8, ink=order.ink(route))
    waiting = first_figures(town, len(order.colours))[0]
    for stop, (along, is_left) in layout.places.items():
        y = straight.y + straight.height * (along + 0.5) / layout.columns
        ends = [lanes[route].x if is_left else lanes[route].right for route in town.routes_at(stop)]
        label = Box((left if is_left else right).x, y - 10, _LABELS, 20)
        page.line(label.right if is_left else label.x, y, ends[-1], y, 0.4, BLACK)
        for x in ends:
            page.frame(Box(x - 2.4, y - 2.4, 4.8, 4.8), 0.6, radius=2.4, fill=WHITE)
        page.frame(label, 0.4, radius=2.5)
        title, notes, start = label.inset(2, 1).rows(0, 5, 4)
        page.text(title, Text("bus_pages.stop", stop=stop), 16, "^", bold=True)
        page.text(notes, pieces.stop_notes(order, stop), 9, "^", bold=True)
        first = " ".join(symbol(town, figure) for figure in waiting[stop]) or "-"
        page.text(start, Text("bus_kit.first_figures", figures=first), 7, "^", ink=GREY)
    for (route, stops), row in zip(town.routes.items(), key.grid(1, len(town.routes)), strict=True):
        tag, line = row.inset(0, 0.7).columns(26, 0, gap=3)
        order.route_tag(page, tag, route)
        page.text(line, " – ".join(map(str, [*stops, stops[0]])), 11)
        page.underline(row, 0.1, RULE)
    return [page]


def rules_sheet(order: Order) -> list[Drawing]:
    town = order.town
    facts = {"rounds": town.rounds, "cycles": CYCLES, "least": town.min_distance, "figures": town.figures}
    sections = {
        section: [(rule_name(rule), Text(f"bus_kit.rule_{rule}", **facts)) for rule in rules]
        for section, rules in {**_SECTIONS, "options": town.options}.items()
        if rules
    }
    return [*rules_pages(order, "bus", Text("bus_kit.aim"), sections, _SIZE), *who_is_visible(order)]


PARTS: dict[str, Callable[[Order], list[Drawing]]] = {
    "map": route_map,
    "stops": lambda order: cut_sheets(order, pieces.stops(order)),
    "buses": lambda order: cut_sheets(order, pieces.buses(order)),
    "figures": lambda order: cut_sheets(order, pieces.figures(order)),
    "track": track,
    "rules": rules_sheet,
}
