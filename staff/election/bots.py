"""Players who pledge and vote for whatever raises their own score, give or take a whim."""

import random
from collections import Counter

from staff.election import bank, enactment, wants
from staff.election.campaign import CARDS_PLEDGED
from staff.election.cards.base import Card, Turn
from staff.election.colours import NO_CHIPS, PerColour, worth
from staff.election.entries import (
    Count,
    CountChips,
    Drew,
    Entry,
    FinalJanken,
    Finish,
    Janken,
    JudgeContradiction,
    Lineup,
    OpenTerm,
    PickOption,
    PickOrder,
    Pledge,
)
from staff.election.foresight import pledges_alone
from staff.election.state import Game, Term
from staff.text import Phrase

# In points: how far a voter is swayed by things other than the pledges.
_WHIM = 15
_AS_PRINTED = Phrase("same topic", "同じトピックのため")


class Bots:
    """The whole room. It keeps what the tool never learns: the hands, and who voted for whom."""

    def __init__(self, game: Game, seed: int) -> None:
        self.rng = random.Random(seed)
        cards = [card.id for card in game.setup.deck for _ in range(card.copies)]
        self.rng.shuffle(cards)
        self.hands = {player: cards[seat :: len(game.players)] for seat, player in enumerate(game.players)}
        self.ballots: dict[int, int] = {}

    def next_entry(self, game: Game) -> Entry | None:
        """What the scribe would type next, or None when the game is over."""
        if draw := self._draw(game):
            return draw
        match wants.wanted(game):
            case wants.WantTerm(number, candidates):
                return OpenTerm(number, candidates)
            case wants.WantPledges(term, missing):
                return self._pledge(game, term, missing[0])
            case wants.WantCount(term, _):
                return self._vote(game, term)
            case wants.WantJanken(term, tied, _):
                return Janken(term.number, self._shuffled(tied)) if term else FinalJanken(self._shuffled(tied))
            case wants.WantJudgement(newer, older):
                return JudgeContradiction(_AS_PRINTED.worded(game.setup.language), (newer.id, older.id), True)
            case wants.WantOrder(term, player):
                return PickOrder(term.number, player, self.rng.random() < 0.5)
            case wants.WantOption(term, choice):
                return PickOption(term.number, choice.card.id, self.rng.choice(list(choice.options)))
            case wants.WantEnact():
                return enactment.plan(game)[0]
            case wants.WantChips(missing):
                return CountChips(missing[0], _chips(game, missing[0]))
            case wants.WantFinish():
                return Finish()
        return None

    def _shuffled(self, players: Lineup) -> Lineup:
        return tuple(self.rng.sample(players, len(players)))

    def _pledge(self, game: Game, term: Term, player: int) -> Pledge:
        hand = self.hands[player]
        hand.sort(key=lambda card: self.rng.gauss(_gain(game, game.deck[card], player, player), _WHIM))
        return Pledge(term.number, player, tuple(hand.pop() for _ in range(CARDS_PLEDGED)))

    def _vote(self, game: Game, term: Term) -> Count:
        def appeal(voter: int, candidate: int) -> float:
            gain = sum(_gain(game, game.deck[card], candidate, voter) for card in term.pledges[candidate])
            return self.rng.gauss(gain, _WHIM)

        self.ballots = {
            voter: max(term.candidates, key=lambda candidate: appeal(voter, candidate))
            for voter in sorted(game.voters(term))
        }
        hands = Counter(self.ballots.values())
        return Count(term.number, term.candidates, tuple(hands[candidate] for candidate in term.candidates))

    def _draw(self, game: Game) -> Drew | None:
        """The next backer's draw from the term just enacted, while the bank lasts."""
        for draw in game.transfers[-2:] if not game.open_term else ():
            if draw.kind == "draw" and draw.term == game.term_number:
                winners, stock = game.terms[-1].winners, bank.stock(game)
                for voter, candidate in self.ballots.items():
                    if candidate in winners and draw.unrecorded(voter) and sum(stock) >= draw.each:
                        return Drew(draw.term, voter, bank.deal(stock, 1, draw.each, self.rng)[0])
        return None


def _chips(game: Game, player: int) -> PerColour:
    return game.players[player].holding.chips or NO_CHIPS


def _gain(game: Game, card: Card, proposer: int, player: int) -> float:
    """Roughly what the card is worth to the player, if the proposer wins with it."""
    chips, terms_left = _chips(game, player), len(game.upcoming)
    market, (step,) = pledges_alone(game, proposer, [card.id])
    each_term = card.effect.on_each_term(market, Turn(game.term_number, card))
    drift = worth(chips, each_term.market.prices) - worth(chips, market.prices) if each_term else 0
    return (
        worth(chips, market.prices)
        - worth(chips, game.prices)
        + (drift + card.effect.draws_each_term * sum(game.prices) / len(chips) / 2) * terms_left
        + card.effect.end_points(chips)
        + (step.cash if player == proposer else 0)
    )
