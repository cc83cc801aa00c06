"""Everything that staff can enter. These are the journal's inputs, so their names and fields are the file format."""

from typing import Literal

from msgspec import Struct

from staff.core.colours import NO_CHIPS, Colour, PerColour
from staff.core.text import Language, snake_case
from staff.election.cards.base import CardSpec
from staff.election.cards.procedure import Procedure

ChipMode = Literal["counted", "dealt"]
Presence = Literal["here", "away", "left", "no_show"]
Lineup = tuple[int, ...]
# A card's id and the value chosen for it.
Choice = tuple[str, str]
# The value for a repeal that ends nothing although it could. Only an amendment gives it, and no card has this id.
FORGONE = ""


class HouseRules(Struct, frozen=True):
    opening_price: int = 10
    starting_chips: int = 10
    term_size: int = 5
    candidacies: int = 2
    repeal: Literal["law", "any"] = "law"
    speech_seconds: int = 60


class Entrant(Struct, frozen=True):
    number: int
    name: str
    reading: str = ""
    envelope: PerColour | None = None
    bot: bool = False


class Share(Struct, frozen=True):
    player: int
    cards: tuple[str, ...]
    envelope: PerColour | None = None


class Entry(Struct, frozen=True, tag=snake_case):
    """One input to the game."""


class Setup(Entry, frozen=True):
    language: Language
    seed: int
    chip_mode: ChipMode
    bank: int
    players: tuple[Entrant, ...]
    deck: tuple[CardSpec, ...]
    schedule: tuple[Lineup, ...]
    house: HouseRules = HouseRules()
    # For the whole evening, the opening included.
    minutes: int | None = None
    title: str = ""
    # Such a game begins in its lobby, with no schedule. `players` are then the roster and the bots.
    paperless: bool = False
    # A built-in deck, which is made again at the start for those who came.
    deck_name: str = ""
    # Where the tool deals the cards of a game on paper.
    hands: tuple[Share, ...] = ()
    # The copies of each card that were printed for an earlier game, and are in its box.
    in_box: tuple[tuple[str, int], ...] = ()
    # Whether its kit is one sheet a player.
    sheets: bool = False
    # Dealt for numbers that nobody has yet.
    spares: tuple[Share, ...] = ()


class Start(Entry, frozen=True):
    """The end of the lobby, with all that depends on the head count."""

    deck: tuple[CardSpec, ...]
    schedule: tuple[Lineup, ...]
    house: HouseRules


class Deal(Entry, frozen=True):
    """What the tool itself has dealt."""

    shares: tuple[Share, ...]


# A term


class TermEntry(Entry, frozen=True):
    term: int


class OpenTerm(TermEntry, frozen=True):
    candidates: Lineup


class Pledge(TermEntry, frozen=True):
    player: int
    cards: tuple[str, ...]


class HandIn(Entry, frozen=True):
    """Pledges kept for the next time that the player stands."""

    player: int
    cards: tuple[str, ...]


class DropOut(TermEntry, frozen=True):
    player: int


class OpenVote(TermEntry, frozen=True):
    pass


class CloseVote(TermEntry, frozen=True):
    """A `Count` follows it. The ballots are kept for the cards that reward backers."""

    # Each a voter and a candidate.
    ballots: tuple[tuple[int, int], ...] = ()
    missing: Lineup = ()
    # How many were left for a candidate who had gone.
    spoilt: int = 0


class NameBackers(TermEntry, frozen=True):
    """Who voted for a winner, in a term that was counted by hands."""

    players: Lineup


class Count(TermEntry, frozen=True):
    candidates: Lineup
    votes: tuple[int, ...]
    accepted: bool = False


class Janken(TermEntry, frozen=True):
    order: Lineup


class KeepWinners(TermEntry, frozen=True):
    """The announced result stands, although the count was corrected."""

    winners: Lineup


class KeepProcedure(TermEntry, frozen=True):
    """The election stands as it was held, although a correction changed the laws before it."""

    procedure: Procedure


class PickOrder(TermEntry, frozen=True):
    """A winner's answer, kept until `Enact` so that a crash does not lose it."""

    player: int
    swapped: bool


class PickOption(TermEntry, frozen=True, omit_defaults=True):
    """A winner's choice for a card, kept until `Enact` like `PickOrder`."""

    card: str
    value: str
    # Whose it is, if it was given before its turn.
    player: int | None = None


class Enact(TermEntry, frozen=True):
    swaps: Lineup = ()
    choices: tuple[Choice, ...] = ()


class Settle(TermEntry, frozen=True):
    """Staff have entered the consequences of the manual card that this winner enacted in `term`."""

    player: int
    card: str
    for_good: bool = False


# Chips


class CountChips(Entry, frozen=True):
    player: int
    chips: PerColour
    sheet_total: int | None = None


class Drew(TermEntry, frozen=True):
    player: int
    chips: PerColour


class Draws(TermEntry, frozen=True):
    """The chips that the tool drew, each handful with its player, in the order of the cards."""

    drawn: tuple[tuple[int, PerColour], ...]


class Handover(Struct, frozen=True, omit_defaults=True):
    """Chips to give a player, or to take back if negative: in these colours, or as `draws` from the bank."""

    term: int
    player: int
    chips: PerColour = NO_CHIPS
    draws: int = 0
    # Whether it is for each of those who voted for the player in that term.
    to_backers: bool = False


class OweChips(Entry, frozen=True):
    """An amendment has changed what the cards hand out, and the room still has the chips that it was given."""

    handovers: tuple[Handover, ...]


class SettleChips(Entry, frozen=True):
    """All the chips that were owed have changed hands."""


class Levy(Entry, frozen=True):
    each: int


class Paid(Entry, frozen=True):
    """The colours that a player gave to the latest levy."""

    player: int
    chips: PerColour


# People


class Join(Entry, frozen=True):
    entrant: Entrant


class SetPresence(Entry, frozen=True):
    players: Lineup
    presence: Presence


class CheckIn(Entry, frozen=True):
    players: Lineup


class Rename(Entry, frozen=True):
    player: int
    name: str
    reading: str = ""
    # Typed on their own phone.
    by_player: bool = False


class Reschedule(Entry, frozen=True):
    """The terms that have not been opened, from `first_term` on."""

    first_term: int
    upcoming: tuple[Lineup, ...]


# The evening


class SetTitle(Entry, frozen=True):
    title: str


class ChangeHouse(Entry, frozen=True):
    """The house rules for the rest of the game. The speech's length holds for an open term too."""

    speech_seconds: int
    term_size: int
    candidacies: int


class SetDeadline(Entry, frozen=True):
    """Everything is to be over in so many minutes: from this entry or, before play, from the call of term 1."""

    minutes: int


class SetMinutes(Entry, frozen=True):
    """In a lobby, another time for the whole evening."""

    minutes: int


# The end


class EndEarly(Entry, frozen=True):
    """No more terms are played, and one that is open is abandoned."""


class Finish(Entry, frozen=True):
    accepted: bool = False


class FinalJanken(Entry, frozen=True):
    order: Lineup


# Rulings


class Ruling(Entry, frozen=True):
    reason: str


class SetPrice(Ruling, frozen=True):
    colour: Colour
    price: int


class Goods(Struct, frozen=True):
    chips: PerColour = NO_CHIPS
    cash: int = 0
    points: int = 0


class Adjust(Ruling, frozen=True):
    """Points, cash or chips given to a player, or taken if negative."""

    player: int
    goods: Goods


class AdjustAll(Ruling, frozen=True):
    """The same cash or points for each of several players."""

    players: Lineup
    cash: int = 0
    points: int = 0


class Trade(Ruling, frozen=True):
    player: int
    partner: int
    gives: Goods
    gets: Goods
    accepted: bool = False
    # Agreed on their phones, so staff have overruled nothing.
    by_players: bool = False


class Abolish(Ruling, frozen=True):
    card: str


class Reinstate(Ruling, frozen=True):
    card: str


class JudgeContradiction(Ruling, frozen=True):
    cards: tuple[str, ...]
    contradict: bool


class NameWinners(Ruling, frozen=True):
    term: int
    winners: Lineup


class AllowCard(Ruling, frozen=True):
    card: str
