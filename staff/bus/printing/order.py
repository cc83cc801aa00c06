"""What is to be printed."""

from collections.abc import Sequence
from typing import ClassVar

from staff.bus.rules.town import Town, inks, route_name
from staff.core.text import Text
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.paper import Stationery
from staff.formats.pdf.shapes import Ink

# A cell or a seat, in millimetres. A figure is a little smaller.
CELL = 21
_INKS: dict[str, Ink] = {
    "orange": (255, 168, 64),
    "teal": (64, 208, 208),
    "violet": (190, 150, 245),
    "lime": (190, 225, 70),
    "brown": (196, 156, 116),
    "silver": (190, 190, 190),
}


class Order(Stationery, frozen=True):
    brand: ClassVar[Text] = Text("bus_pages.title")

    town: Town
    # The players'.
    colours: Sequence[str]

    def ink(self, route: str) -> Ink:
        return _INKS[inks(self.town)[route]]

    def route_tag(self, face: Drawing, box: Box, route: str) -> None:
        """With its name, for a printer that has no colour."""
        face.frame(box, 0.25, radius=min(2, box.height / 2), fill=self.ink(route))
        face.text(box.inset(0.8, 0.3), route_name(self.town, route), box.height * 1.6, "^", bold=True)
