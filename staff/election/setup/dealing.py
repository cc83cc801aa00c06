"""What the tool deals and draws. Each follows from the seed and whom it is for, so after an undo it comes out alike."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice, zip_longest

from msgspec.structs import replace

from staff.core.colours import Colour, PerColour, tallied
from staff.election.decks import HAND_SIZE
from staff.election.rules import bank
from staff.election.rules.attendance import LARGEST_BADGE, MOST_PLAYERS
from staff.election.rules.campaign import CARDS_PLEDGED, unpledged
from staff.election.rules.entries import Deal, Draws, Setup, Share
from staff.election.rules.hands import hand_of, undealt
from staff.election.rules.referee import start
from staff.election.rules.spares import spare_for
from staff.election.rules.state import Game

# More than any built-in deck. A file may ask for fifty million cards.
_MOST_SHUFFLED = 20_000
PLAYERS_TO_A_SPARE = 8


def chance(game: Game, *occasion: object) -> random.Random:
    return random.Random(" ".join(map(str, (game.setup.seed, *occasion))))


def _from_the_endless_bank(rng: random.Random, count: int) -> PerColour:
    return tallied(rng.choices(list(Colour), k=count))


def shuffled(rng: random.Random, copies: Counter[str], needed: int) -> list[str]:
    """The whole pile, or only the `needed` top cards of one that is too large to lay out."""
    if copies.total() > max(_MOST_SHUFFLED, needed):
        return rng.sample(list(copies), needed, counts=list(copies.values()))
    cards = list(copies.elements())
    rng.shuffle(cards)
    return cards


def _hand_size(game: Game) -> int:
    if game.dealt:
        return min(map(len, game.dealt.values()))
    return min(HAND_SIZE, sum(spec.copies for spec in game.setup.deck) // len(game.remaining))


def deal(game: Game, players: Sequence[int], size: int | None = None) -> Deal:
    """Undealt cards while they last, then fresh copies. A player's first deal in a paperless game has their chips."""
    size, rng, deck = size or _hand_size(game), chance(game, "cards", game.term_number, *players), game.setup.deck
    cards = shuffled(rng, undealt(game), size * len(players))
    short = max(0, size * len(players) - len(cards))
    cards += rng.choices([spec.id for spec in deck], [spec.copies for spec in deck], k=short)
    place = {spec.id: index for index, spec in enumerate(deck)}
    shares = []
    for seat, player in enumerate(players):
        hand = sorted(cards[seat * size : (seat + 1) * size], key=place.__getitem__)
        gets_chips = game.paperless and player not in game.dealt
        chips = _from_the_endless_bank(chance(game, "chips", player), game.house.starting_chips) if gets_chips else None
        shares.append(Share(player, tuple(hand), chips))
    return Deal(tuple(shares))


def with_hands(setup: Setup) -> Setup:
    game = start(setup)
    return replace(setup, hands=deal(game, list(game.players)).shares)


def with_spares(setup: Setup) -> Setup:
    """Hands for those who may walk in, and chips too if they are dealt and while the bank has them."""
    game, size = start(setup), setup.house.starting_chips
    count = min(math.ceil(len(game.players) / PLAYERS_TO_A_SPARE), MOST_PLAYERS - len(game.players))
    free = chain(range(game.next_number, LARGEST_BADGE + 1), range(1, game.next_number))
    numbers = list(islice((number for number in free if number not in game.players), count))
    stock = bank.stock(game)
    filled = min(count, sum(stock) // size) if setup.chip_mode == "dealt" else 0
    envelopes = bank.deal(stock, filled, size, chance(game, "spares")) if filled else []
    spares = zip_longest(deal(game, numbers).shares, envelopes)
    return replace(setup, spares=tuple(replace(share, envelope=chips) for share, chips in spares))


def _deal_to_newcomers(game: Game, players: Sequence[int]) -> Deal:
    """A spare sheet's cards are those printed on it. Its chips come with the joining."""
    printed = [Share(number, spare.cards) for number in players if (spare := spare_for(game, number))]
    others = [number for number in players if not spare_for(game, number)]
    return Deal((*printed, *(deal(game, others).shares if others else ())))


def deal_due(game: Game) -> list[Deal]:
    """Cards for those who have none, where the tool deals."""
    if game.finished or game.in_lobby or not (game.paperless or game.dealt):
        return []
    if new := [each.number for each in game.remaining if each.number not in game.dealt]:
        return [_deal_to_newcomers(game, new)]
    # Only a stand-in can run out.
    waiting = unpledged(term, term.candidates) if (term := game.open_term) else ()
    short = [player for player in waiting if len(hand_of(game, player)) < CARDS_PLEDGED]
    return [deal(game, short, CARDS_PLEDGED)] if short else []


def draws(game: Game, due: Sequence[tuple[int, int]]) -> Draws:
    """`due` is each a player and a number of chips."""
    rngs = {player: chance(game, "draw", game.term_number, player) for player, _ in due}
    return Draws(game.term_number, tuple((player, _from_the_endless_bank(rngs[player], n)) for player, n in due))
