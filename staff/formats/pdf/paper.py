"""The paper, and what every page of one game's kit has in common."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from msgspec import Struct

from staff.core.text import Language, Text
from staff.formats.pdf.drawing import Box, Drawing

# Home printers leave up to 6.5 mm bare. The cut marks and the footer lie between that and this.
MARGIN = 12


class Paper(NamedTuple):
    name: str
    width: float
    height: float
    # The business card that is usual with this paper, and so fits the badge holders.
    badge: tuple[float, float]

    @property
    def area(self) -> Box:
        return Box(0, 0, self.width, self.height).inset(MARGIN)


PAPERS = {"a4": Paper("A4", 210, 297, (91, 54.5)), "letter": Paper("Letter", 215.9, 279.4, (88.9, 50.8))}


class Stationery(Struct, frozen=True):
    # The game's name.
    brand: ClassVar[Text] = Text("pages.title")

    language: Language
    paper: Paper

    @property
    def own_words(self) -> Sequence[str]:
        """The catalogues that have some of the kit's texts in other words."""
        return ()

    def drawing(self, width: float, height: float) -> Drawing:
        return Drawing(self.language, width, height, self.own_words)

    def page(self) -> Drawing:
        return self.drawing(self.paper.width, self.paper.height)

    def piece(self, across: int, down: int) -> Drawing:
        """One of those into which a sheet is cut."""
        return self.drawing(self.paper.area.width / across, self.paper.area.height / down)
