"""A game at one moment. It is only ever made by replaying entries."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, PerColour
from staff.core.text import Refusal
from staff.election.cards.base import Card, CardSpec, Law, Market, Payout
from staff.election.cards.estate import Estate, Field
from staff.election.cards.notation import make_card
from staff.election.cards.procedure import USUAL, Procedure
from staff.election.rules.entries import Handover, HouseRules, Lineup, Ruling, Setup, Trade
from staff.election.rules.player import Credit, Player, most_held
from staff.election.rules.term import Term

Phase = Literal["between", "campaign", "janken", "elected", "tally", "finished"]


class Transfer(Struct, frozen=True):
    """Chips that moved in the room, in colours that the tool learns only if they are recorded."""

    kind: Literal["draw", "levy", "trading", "loss", "handover"]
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
    handovers: tuple[Handover, ...] = ()
    changed_house: HouseRules | None = None
    # The event's own, if it has one.
    title: str = ""
    in_lobby: bool = False
    # Every card that each player was dealt, where the tool deals them.
    dealt: Mapping[int, tuple[str, ...]] = {}
    # The trades that players made on their phones.
    agreed: tuple[Trade, ...] = ()
    # Each a term and the place of a step in it, whose payouts wait for the room to tell something.
    untold: tuple[tuple[int, int], ...] = ()
    # The game before the latest enactment, while the tool's draws may yet change what that pays.
    before_draws: "Game | None" = None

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
    def terms_enacted(self) -> int:
        return self.term_number - bool(self.open_term)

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
    def open_payouts(self) -> list[Payout]:
        return [each for term, step in self.untold for each in self.terms[term - 1].steps[step].payouts if each.is_open]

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

    def deck_of(self, specs: Iterable[CardSpec]) -> Mapping[str, Card]:
        return {spec.id: make_card(spec) for spec in specs}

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
