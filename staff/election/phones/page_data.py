"""The shapes of the phones' snapshots. The scripts in `static/phone` read these keys."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

from staff.core.colours import Colour, PerColour
from staff.core.text import Language
from staff.election.board.room_data import ByLanguage, CardData
from staff.election.claims.review import Source, Verdict
from staff.election.phones.gains import Gain
from staff.election.phones.play import PlayData
from staff.election.phones.talking_points import TalkingPoints
from staff.election.phones.team import SpeakerData, TeamData
from staff.election.rules.entries import Presence
from staff.election.rules.state import Phase
from staff.election.views.data import PersonData


class PauseData(TypedDict):
    ends: float
    lifts: float


class Frame(TypedDict):
    game: str
    stalled: bool
    phase: Phase
    term: int
    terms: int
    language: Language
    theme: str
    title: str
    message: str
    pause: PauseData | None


class LawInBrief(TypedDict):
    id: str
    wording: ByLanguage
    copies: int


class CandidateInBrief(PersonData):
    # Only a team has one.
    speaker: SpeakerData | None
    pledges: list[ByLanguage]
    manual: bool
    cards: list[CardData]
    # For each pledge, those that it names.
    colours: list[tuple[Colour, ...]]
    won: bool
    # Among the winners, from 1. It is 0 for anyone else.
    place: int


class Shared(Frame):
    """What is the same on every player's page."""

    prices: PerColour
    # Whether this is the one term in which voters are told what each candidate is worth.
    lesson: bool
    frozen: bool
    laws: list[LawInBrief]
    candidates: list[CandidateInBrief]
    # Those who share a name with someone.
    namesakes: list[int]


class LevelData(TypedDict):
    """A neighbour in the final results who has the same score, and the tiebreak that parts them, if one does."""

    other: PersonData
    side: Literal["behind", "level", "ahead"]
    by: str | None
    own: int | None
    theirs: int | None


class RankData(TypedDict):
    place: int | None
    of: int
    by_score: bool
    level: NotRequired[list[LevelData]]


class CandidacyData(TypedDict):
    term: int
    status: Literal["next", "later", "now", "won", "lost"]
    votes: NotRequired[int | None]


class ClaimInBrief(TypedDict):
    verdict: Verdict
    by: Source
    chips: PerColour


class Claimant(PersonData):
    basis: int


class OwnData(Claimant):
    presence: Presence
    chips: PerColour | None
    known: str
    provisional: bool
    cash: int
    score: int | None
    lines: list[dict[str, Any]]
    rank: RankData | None
    unranked: str | None
    terms: list[CandidacyData]
    # By candidate, until the winners are known; and from then, for the whole term.
    advice: Mapping[str, Gain] | None
    outlook: Gain | None
    talking_points: TalkingPoints | None
    # The outlook if they backed a winner and if not, where that matters. Both are sent, so neither tells the ballot.
    by_backing: tuple[Gain, Gain] | None
    claim: ClaimInBrief | None


class PlayerSnapshot(Shared):
    me: OwnData
    # None in a game on paper.
    play: PlayData | None
    # None where people play alone.
    team: TeamData | None


class PersonToCount(Claimant):
    reading: str
    status: str


class HelpersSnapshot(Frame):
    people: list[PersonToCount]
    in_teams: bool
