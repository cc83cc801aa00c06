"""A term at one moment: its candidates, its result, and the steps of its enactment."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct

from staff.core.colours import Colour, PerColour
from staff.core.text import Phrase
from staff.election.cards.base import Card, Law, Payout, PriceMove
from staff.election.cards.procedure import USUAL, Procedure
from staff.election.rules.entries import Choice, Lineup, Lot

_FORGONE = Phrase("Staff have ruled that it repeals nothing", "裁定により、何も廃止しません")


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
    # The winner, or whoever passed the law.
    proposer: int = 0
    drawn: Colour | None = None
    unmet: tuple[Colour, int] | None = None
    withheld: tuple[Payout, ...] = ()
    # Before the enactment: whether it draws a colour, or follows a card that does.
    is_unsure: bool = False

    @property
    def handouts(self) -> tuple[Payout, ...]:
        """The payouts, with a law's draws for backers as one more."""
        return (Payout((), draws=self.draws, crowd="backers"),) if self.draws else self.payouts

    @property
    def why_idle(self) -> Phrase | None:
        """For a card that needs something to act on, and did not act."""
        return _FORGONE if self.forgone else None if self.choice else self.card.effect.without_options

    @property
    def awaits_its_draw(self) -> bool:
        return self.drawn is None and self.made is None and self.card.effect.draws_colour

    @property
    def is_spent(self) -> bool:
        """Whether a law that acts once has now ended."""
        return self.player is None and bool(self.abolished)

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
    # By winner.
    named_own_backers: Mapping[int, Lineup] = {}
    lots: tuple[Lot, ...] = ()
    # The rest are for a paperless game. Ballots are by voter, and nothing may show them.
    vote_opened: bool = False
    ballots: Mapping[int, int] | None = None
    # Those who had cast none when the vote closed, and how many ballots were spoilt.
    missing: Lineup = ()
    spoilt: int = 0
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
        if self.named_backers is None and self.winners and self.named_own_backers.keys() >= set(self.winners):
            return tuple(sorted({voter for winner in self.winners for voter in self.named_own_backers[winner]}))
        if self.named_backers is not None or self.votes is None:
            return self.named_backers
        backing = sum(self.votes[winner] for winner in self.winners)
        is_unanimous = backing == sum(self.votes.values()) == len(self.voters)
        return tuple(sorted(self.voters)) if is_unanimous else None if backing else ()

    def backers_of(self, winner: int | None) -> Lineup | None:
        """Those of one winner, or of any."""
        if winner is None:
            return self.backers
        if self.ballots is not None:
            return tuple(sorted(voter for voter, candidate in self.ballots.items() if candidate == winner))
        if winner in self.named_own_backers:
            return self.named_own_backers[winner]
        if self.votes_for(winner) == 0:
            return ()
        others = [
            () if self.votes_for(each) == 0 else self.named_own_backers.get(each)
            for each in self.winners
            if each != winner
        ]
        if self.backers is None or None in others:
            return None
        return tuple(voter for voter in self.backers if not any(voter in (each or ()) for each in others))

    def votes_for(self, winner: int | None) -> int | None:
        """For one winner, or for any. Unknown if staff named the winners without a count."""
        if self.votes is None:
            return None
        return sum(self.votes[each] for each in (self.winners if winner is None else (winner,)))

    @property
    def acting_order(self) -> Lineup:
        """The winners, in the order in which their cards act."""
        return self.winners if self.procedure.winner_first else self.winners[::-1]
