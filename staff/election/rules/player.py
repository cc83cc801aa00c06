"""A player at one moment: their chips as far as they are known, and their cash and points."""

from collections.abc import Iterable

from msgspec import Struct

from staff.core.colours import NO_CHIPS, PerColour
from staff.core.text import Language, Phrase
from staff.election.cards.base import Card
from staff.election.rules.entries import Presence, Ruling

UNNAMED = Phrase("Player {number}", "プレイヤー{number}")
_LABEL = Phrase("#{number} {name}", "{number}番 {name}")
_BOT = Phrase("{name} (bot)", "{name}（ボット）")


class Holding(Struct, frozen=True):
    """What is known of a player's chips."""

    chips: PerColour | None = None
    # The envelope and the recorded changes to it: what a typed holding is checked against.
    envelope: PerColour | None = None
    changes: PerColour = NO_CHIPS
    # The chips that cards have given, which are also in `changes`.
    grants: tuple[PerColour, ...] = ()
    # How many of the game's transfers had happened when the chips were last known for certain.
    counted_after: int = 0
    typed: bool = False
    sheet_total: int | None = None
    # When it was typed.
    terms_enacted: int = 0


class Credit(Struct, frozen=True):
    """Cash or points, from a card or a ruling."""

    term: int
    source: Card | Ruling
    cash: int = 0
    points: int = 0


class Player(Struct, frozen=True):
    number: int
    name: str
    reading: str = ""
    presence: Presence = "here"
    checked_in: bool = False
    holding: Holding = Holding()
    credits: tuple[Credit, ...] = ()
    bot: bool = False

    @property
    def cash(self) -> int:
        return sum(credit.cash for credit in self.credits) if self.credits else 0

    @property
    def points(self) -> int:
        return sum(credit.points for credit in self.credits) if self.credits else 0

    @property
    def remains(self) -> bool:
        return self.presence in ("here", "away")

    def worded(self, language: Language) -> str:
        if self.name in UNNAMED.fill(number=self.number):
            return self.name
        return _LABEL.fill(number=self.number, name=self.name).worded(language)


def bot_name(name: str, language: Language) -> str:
    """The mark is in the name itself, so that nothing can show a bot without it."""
    is_marked = name.endswith(_BOT.fill(name=""))
    return name if is_marked else _BOT.fill(name=name).worded(language)


def most_held(players: Iterable[Player]) -> PerColour:
    """The largest known holding of each colour. Whoever has left is out of the running."""
    holdings = [player.holding.chips for player in players if player.holding.chips and player.remains]
    return tuple(map(max, NO_CHIPS, *holdings)) if holdings else NO_CHIPS
