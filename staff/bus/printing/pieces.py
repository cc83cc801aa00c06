"""What is cut out: stops, buses and figures."""

from staff.bus.printing.order import CELL, Order
from staff.bus.rules.grids import GREY as GREY_FIGURE
from staff.bus.rules.grids import OBSTACLE, Figure, symbol
from staff.bus.rules.rounds import empty_grid
from staff.bus.rules.town import LETTERS
from staff.bus.rules.wants import deck_name
from staff.core.text import Text
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.shapes import BLACK, CHIPS, GREY, RULE, STAR, TINT, WHITE

_FIGURES, _MARKERS = (10, 14), (9, 14)
_NUMBERS = 5


def stop_notes(order: Order, stop: int) -> list[Text]:
    town = order.town
    homes = [LETTERS[n] for n in range(len(order.colours)) if town.homes[n] == stop and town.destinations == "player"]
    return [Text("bus_kit.home_of", players=homes)] * bool(homes) + [Text("bus_pages.grey_stop")] * (
        stop in town.grey_stops
    )


def stops(order: Order) -> list[Drawing]:
    """All of one size, so that the cuts run straight."""
    rows, columns = map(max, zip(*(stop.size for stop in order.town.stops.values()), strict=True))
    area = order.paper.area
    across, down = int(area.width // (max(columns, 4) * CELL + 8)), int(area.height // (rows * CELL * 0.8 + 36))
    return [_stop(order, order.piece(across, down), stop) for stop in order.town.stops]


def _stop(order: Order, face: Drawing, stop: int) -> Drawing:
    head, road, numbers, body = face.box.inset(3).rows(13, 7, 4, 0, gap=1)
    number, about = head.columns(13, 0, gap=2)
    face.frame(number, 0, radius=6.4, fill=BLACK)
    face.text(number.inset(1), stop, 22, "^", bold=True, ink=WHITE)
    tags, notes = about.rows(6, 0, gap=1)
    routes = order.town.routes_at(stop)
    for route, tag in zip(routes, tags.columns(*[0] * max(4, len(routes)), gap=1), strict=False):
        order.route_tag(face, tag, route)
    face.text(notes, stop_notes(order, stop), 11, bold=True)
    face.frame(road, 0, fill=TINT)
    face.text(road.inset(2, 0), Text("bus_kit.up_arrow"), 9, bold=True)
    face.text(road.inset(2, 0), Text("bus_kit.down_arrow"), 9, ">", bold=True)
    grid = empty_grid(order.town, stop)
    rows, columns = len(grid), len(grid[0])
    side = min(CELL, body.height / rows, (body.width - _NUMBERS) / columns)
    area = Box(body.x + (body.width + _NUMBERS - side * columns) / 2, body.y, side * columns, side * rows)
    for n, box in enumerate(Box(area.x, numbers.y, area.width, numbers.height).grid(columns, 1), 1):
        face.text(box, n, 8, "^", ink=GREY)
    for n, box in enumerate(Box(area.x - _NUMBERS, area.y, _NUMBERS, area.height).grid(1, rows), 1):
        face.text(box, n, 8, "^", ink=GREY)
    for box, content in zip(area.grid(columns, rows), (each for row in grid for each in row), strict=True):
        face.frame(box, 0.35, fill=GREY if content is OBSTACLE else None)
        if content is OBSTACLE:
            face.text(box.inset(1), Text("bus_pages.obstacle"), 8, "^", bold=True, ink=WHITE)
    return face


def buses(order: Order) -> list[Drawing]:
    """A strip for each deck. Its route and its direction can change, so markers show them."""
    town = order.town
    decks = [
        (n, bool(deck), seats) for n, bus in enumerate(town.buses, 1) for deck, seats in enumerate(town.decks(bus))
    ]
    across = 2 if max(seats for *_, seats in decks) <= 4 else 1
    return [_deck(order, order.piece(across, 5), *deck) for deck in decks]


def _deck(order: Order, face: Drawing, number: int, upper: bool, capacity: int) -> Drawing:
    body = Box(3, 3, max(capacity, 4) * CELL + 3, face.box.height - 10)
    face.frame(body, 0.7, radius=4)
    for x in () if upper else (body.x + 14, body.right - 14):
        face.frame(Box(x - 4, body.bottom - 3, 8, 8), 0, radius=4, fill=BLACK)
    head, seats, foot = body.inset(1.5, 2).rows(0, CELL, 7, gap=0.5)
    title, start = head.inset(2, 0).rows(0, 3.5)
    bus = order.town.buses[number - 1]
    name, tag = title.columns(0, 22, gap=2)
    face.text(name, deck_name(number, upper), 16, bold=True)
    if not upper:
        order.route_tag(face, tag.inset(0, max(0, tag.height / 2 - 3)), bus.route)
        face.text(start, Text("bus_kit.starts", stop=bus.at, direction=Text(f"bus_pages.{bus.direction}")), 7, ink=GREY)
    line = seats.inset((seats.width - capacity * CELL) / 2, 0)
    for place, seat in enumerate(line.grid(capacity, 1), 1):
        face.frame(seat.inset(0.6), 0.3, radius=2, fill=TINT)
        face.text(seat, place, 14, "^", ink=RULE)
    ends = foot.inset(1, 0).rows(4, 0)[0]
    face.text(ends, Text("bus_kit.rear"), 7, ink=GREY)
    face.text(ends, Text("bus_kit.front"), 7, ">", ink=GREY)
    return face


def figures(order: Order) -> list[Drawing]:
    """After them comes a marker for each bus in each route's colour, to move round the map, and the tracks' markers."""
    town = order.town
    owned = [Figure(n, destination) for n in range(len(order.colours)) for destination in town.bound_for(n)]
    greys = [GREY_FIGURE] * (town.greys * len(town.stops))
    markers = (_marker(order, number, route) for number in range(1, len(town.buses) + 1) for route in town.routes)
    return [*(_figure(order, figure) for figure in (*owned, *greys)), *markers, *_track_markers(order)]


def draw_figure(order: Order, face: Drawing, box: Box, figure: Figure, colour: str) -> None:
    side = min(box.width, box.height)
    if figure == GREY_FIGURE:
        face.frame(box.square(side * 0.8), 0.35, radius=side / 4, fill=(205, 205, 205))
    else:
        face.chip(box, colour)
    face.text(box.rows(1, 0)[1], symbol(order.town, figure)[0], side * 0.92, "^", bold=True)


def _figure(order: Order, figure: Figure) -> Drawing:
    token = order.piece(*_FIGURES)
    picture, label = token.box.inset(1).rows(0, 3.5)
    draw_figure(order, token, picture, figure, order.colours[figure.owner])
    stops = list(order.town.grey_stops) if figure == GREY_FIGURE else figure.destination
    token.text(label, Text("bus_kit.bound_for", stop=stops or "-"), 8, "^", bold=True)
    return token


def _marker(order: Order, number: int, route: str) -> Drawing:
    token = order.piece(*_MARKERS)
    name, pointer, tag = token.box.inset(1.5).rows(0, 5, 4.5)
    token.text(name, deck_name(number, False), 11, "^", bold=True)
    token.icon(pointer.inset(0.4), ((0, 0.1), (1, 0.5), (0, 0.9), (0.25, 0.5)))
    order.route_tag(token, tag, route)
    return token


def _track_markers(order: Order) -> list[Drawing]:
    markers = []
    for name in ("round", "cycle"):
        token = order.piece(*_MARKERS)
        token.frame(face := token.box.inset(1.5), 0, radius=2, fill=BLACK)
        star, label = face.inset(1).rows(0, 5)
        token.icon(star, STAR, fill=WHITE)
        token.text(label, Text(f"bus_kit.{name}"), 9, "^", bold=True, ink=WHITE)
        markers.append(token)
    for letter, colour in zip(LETTERS, order.colours, strict=False):
        token = order.piece(*_MARKERS)
        token.frame(face := token.box.inset(1.5), 0.35, radius=2, fill=CHIPS[colour][1])
        name_box, label = face.inset(1).rows(0, 5)
        token.text(name_box, letter, 20, "^", bold=True)
        token.text(label, Text("bus_kit.score"), 9, "^", bold=True)
        markers.append(token)
    return markers
