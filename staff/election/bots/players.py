"""Players who pledge, vote and choose for whatever raises their own score, give or take a whim."""

import random
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import assert_never

from staff.core.colours import NO_CHIPS, Colour, added, negated, worth
from staff.core.questions import Value
from staff.election.bots.valuation import Outlook, Prospect
from staff.election.cards.groups import Group
from staff.election.cards.measures import counted
from staff.election.decks import HAND_SIZE
from staff.election.questions import entries_for
from staff.election.rules import bank, enactment, wants
from staff.election.rules import entries as e
from staff.election.rules.campaign import CARDS_PLEDGED
from staff.election.rules.hands import hand_of
from staff.election.rules.inquiries import Inquiry, inquiries
from staff.election.rules.lots import drawn_lots
from staff.election.rules.payouts import backers_draw, handouts, unnamed_backers
from staff.election.rules.scoring import score_with
from staff.election.rules.state import Game
from staff.election.rules.term import Step, Term
from staff.election.setup.dealing import shuffled

# In points: how far a bot is swayed by things other than the score.
WHIM_IN_PLEDGING = 4
_WHIM_IN_VOTING = 8
_COLOURS = [colour.key for colour in Colour]


def favourite(outlook: Outlook, offers: Mapping[int, Sequence[Prospect]], voter: int, rng: random.Random) -> int:
    """`offers` are what each candidate's cards would do."""
    appeal = {
        each: rng.gauss(sum([outlook.gain(offer, voter, voter == each) for offer in both]), _WHIM_IN_VOTING)
        for each, both in offers.items()
    }
    return max(appeal, key=appeal.__getitem__)


def _as_the_room_would_tell(game: Game, inquiry: Inquiry) -> list[int]:
    """As things now stand, which is all that bots keep track of."""
    subject, people = inquiry.subject, game.people(inquiry.among)
    held = {each.number: each.holding.chips or NO_CHIPS for each in people}
    if not isinstance(subject, Group):
        return [counted(subject, held[each.number], each.cash, 0, 0) for each in people]
    if subject.crowd == "holders":
        return [number for number, chips in held.items() if any(chips[colour] for colour in subject.colours)]
    scores = {each.number: score_with(game, each, held[each.number]) for each in people}
    mark = (max if subject.crowd == "richest" else min)(scores.values())
    return [number for number, score in scores.items() if score == mark]


class Bots:
    """The whole room. It keeps what the tool never learns: the hands, and who voted for whom."""

    def __init__(self, game: Game, seed: int, thinkers: Collection[int] | None = None) -> None:
        """All but the `thinkers`, if those are named, play at random."""
        self.rng = random.Random(seed)
        copies = Counter({card.id: card.copies for card in game.setup.deck})
        cards = shuffled(self.rng, copies, HAND_SIZE * len(game.players))
        self.hands = {player: cards[seat :: len(game.players)] for seat, player in enumerate(game.players)}
        self.hands |= {player: hand_of(game, player) for player in game.dealt}
        self.thinkers = game.players.keys() if thinkers is None else thinkers
        self._ballots: dict[int, int] = {}
        self._draws: list[e.Drew] = []
        self._outlook: Outlook | None = None

    def next_entry(self, game: Game) -> e.Entry | None:
        """What the scribe would type next, or None when the game is over."""
        phase = game.phase
        if phase == "elected" and all(winner in game.terms[-1].pledges for winner in game.terms[-1].winners):
            # Bots answer the winners' questions all at once, as `staff enact` can.
            term = game.terms[-1]
            enact, steps = self._enact(game, term)
            for winner in unnamed_backers(game, term, steps):
                return e.NameBackers(term.number, self._backers(term, winner), winner)
            return enact
        if game.untold:
            inquiry = next(inquiries(game))
            return inquiry.told(_as_the_room_would_tell(game, inquiry))
        if phase in ("between", "tally") and self._ballots:
            self._draws, self._ballots = list(self._draw(game)), {}
        if self._draws:
            return self._draws.pop()
        want = next(wants.open_wants(game))
        return next(iter(entries_for(game, want, self.answer(game, want))), None)

    def answer(self, game: Game, want: wants.Want) -> Sequence[Value]:
        match want:
            case wants.WantPledges(_, missing):
                return self._pledge(game, missing[0])
            case wants.WantCount(term, _):
                return self._vote(game, term)
            case wants.WantJanken(_, tied, _):
                return self.rng.sample(tied, len(tied))
            case wants.WantJudgement():
                return [True]
            case wants.WantOrder(term, player):
                return [term.pledges[player][player in self._enact(game, term)[0].swaps]]
            case wants.WantOption(_, choice):
                return [self._choice(game, choice.player, choice.card.id, list(choice.options))]
            case wants.WantChips(missing):
                return game.players[missing[0]].holding.chips or NO_CHIPS
            case wants.WantBackers(term, winner):
                return self._backers(term, winner)
            case wants.WantTold(inquiry):
                return _as_the_room_would_tell(game, inquiry)
            case wants.WantStart() | wants.WantOpenVote() | wants.WantCloseVote():
                return []
            case wants.WantTerm() | wants.WantEnact() | wants.WantFinish() | wants.WantExport():
                return []
            case _:
                assert_never(want)

    def _outlook_on(self, game: Game) -> Outlook:
        if self._outlook is None or self._outlook.term.number != game.term_number:
            self._outlook = Outlook(game)
        return self._outlook

    def _pledge(self, game: Game, player: int) -> list[str]:
        hand = self.hands[player]
        if player in self.thinkers:
            outlook = self._outlook_on(game)
            hand.sort(key=lambda card: self.rng.gauss(outlook.best(card, player)[0], WHIM_IN_PLEDGING))
        return [hand.pop() for _ in range(CARDS_PLEDGED)]

    def _vote(self, game: Game, term: Term) -> list[int]:
        voters = sorted(game.voters(term))
        self._ballots = dict(zip(voters, self.rng.choices(term.candidates, k=len(voters)), strict=True))
        if thinking := [voter for voter in voters if voter in self.thinkers]:
            outlook = self._outlook_on(game)
            # Voters expect each candidate to choose whatever suits that candidate.
            offers = {each: [outlook.best(card, each)[1] for card in cards] for each, cards in term.pledges.items()}
            for voter in thinking:
                self._ballots[voter] = favourite(outlook, offers, voter, self.rng)
        hands = Counter(self._ballots.values())
        return [hands[candidate] for candidate in term.candidates]

    def _enact(self, game: Game, term: Term) -> tuple[e.Enact, Sequence[Step]]:
        """Each winner in turn takes the order that leaves their chips worth more."""
        swaps: tuple[int, ...] = ()
        best = self._played(game, term, swaps)
        for winner in term.acting_order:
            if winner in self.thinkers:
                chips = game.players[winner].holding.chips or NO_CHIPS
                other = self._played(game, term, (*swaps, winner))
                if worth(chips, other.market.prices) > worth(chips, best.market.prices):
                    swaps, best = (*swaps, winner), other
        return e.Enact(term.number, swaps, best.choices, drawn_lots(game, term)), best.steps

    def _played(self, game: Game, term: Term, swaps: tuple[int, ...]) -> enactment.Playthrough:
        # A colour can be picked ahead. A repeal's options are known only when its turn comes.
        cards = [
            (player, card) for player, card in enactment.running_order(game, term, swaps) if card.effect.chooses_colour
        ]
        picks = [(card.id, self._choice(game, player, card.id, _COLOURS)) for player, card in cards]
        playthrough = enactment.play(game, term, swaps, picks)
        while waiting := playthrough.waiting:
            choice = waiting.card.id, self._choice(game, waiting.player, waiting.card.id, list(waiting.options))
            playthrough = enactment.play(game, term, swaps, (*playthrough.choices, choice, *playthrough.unused))
        return playthrough

    def _choice(self, game: Game, player: int, card: str, options: Sequence[str]) -> str:
        best = self._outlook_on(game).best(card, player)[1].choice if player in self.thinkers else None
        return best if best is not None and best in options else self.rng.choice(options)

    def _backers(self, term: Term, winner: int | None = None) -> e.Lineup:
        backed = term.winners if winner is None else (winner,)
        return tuple(voter for voter, candidate in self._ballots.items() if candidate in backed)

    def _draw(self, game: Game) -> Iterator[e.Drew]:
        """The draws from the term just enacted, while the bank lasts."""
        term = game.terms[-1]
        named = [
            (self._backers(term, each.groups[0].candidate) if each.crowd == "own_backers" else each.players, each.draws)
            for each in handouts(term.steps)
            if each.crowd != "backers"
        ]
        draws = [draw for draw in (*named, (self._backers(term), backers_draw(term.steps))) if draw[1]]
        stock = bank.stock(game) if draws else NO_CHIPS
        for players, each in draws:
            served = players[: sum(stock) // each]
            handfuls = bank.deal(stock, len(served), each, self.rng) if served else ()
            for player, chips in zip(served, handfuls, strict=True):
                stock = added(stock, negated(chips))
                yield e.Drew(term.number, player, chips)
