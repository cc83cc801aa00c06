"""What is to be printed: the game, the language and the paper."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from staff.core.text import Text
from staff.election.rules.state import UNNAMED, Game, Player
from staff.formats.pdf import fonts
from staff.formats.pdf.drawing import Drawing
from staff.formats.pdf.lines import POINT
from staff.formats.pdf.paper import Stationery

_BRAND_SIZE, _STAR_WIDTH = 7, 4.5


class PhonePass(NamedTuple):
    code: str
    # Known only if the board's address is.
    address: str | None = None
    squares: Sequence[Sequence[bool]] = ()
    # Whether the address works from any network.
    is_public: bool = False


class Order(Stationery, frozen=True):
    game: Game
    passes: Mapping[int, PhonePass] = {}

    @property
    def brand(self) -> Text:  # type: ignore[override]
        """The event's own title, if it has one."""
        return Text("kit.event", title=self.game.title) if self.game.title else Stationery.brand

    def brand_width(self, most: float) -> float:
        """Of the corner that a small piece keeps for the brand. A short one stays at the right edge."""
        title = fonts.with_stand_ins(self.game.title)
        return min(most, _STAR_WIDTH + fonts.width(title, True) * _BRAND_SIZE * POINT) if title else 23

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
