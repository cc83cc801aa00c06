"""The sheet on which markers keep the round, the cycle and the scores."""

from collections.abc import Iterator

from staff.bus.printing.order import Order
from staff.bus.rules.town import CYCLES, LETTERS, Town
from staff.core.text import Text
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.shapes import GREY, TINT
from staff.formats.pdf.sheets import Flow

# A space takes one marker, and a score's space one for each player.
_SPACE, _SCORE_SPACE = 24, 42
_SCORES_ACROSS = 4


def best_score(town: Town) -> int:
    farthest = max(max(town.distances(stop).values()) for stop in town.stops)
    return town.figures * (farthest if town.scoring == "distance" else 1)


def track(order: Order) -> list[Drawing]:
    town, about = order.town, Text("bus_kit.track_note", players=len(order.colours))
    flow = Flow(order, Text("bus_kit.part_track"), about)
    flow.heading(Text("bus_kit.round"))
    for round, space in _spaces(flow, range(1, town.rounds + 1), 6, _SPACE):
        number, opener = space.inset(1, 2).rows(0, 4)
        flow.page.text(number, round, 24, "^", bold=True)
        letter = LETTERS[(round - 1) % len(order.colours)]
        flow.page.text(opener, Text("bus_kit.opens", player=letter), 8, "^", ink=GREY)
    flow.heading(Text("bus_kit.cycle"))
    for cycle, space in _spaces(flow, range(1, CYCLES + 2), CYCLES + 1, _SPACE):
        number, note = space.inset(1, 2).rows(0, 4)
        if cycle > CYCLES:
            flow.page.text(space.inset(2), Text("bus_kit.buses_move"), 10, "^", bold=True)
        else:
            flow.page.text(number, cycle, 24, "^", bold=True)
        if cycle == 1:
            flow.page.text(note, Text("bus_kit.packages_now"), 8, "^", ink=GREY)
    flow.heading(Text("bus_kit.score"), keep=_SCORE_SPACE)
    last = best_score(town) // _SCORES_ACROSS * _SCORES_ACROSS + _SCORES_ACROSS
    for score, space in _spaces(flow, range(last), _SCORES_ACROSS, _SCORE_SPACE):
        flow.page.text(space, score, 40, "^", bold=True)
    return flow.pages


def _spaces(flow: Flow, numbers: range, across: int, height: float) -> Iterator[tuple[int, Box]]:
    """Each is drawn as it is given, since a long track runs on to the next page."""
    for first in range(0, len(numbers), across):
        row = flow.take(height, after=1.5).columns(*[0] * across, gap=1.5)
        for number, space in zip(numbers[first:], row, strict=False):
            flow.page.frame(space, 0.35, radius=2.5, fill=TINT)
            yield number, space
