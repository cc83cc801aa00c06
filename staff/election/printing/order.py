"""What is to be printed: the game, the language and the paper."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from staff.core.text import Text
from staff.election.decks import HAND_SIZE
from staff.election.printing import box
from staff.election.rules.player import UNNAMED, Player
from staff.election.rules.state import Game
from staff.election.teams.state import TeamGame, members_of
from staff.formats.pdf import fonts
from staff.formats.pdf.drawing import Drawing
from staff.formats.pdf.lines import POINT
from staff.formats.pdf.paper import Stationery

Kit = Literal["full", "nameless", "compact"]
# The owner of a blank piece.
NOBODY = Player(0, "")
_BRAND_SIZE, _STAR_WIDTH = 7, 4.5


class PhonePass(NamedTuple):
    code: str
    # Known only if the board's address is.
    address: str | None = None
    squares: Sequence[Sequence[bool]] = ()
    # Whether the address works from any network.
    is_public: bool = False


# For a blank, and for the checklist, which counts pages even when they are not being printed.
UNISSUED = PhonePass("")


class Order(Stationery, frozen=True):
    game: Game
    passes: Mapping[int, PhonePass] = {}
    kit: Kit = "full"
    one_sided: bool = False
    backs: bool = False
    # Even those that are in the box.
    all_cards: bool = False

    @property
    def is_compact(self) -> bool:
        return self.kit == "compact"

    @property
    def is_nameless(self) -> bool:
        return self.kit == "nameless"

    @property
    def in_teams(self) -> bool:
        return isinstance(self.game, TeamGame)

    @property
    def own_words(self) -> Sequence[str]:
        return ("team_kit", "team_script") if self.in_teams else ()

    @property
    def people(self) -> int:
        game = self.game
        return (
            sum(len(members_of(game, each.number)) for each in game.remaining) if self.in_teams else len(game.remaining)
        )

    def sides(self, part: str) -> int:
        """On how many sides of the paper a part is printed."""
        return 2 if (self.is_compact and not self.one_sided) or (self.backs and part == "cards") else 1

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
    def cards_to_print(self) -> Counter[str]:
        return box.needed(self.game) if self.all_cards else box.to_add(self.game)

    @property
    def _hands(self) -> int:
        return max(1, sum(player.presence != "no_show" for player in self.game.players.values()))

    @property
    def cards_dealt(self) -> int:
        """A deck that was made for this game goes out whole. A box gives a dozen each, and keeps the rest."""
        if self.game.dealt:
            return sum(len(self.game.dealt.get(player.number, ())) for player in self.game.remaining)
        return min(self.card_count, HAND_SIZE * self._hands) if self.game.setup.in_box else self.card_count

    @property
    def hand(self) -> Text:
        """How many cards each player is dealt. Some may get one more."""
        if self.game.dealt:
            return Text("kit.hand_listed", cards=min(map(len, self.game.dealt.values())))
        each, over = divmod(self.cards_dealt, self._hands)
        return Text("kit.hand_uneven", least=each, most=each + 1) if over else Text("kit.hand", cards=each)


# Draws one kind of piece for these players.
Pieces = Callable[[Order, Sequence[Player]], list[Drawing]]


def name_of(player: Player) -> str:
    """Empty while the player is only a number."""
    return "" if player.name in UNNAMED.fill(number=player.number) else player.name
