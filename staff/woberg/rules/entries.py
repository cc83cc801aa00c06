"""Everything that staff can enter. These are the journal's inputs, so their names and fields are the file format."""

from typing import Literal

from msgspec import Struct

from staff.core.text import Language, snake_case
from staff.tabletop.rules import Seat
from staff.woberg.rules.board import Action, Board


class Move(Struct, frozen=True):
    """Members of one player go from one place to another. A player is a seat, counted from 0."""

    owner: int
    source: str
    target: str
    count: int


class Entry(Struct, frozen=True, tag=snake_case):
    """One input to the game."""


class Setup(Entry, frozen=True):
    language: Language
    seed: int
    seats: tuple[Seat, ...]
    board: Board
    # Whether the table draws real cards, which the scribe types.
    draws: Literal["seed", "typed"] = "seed"


class Play(Entry, frozen=True, kw_only=True):
    """A step of the game. With a reason in `overruled`, it stands even if it breaks a rule."""

    overruled: str = ""


class Draw(Play, frozen=True):
    homes: tuple[str, ...]
    leader: str


class OpenRound(Play, frozen=True):
    """Each shuffle is stored as the cards that it turns up, so the file gives away no card that is still to come."""

    round: int
    cards: tuple[Action, ...]


class PlayerPlay(Play, frozen=True):
    player: int


class Bid(PlayerPlay, frozen=True):
    value: int


class Replenish(PlayerPlay, frozen=True):
    moves: tuple[Move, ...]


class Take(PlayerPlay, frozen=True):
    stack: int


class Place(PlayerPlay, frozen=True):
    moves: tuple[Move, ...]


class Special(PlayerPlay, frozen=True):
    action: Action
    moves: tuple[Move, ...] = ()
    region: str = ""


class Decline(PlayerPlay, frozen=True):
    """The special action is not used."""


class Dial(PlayerPlay, frozen=True):
    round: int
    region: str


class Score(Play, frozen=True):
    """The dials are revealed, and the general scoring is held."""

    round: int


class Ruling(Entry, frozen=True):
    reason: str


class RulePoints(Ruling, frozen=True):
    player: int
    amount: int


class RuleMove(Ruling, frozen=True):
    move: Move


class RuleHome(Ruling, frozen=True):
    player: int
    region: str


class RuleLeader(Ruling, frozen=True):
    region: str


class RuleCard(Ruling, frozen=True):
    """A power card is handed back, or taken away."""

    player: int
    value: int
    held: bool
