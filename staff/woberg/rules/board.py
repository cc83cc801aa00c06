"""The map and the cards with which a game is played."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

from staff.core.text import Text

Action = Literal["march", "lure", "infiltrate", "recruit", "scandal", "poll", "council", "relocate", "campaign"]
ACTIONS: tuple[Action, ...] = get_args(Action)
Values = tuple[int, int, int]

# A member's place is one of these three, or a region's name.
POOL, HAND, WOBERG = OFF_THE_MAP = ("pool", "hand", "woberg")

STACKS = 5
AT_HOME, IN_HAND = 2, 7


class Region(Struct, frozen=True):
    values: Values
    borders: tuple[str, ...]


class Board(Struct, frozen=True):
    rounds: int
    scoring_rounds: tuple[int, ...]
    members: int
    woberg: Values
    # What power cards 1, 2, 3 and so on replenish.
    power: tuple[int, ...]
    stacks: tuple[tuple[Action, ...], ...]
    regions: dict[str, Region]

    @property
    def areas(self) -> list[str]:
        """Everything that scores, in the order of a general scoring."""
        return [WOBERG, *self.regions]

    def values(self, area: str) -> Values:
        return self.woberg if area == WOBERG else self.regions[area].values


def place_name(place: str) -> object:
    return Text(f"woberg.place_{place}") if place in OFF_THE_MAP else place


def action_name(action: str) -> Text:
    return Text(f"woberg_pages.action_{action}")


def numbered_cards(cards: Sequence[str], stacks: Sequence[int] | None = None) -> list[Text]:
    numbered = enumerate(cards, start=1)
    return [
        Text("side.pair", first=n, second=action_name(card)) for n, card in numbered if stacks is None or n in stacks
    ]
