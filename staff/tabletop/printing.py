"""A table game's rules on paper."""

from collections.abc import Iterable, Mapping

from staff.core.text import Text
from staff.formats.pdf.drawing import Drawing
from staff.formats.pdf.paper import Stationery
from staff.formats.pdf.sheets import Flow

_INDENT = 36


def rules_pages(
    order: Stationery, game: str, aim: Text, sections: Mapping[str, Iterable[tuple[Text, Text]]], size: float
) -> list[Drawing]:
    """Each rule is a name and its words. The title and the sections' headings are in the catalogue `GAME_kit`."""
    flow = Flow(order, Text(f"{game}_kit.part_rules"), aim)
    for section, rules in sections.items():
        flow.heading(Text(f"{game}_kit.heading_{section}"))
        for name, words in rules:
            flow.entry(name, words, size, _INDENT)
    return flow.pages
