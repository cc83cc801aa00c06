"""What is to be printed: the game, the language and the paper."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from staff.election.state import UNNAMED, Game, Player
from staff.kit.drawing import Box, Drawing
from staff.text import Language, Text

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


class PhonePass(NamedTuple):
    code: str
    # Known only if the board's address is.
    address: str | None = None
    squares: Sequence[Sequence[bool]] = ()


class Order(Struct, frozen=True):
    game: Game
    language: Language
    paper: Paper
    passes: Mapping[int, PhonePass] = {}

    def page(self) -> Drawing:
        return Drawing(self.language, self.paper.width, self.paper.height)

    def piece(self, across: int, down: int) -> Drawing:
        """One of those into which a sheet is cut."""
        return Drawing(self.language, self.paper.area.width / across, self.paper.area.height / down)

    @property
    def card_count(self) -> int:
        return sum(card.copies for card in self.game.setup.deck)

    @property
    def hand(self) -> Text:
        """How many cards each player is dealt. The whole deck goes out, so some may get one more."""
        hands = sum(player.presence != "no_show" for player in self.game.players.values())
        each, over = divmod(self.card_count, max(1, hands))
        return Text("kit.hand_uneven", least=each, most=each + 1) if over else Text("kit.hand", cards=each)


# Draws one kind of piece for these players.
Pieces = Callable[[Order, Sequence[Player]], list[Drawing]]


def name_of(player: Player) -> str:
    """Empty while the player is only a number."""
    return "" if player.name in UNNAMED.fill(number=player.number) else player.name
