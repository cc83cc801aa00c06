"""Everything that a host can do besides answering a question. None of it is stored: it becomes entries."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from staff.core.colours import Colour
from staff.core.text import snake_case

Number = Annotated[int, Meta(gt=-(10**9), lt=10**9)]
Players = Annotated[tuple[Number, ...], Meta(min_length=1)]
Chips = Annotated[tuple[Number, ...], Meta(min_length=len(Colour), max_length=len(Colour))]


class Base(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True):
    pass


class Undo(Base, frozen=True, omit_defaults=True):
    # Needed only where players' entries lie on top of staff's.
    row: Number | None = None


class Redo(Base, frozen=True):
    pass


class CheckIn(Base, frozen=True):
    players: Players


class NoShows(Base, frozen=True):
    afresh: bool = False


class Presence(Base, frozen=True):
    players: Players
    presence: Literal["here", "away", "left"]


class Join(Base, frozen=True):
    name: str
    reading: str = ""
    # Whose unused envelope they get. None until the host has chosen.
    seat: Number | Literal["new"] | None = None


class Rename(Base, frozen=True):
    player: Number
    name: str
    reading: str = ""


class DropOut(Base, frozen=True):
    player: Number
    later: bool = False


class Lineup(Base, frozen=True):
    players: Players


class EvenOut(Base, frozen=True):
    pass


class Pledge(Base, frozen=True):
    player: Number
    cards: tuple[str, ...]


class Recount(Base, frozen=True):
    """After `keep_winners` come the answers to what the corrected evening asks."""

    term: Number
    votes: tuple[Number, ...]
    keep_winners: bool | None = None
    accept: bool = False
    janken: tuple[Number, ...] = ()
    pledges: tuple[tuple[Number, tuple[str, ...]], ...] = ()
    # Each a term, a card and a value.
    choices: tuple[tuple[Number, str, str], ...] = ()
    strike_others: bool = False


class Holding(Base, frozen=True):
    player: Number
    chips: Chips
    sheet_total: Number | None = None


class Levy(Base, frozen=True):
    each: Number


class Claims(Base, frozen=True):
    """To accept nobody's is to accept all that match."""

    accept: bool
    players: tuple[Number, ...] = ()


class Price(Base, frozen=True):
    colour: str
    price: Number
    reason: str


class Adjust(Base, frozen=True):
    players: Players
    reason: str
    cash: Number = 0
    points: Number = 0


class Abolish(Base, frozen=True):
    card: str
    reason: str


class Allow(Base, frozen=True):
    card: str
    reason: str


class Judge(Base, frozen=True):
    """Whether two laws contradict. There are fewer `cards` until the host has chosen."""

    cards: Annotated[tuple[str, ...], Meta(max_length=2)] = ()
    contradict: bool = False


class Winners(Base, frozen=True):
    players: Players
    reason: str


class Settle(Base, frozen=True):
    term: Number
    player: Number
    card: str
    for_good: bool = False


class SettleChips(Base, frozen=True):
    pass


class Fit(Base, frozen=True):
    minutes: Number | None = None
    # Its place among those on offer. None until the host has chosen.
    plan: Annotated[int, Meta(ge=0)] | None = None


class Speeches(Base, frozen=True):
    seconds: Number


class End(Base, frozen=True):
    pass


class Finish(Base, frozen=True):
    """On the estimates, where a holding is not certain."""


class Lobby(Base, frozen=True):
    is_open: bool


class Release(Base, frozen=True):
    player: Number


class GiveBack(Base, frozen=True):
    """Grants the requests for seats that are among the first `posts`, which are those that the host has seen."""

    posts: Annotated[int, Meta(ge=0)]


class CountHands(Base, frozen=True):
    """A paperless term's votes by a show of hands."""

    votes: tuple[Number, ...]
    accept: bool = False


# Those that are entries and nothing more.
Rulings = Price | Adjust | Abolish | Allow | Judge | Winners
Plain = CheckIn | Presence | Rename | EvenOut | Pledge | Levy | SettleChips | Speeches | Rulings
People = NoShows | Join | DropOut | Lineup | Lobby | Release | GiveBack
Action = Plain | People | Undo | Redo | CountHands | Recount | Holding | Claims | Settle | Fit | End | Finish
