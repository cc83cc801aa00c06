"""What waits beside the journal. Posts are stored, so their names and fields are part of the file format."""

from typing import Literal

from msgspec import Struct

from staff.core.text import snake_case
from staff.election.rules.entries import Goods

Outcome = Literal["accepted", "declined", "withdrawn", "lapsed"]


class _Post(Struct, frozen=True, tag=snake_case, omit_defaults=True):
    pass


class SetLobby(_Post, frozen=True):
    is_open: bool


class Knocked(_Post, frozen=True):
    """Someone waits for the host. `phone` is a hash of the secret that their phone made up."""

    phone: str
    name: str
    # Whose place on the roster they claim, if anyone's.
    player: int | None = None
    # The seat that they ask to have back. Empty for a latecomer.
    seat: str = ""
    # The team that they are sitting with.
    team: int | None = None


class Arrived(_Post, frozen=True):
    """It takes the seat from any other phone, and holds until the seat's key changes."""

    phone: str
    seat: str
    # A hash of the key that the phone was given. Format 2 has none.
    key: str = ""


class TurnedAway(_Post, frozen=True):
    phone: str


class Released(_Post, frozen=True):
    seat: str


class Chose(_Post, frozen=True):
    """Two cards for a player's next candidacy. `stood` is how many they have had before."""

    seat: str
    stood: int
    cards: tuple[str, ...]
    # In a team game, here and below: the own seat of the member who sent it.
    member: str = ""


class TookFloor(_Post, frozen=True):
    """`opening` is the time of the row that opened the term, so that a term called afresh starts afresh."""

    opening: str
    seat: str


class Voted(_Post, frozen=True):
    """`vote` is the time of the row that opened the vote."""

    vote: str
    seat: str
    candidate: int
    # Set when a sealed ballot passes to its candidate's replacement, so that it stays sealed.
    sealed: bool = False
    member: str = ""


class Offered(_Post, frozen=True):
    id: str
    seat: str
    partner: str
    gives: Goods
    gets: Goods
    # Made while the standings were frozen, so its fate must not tell what the partner holds.
    blind: bool = False
    member: str = ""


class OfferClosed(_Post, frozen=True):
    id: str
    outcome: Outcome
    member: str = ""


class Decided(_Post, frozen=True):
    """Who gave a winning team's answer, which is itself an entry. `card` is empty for the order of its cards."""

    opening: str
    seat: str
    card: str
    copy: int
    value: str
    member: str = ""


class Answered(_Post, frozen=True):
    """An answer that was accepted, kept so that a repeat is known for one."""

    question: str
    answer: str


Post = (
    SetLobby
    | Knocked
    | Arrived
    | TurnedAway
    | Released
    | Chose
    | TookFloor
    | Voted
    | Offered
    | OfferClosed
    | Decided
    | Answered
)
