"""What is to be printed."""

from collections.abc import Sequence
from typing import ClassVar

from staff.core.text import Text
from staff.formats.pdf.paper import Stationery
from staff.woberg.rules.board import Board


class Order(Stationery, frozen=True):
    brand: ClassVar[Text] = Text("woberg_pages.title")

    board: Board
    colours: Sequence[str]


def titled(region: str) -> str:
    return region[:1].upper() + region[1:]
