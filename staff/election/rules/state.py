"""A game at one moment. It is only ever made by replaying entries."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, Colour, PerColour
from staff.core.text import Language, Phrase, Refusal
from staff.election.cards.base import Card, Law, Market, Payout, PriceMove
from staff.election.cards.estate import Estate, Field
from staff.election.procedure import USUAL, Procedure
from staff.election.rules.entries import Choice, HouseRules, Lineup, Presence, Ruling, Setup

UNNAMED = Phrase("Player {number}", "プレイヤー{number}")
_LABEL = Phrase("#{number} {name}", "{number}番 {name}")
_BOT = Phrase("{name} (bot)", "{name}（ボット）")
_FORGONE = Phrase("Staff have ruled that it repeals nothing", "裁定により、何も廃止しません")

Phase = Literal["between", "campaign", "janken", "elected", "tally", "finished"]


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


class Transfer(Struct, frozen=True):
    """Chips that moved in the room, in colours that the tool learns only if they are recorded."""

    kind: Literal["draw", "levy", "trading", "loss"]
    term: int
    among: frozenset[int]
    # How many of `among` took part, if that is known, and with how many chips each.
    people: int | None
    each: int
    recorded: Mapping[int, int] = {}
    recorded_in_full: int = 0

    @property
    def settled(self) -> bool:
        return self.people is not None and self.recorded_in_full >= self.people

    def unrecorded(self, player: int) -> int:
        """How many of this player's chips may have moved unseen."""
        return 0 if self.settled or player not in self.among else self.each - self.recorded.get(player, 0)


class Step(Struct, frozen=True):
    """One card or law acting in an enactment. `player` is the winner, or None for a standing law."""

    card: Card
    player: int | None
    before: PerColour
    after: PerColour
    made: Law | None = None
    abolished: tuple[Law, ...] = ()
    annulled: PriceMove | None = None
    payouts: tuple[Payout, ...] = ()
    draws: int = 0
    choice: str | None = None
    # The colours whose price a floor, cap or freeze kept from going where the card would have it.
    held: tuple[Colour, ...] = ()
    # Whether staff ruled that the card ends nothing, although it could.
    forgone: bool = False
    # For those who have left. It counts in their unranked scores, but nobody is told to hand it over.
    unclaimed: tuple[Payout, ...] = ()

    @property
    def handouts(self) -> tuple[Payout, ...]:
        """The payouts, with a law's draws for backers as one more."""
        return (Payout((), draws=self.draws, crowd="backers"),) if self.draws else self.payouts

    @property
    def why_idle(self) -> Phrase | None:
        """For a card that needs something to act on, and did not act."""
        return _FORGONE if self.forgone else None if self.choice else self.card.effect.without_options

    @property
    def renews(self) -> bool:
        """Whether the card took the place of a copy of itself."""
        return self.made is not None and any(law.card == self.card for law in self.abolished)


class Term(Struct, frozen=True, dict=True):
    number: int
    candidates: Lineup
    pledges: Mapping[int, tuple[str, ...]] = {}
    procedure: Procedure = USUAL
    votes: Mapping[int, int] | None = None
    voters: frozenset[int] = frozenset()
    janken: Lineup = ()
    named_winners: Lineup = ()
    swapped: Mapping[int, bool] = {}
    choices: tuple[Choice, ...] = ()
    steps: tuple[Step, ...] = ()
    # Each with its winner: choices that wait for an earlier one to be made.
    early_choices: tuple[tuple[int, Choice], ...] = ()
    named_backers: Lineup | None = None
    # The rest are for a paperless game. Ballots are by voter, and nothing may show them.
    vote_opened: bool = False
    ballots: Mapping[int, int] | None = None
    drawn: Mapping[int, PerColour] = {}

    @property
    def enacted(self) -> bool:
        return bool(self.steps)

    @property
    def seats(self) -> int:
        return min(self.procedure.seats, len(self.candidates))

    @cached_property
    def deciding_ties(self) -> tuple[Lineup, ...]:
        """The groups whose equal counts decide a seat or the acting order, highest first. Two seats leave only one."""
        if (votes := self.votes) is None or self.named_winners:
            return ()
        counts = dict.fromkeys(sorted(votes.values(), reverse=True)[: self.seats])
        groups = (tuple(player for player in self.candidates if votes[player] == count) for count in counts)
        return tuple(group for group in groups if len(group) > 1)

    @property
    def unplayed_ties(self) -> list[Lineup]:
        return [group for group in self.deciding_ties if set(group).isdisjoint(self.janken)]

    @property
    def deciding_tie(self) -> Lineup:
        """The group that plays next, or else the first that played."""
        return (*self.unplayed_ties, *self.deciding_ties, ())[0]

    @cached_property
    def winners(self) -> Lineup:
        """Best first; empty until they are known."""
        votes = self.votes
        if self.named_winners or votes is None or self.unplayed_ties:
            return self.named_winners
        janken_place = {player: place for place, player in enumerate(self.janken)}
        order = sorted(self.candidates, key=lambda player: (-votes[player], janken_place.get(player, len(self.janken))))
        return tuple(order[: self.seats])

    @property
    def backers(self) -> Lineup | None:
        """Who voted for a winner. None where only the room knows, until staff name them."""
        if self.ballots is not None:
            return tuple(sorted(voter for voter, candidate in self.ballots.items() if candidate in self.winners))
        if self.named_backers is not None or self.votes is None:
            return self.named_backers
        backing = sum(self.votes[winner] for winner in self.winners)
        is_unanimous = backing == sum(self.votes.values()) == len(self.voters)
        return tuple(sorted(self.voters)) if is_unanimous else None if backing else ()

    @property
    def acting_order(self) -> Lineup:
        """The winners, in the order in which their cards act."""
        return self.winners if self.procedure.winner_first else self.winners[::-1]


class Settlement(Struct, frozen=True):
    """When staff last settled a manual card."""

    terms_enacted: int
    at_the_tally: bool
    for_good: bool


class Game(Struct, frozen=True, dict=True):
    setup: Setup
    deck: Mapping[str, Card]
    players: Mapping[int, Player]
    present: frozenset[int]
    market: Market
    upcoming: tuple[Lineup, ...]
    terms: tuple[Term, ...] = ()
    handed_in: Mapping[int, tuple[str, ...]] = {}
    # Copies of each card that have not been pledged.
    unpledged: Mapping[str, int] = {}
    judgements: Mapping[frozenset[str], bool] = {}
    transfers: tuple[Transfer, ...] = ()
    # Each with the number of the latest term when it was made.
    rulings: tuple[tuple[int, Ruling], ...] = ()
    finished: bool = False
    final_jankens: tuple[Lineup, ...] = ()
    # By the card's term, winner and id.
    settlements: Mapping[tuple[int, int, str], Settlement] = {}
    changed_house: HouseRules | None = None
    # The event's own, if it has one.
    title: str = ""
    in_lobby: bool = False
    # Every card that each player was dealt, where the tool deals them.
    dealt: Mapping[int, tuple[str, ...]] = {}

    @property
    def paperless(self) -> bool:
        return self.setup.paperless

    @property
    def is_voting(self) -> bool:
        """Whether phones can send ballots."""
        return self.phase == "campaign" and self.terms[-1].vote_opened

    @property
    def next_number(self) -> int:
        return max(self.players, default=0) + 1

    @property
    def house(self) -> HouseRules:
        return self.changed_house or self.setup.house

    @property
    def prices(self) -> PerColour:
        return self.market.prices

    @property
    def laws(self) -> tuple[Law, ...]:
        return self.market.laws

    @property
    def procedure(self) -> Procedure:
        """How the laws in force would have an election held."""
        procedure = USUAL
        for law in self.laws:
            procedure = law.card.effect.reformed(procedure)
        return procedure

    @property
    def speech_seconds(self) -> int:
        """In the open term, or else the next."""
        return (self.open_term or self).procedure.speech_seconds(self.house.speech_seconds)

    @property
    def term_number(self) -> int:
        return len(self.terms)

    @property
    def term_total(self) -> int:
        return len(self.terms) + len(self.upcoming)

    @property
    def open_term(self) -> Term | None:
        return self.terms[-1] if self.terms and not self.terms[-1].enacted else None

    @property
    def schedule(self) -> tuple[Lineup, ...]:
        """Who stood in the terms so far, then who is due to."""
        return (*(term.candidates for term in self.terms), *self.upcoming)

    @cached_property
    def remaining(self) -> list[Player]:
        return [player for player in self.players.values() if player.remains]

    @cached_property
    def most(self) -> PerColour:
        return most_held(self.players.values())

    @cached_property
    def wins(self) -> Counter[int]:
        return Counter(winner for term in self.terms for winner in term.winners)

    @cached_property
    def votes_received(self) -> Counter[int]:
        votes = Counter[int]()
        for term in self.terms:
            votes.update(term.votes or {})
        return votes

    @cached_property
    def field(self) -> Field:
        players, prices, wins, votes = self.remaining, self.prices, self.wins, self.votes_received

        def estate(of: Player) -> Estate:
            chips = of.holding.chips or NO_CHIPS
            return Estate(chips, of.cash, wins[of.number], prices, NO_CHIPS, votes[of.number], of.number)

        return Field(lambda: map(estate, players), {player.number for player in players if player.holding.chips})

    @property
    def phase(self) -> Phase:
        term = self.open_term
        if self.finished:
            return "finished"
        if term is None:
            return "between" if self.upcoming or self.in_lobby else "tally"
        if term.winners:
            return "elected"
        return "campaign" if term.votes is None else "janken"

    def player(self, number: int) -> Player:
        if number not in self.players:
            raise Refusal("typed.unknown_player", typed=number)
        return self.players[number]

    def people(self, numbers: Iterable[int]) -> list[Player]:
        return [self.player(number) for number in numbers]

    def card(self, card_id: str) -> Card:
        if card_id not in self.deck:
            raise Refusal("typed.unknown_card", typed=card_id)
        return self.deck[card_id]

    def voters(self, term: Term) -> frozenset[int]:
        """Those who voted in the term or, before its count, those who will."""
        if term.votes is not None or term.enacted:
            return term.voters
        return self.present if term.procedure.candidates_vote else self.present - set(term.candidates)

    def terms_of(self, player: int) -> list[int]:
        return [number for number, lineup in enumerate(self.schedule, start=1) if player in lineup]

    def contradict(self, first: Card, second: Card) -> bool:
        """Laws with one topic contradict, unless staff have judged the pair."""
        by_topic = bool(first.spec.topic) and first.spec.topic == second.spec.topic
        return self.judgements.get(frozenset((first.id, second.id)), by_topic)

    def with_term(self, term: Term) -> "Game":
        return replace(self, terms=(*self.terms[:-1], term))

    def with_players(self, *changed: Player) -> "Game":
        return replace(self, players={**self.players, **{player.number: player for player in changed}})

    def with_credit(self, number: int, credit: Credit) -> "Game":
        return self.with_credits([number], credit)

    def with_credits(self, numbers: Iterable[int], credit: Credit) -> "Game":
        return self.with_players(*(replace(each, credits=(*each.credits, credit)) for each in self.people(numbers)))
