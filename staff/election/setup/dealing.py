"""What the tool deals and draws. Each follows from the seed and whom it is for, so after an undo it comes out alike."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial

from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, Colour, PerColour, tallied
from staff.election.decks import HAND_SIZE
from staff.election.rules.campaign import CARDS_PLEDGED, unpledged
from staff.election.rules.enactment import steps_with_draws
from staff.election.rules.entries import Deal, Draws, Setup, Share
from staff.election.rules.hands import hand_of, undealt
from staff.election.rules.payouts import draws_due
from staff.election.rules.referee import start
from staff.election.rules.state import Game

# More than any built-in deck. A file may ask for fifty million cards.
_MOST_SHUFFLED = 20_000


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


def deal_due(game: Game) -> list[Deal]:
    """Cards for those who have none, where the tool deals."""
    if game.finished or game.in_lobby or not (game.paperless or game.dealt):
        return []
    if new := [each.number for each in game.remaining if each.number not in game.dealt]:
        return [deal(game, new)]
    # Only a stand-in can run out.
    waiting = unpledged(term, term.candidates) if (term := game.open_term) else ()
    short = [player for player in waiting if len(hand_of(game, player)) < CARDS_PLEDGED]
    return [deal(game, short, CARDS_PLEDGED)] if short else []


def draws(enacted: Game) -> Draws:
    """For the latest term, in the order of its cards. Whoever has left draws nothing."""
    rng, drawn = cache(partial(chance, enacted, "draw", enacted.term_number)), list[tuple[int, PerColour]]()

    def draw(player: int, count: int) -> PerColour:
        if not enacted.players[player].remains:
            return NO_CHIPS
        drawn.append((player, _from_the_endless_bank(rng(player), count)))
        return drawn[-1][1]

    if enacted.before_draws:
        # Who draws for one card may depend on what was drawn for another.
        steps_with_draws(enacted, draw)
    else:
        for player, count in draws_due(enacted, enacted.terms[-1]):
            draw(player, count)
    return Draws(enacted.term_number, tuple(drawn))
