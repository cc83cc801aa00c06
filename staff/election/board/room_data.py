"""The shape of the room's snapshot. The board's scripts read these keys."""

from typing import Literal, NotRequired, TypedDict

from staff.core.snapshots import About, Join
from staff.core.text import Language
from staff.election.board.party_data import PartyData
from staff.election.board.show import Scene, TimerData
from staff.election.board.teams_data import SpeakerData, TeamsData
from staff.election.cards.base import Crowd
from staff.election.views.data import ByColour, PersonData, StandingData, StandingsData, StatusData

ByLanguage = dict[str, str]


Sound = Literal[
    "warning",
    "bell",
    "break_over",
    "call",
    "count",
    "tie",
    "elected",
    "card",
    "law",
    "rise",
    "fall",
    "swing",
    "curtain",
    "sweep",
    "place",
    "winner",
    "podium",
]


class SoundData(TypedDict):
    at: float
    sound: Sound
    # A page sounds each occasion once.
    occasion: str
    # An alarm rings only if the page knew of it before it was due, so restarting a timer does not repeat it.
    is_alarm: bool


class ShotData(TypedDict):
    at: float
    scene: Scene
    part: int


class CardData(TypedDict):
    id: str
    title: ByLanguage
    lasting: bool
    wording: ByLanguage
    # Only where the card has any.
    flavour: NotRequired[ByLanguage]


class LawData(CardData):
    copies: int


class PayoutData(TypedDict):
    # Empty for a crowd, which is named as one.
    players: tuple[int, ...]
    crowd: Crowd | None
    cash: int
    chips: ByColour
    draws: int


class StepData(TypedDict):
    card: CardData
    player: int | None
    before: ByColour
    after: ByColour
    made: bool
    renews: bool
    abolished: list[CardData]
    idle: ByLanguage | None
    annulled: CardData | None
    held: list[str]
    payouts: list[PayoutData]
    draws: int


class PledgeData(StepData):
    rivals: list[int]


class EnactedData(StepData):
    laws: list[LawData]


class CandidateData(PersonData):
    pledges: list[PledgeData]
    votes: int | None
    place: int | None
    tied: bool
    # None but for a team that has someone to name.
    speaker: SpeakerData | None


class TermData(TypedDict):
    number: int
    candidates: list[CandidateData]
    voters: int
    backers: int | None
    named: bool
    reforms: list[str]
    laws_before: list[LawData]
    steps: list[EnactedData]


class OrderData(TypedDict):
    kind: Literal["order"]
    player: int
    cards: list[CardData]
    supposed: list[ByLanguage]
    outcomes: list[ByLanguage]


class OptionData(TypedDict):
    value: str
    wording: ByLanguage


class ChoiceData(TypedDict):
    kind: Literal["colour", "choice"]
    player: int
    card: CardData
    text: ByLanguage
    options: list[OptionData]


class SlipsData(PersonData):
    terms: list[int]


class NewsData(TypedDict):
    corrected: bool
    before: ByColour
    after: ByColour
    laws_gone: list[str]
    laws_new: list[str]
    terms: int | None
    slips: list[SlipsData]
    many_slips: bool


class TallyData(PersonData):
    counted: bool
    reported: bool


class TiebreakData(TypedDict):
    by: str
    over: str
    own: int | None
    theirs: int | None


class RevealedData(StandingData):
    tiebreak: TiebreakData | None


class RevealData(TypedDict):
    top: int
    rows: list[RevealedData]


class HouseData(TypedDict):
    chips: int
    price: int
    players: int


class BoardData(TypedDict):
    language: Language
    theme: str
    title: str
    message: str
    # When the break's countdown ends.
    break_ends: float | None
    # None while sound is off.
    sounds: list[SoundData] | None
    timeline: list[ShotData]
    timer: TimerData
    frozen_in: int | None
    house: HouseData
    laws: list[LawData]
    levy: int | None
    history: list[ByColour]
    term: TermData | None
    next: list[PersonData]
    earlier_ranks: dict[str, int]
    tally: list[TallyData] | None
    end_laws: list[LawData]
    questions: list[OrderData | ChoiceData]
    news: NewsData
    reveal: RevealData | None
    join: Join | None
    # None in a game on paper.
    party: PartyData | None
    # None where people play alone.
    teams: TeamsData | None


class RoomState(StatusData, StandingsData):
    frozen: bool
    board: BoardData


class RoomSnapshot(About, RoomState):
    pass
