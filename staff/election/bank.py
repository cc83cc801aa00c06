"""The bank of chips: how many to bring, dealing from it, and warning before it runs out."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from staff.election.cards.base import CardSpec
from staff.election.cards.notation import parse_effect
from staff.election.colours import NO_CHIPS, Colour, PerColour, added, tallied
from staff.election.entries import HouseRules
from staff.election.procedure import SEATS
from staff.election.state import Game

USUAL_BANK = 100
# Planning figures. Voters like free chips, so these laws pass more often than their share of the deck.
_POPULARITY = 1.5
_BACKING_SHARE = 0.6
_TERMS_OF_WARNING = 2


def chips_needed(players: int, terms: int, deck: Sequence[CardSpec], house: HouseRules) -> int:
    """Chips to bring in each colour: the envelopes, plus the draws that this deck is likely to cause."""
    enacted_each_term = 2 * SEATS * _POPULARITY / sum(card.copies for card in deck)
    rates: Counter[tuple[str, int]] = Counter()
    for card in deck:
        rates[card.topic, parse_effect(card.effect).draws_each_term] += card.copies
    draws = 0.0
    for (topic, each), copies in rates.items():
        # Laws with a topic replace each other, so at most one is in force.
        most_in_force = 1 if topic else copies
        draws += each * sum(min(most_in_force, copies * enacted_each_term * earlier) for earlier in range(terms))
    total = players * house.starting_chips + draws * (players - house.term_size) * _BACKING_SHARE
    return max(USUAL_BANK, 10 * math.ceil(total / len(Colour) / 10))


def deal(stock: PerColour, envelopes: int, size: int, rng: random.Random) -> list[PerColour]:
    """Fill envelopes blind from a finite stock."""
    chips = rng.sample(list(Colour), envelopes * size, counts=stock)
    return [tallied(chips[index * size : (index + 1) * size]) for index in range(envelopes)]


def stock(game: Game) -> PerColour:
    """The chips of each colour that are not known to be with a player."""
    held = _total(player.holding.chips for player in game.players.values() if player.holding.chips)
    return tuple(max(0, game.setup.bank - count) for count in held)


def _total(holdings: Iterable[PerColour]) -> PerColour:
    total = NO_CHIPS
    for chips in holdings:
        total = added(total, chips)
    return total


def chips_left(game: Game) -> int:
    """All chips, less the envelopes, draws and rulings, plus the levies. No-shows' envelopes are tipped back."""
    players = [player for player in game.players.values() if player.presence != "no_show"]
    out = sum(game.house.starting_chips + sum(player.holding.changes) for player in players)
    for transfer in game.transfers:
        if transfer.kind != "trading":
            people = len(transfer.among) if transfer.people is None else transfer.people
            unrecorded = max(0, people * transfer.each - sum(transfer.recorded.values()))
            out += unrecorded if transfer.kind == "draw" else -unrecorded
    return game.setup.bank * len(Colour) - out


class Shortage(Struct, frozen=True):
    left: int
    needed: int
    terms: int
    levy: int


def shortage(game: Game) -> Shortage | None:
    """Whether the next terms' draws could empty the bank, if every voter backed a winner."""
    each = sum(law.card.effect.draws_each_term for law in game.laws)
    lineups = game.schedule[game.term_number - bool(game.open_term) :][:_TERMS_OF_WARNING] if each else ()
    all_vote = game.procedure.candidates_vote
    needed = sum(each * max(0, len(game.present) - (0 if all_vote else len(lineup))) for lineup in lineups)
    if not needed or (left := chips_left(game)) >= needed:
        return None
    return Shortage(max(0, left), needed, len(lineups), math.ceil((needed - left) / len(game.present)))
