"""The colours that `random` stands for. They follow from the seed and the play, and the enactment records them."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from staff.core.colours import Colour
from staff.election.cards.base import Market
from staff.election.rules.entries import Lot
from staff.election.rules.state import Game
from staff.election.rules.term import Term

# A card's id and its proposer.
Play = tuple[str, int]


def drawing_laws(market: Market, term: Term) -> list[Play]:
    acting = (law for law in market.laws if law.card.effect.draws_colour and law.acts_in(term.number))
    return [(law.card.id, law.proposer) for law in acting]


def drawing_plays(game: Game, term: Term) -> list[Play]:
    """No order, choice or test of a price changes which these are."""
    pledged = ((game.deck[card], winner) for winner in term.acting_order for card in term.pledges.get(winner, ()))
    instant = [(card.id, winner) for card, winner in pledged if card.effect.draws_colour and not card.effect.lasting]
    return [*drawing_laws(game.market, term), *instant]


def drawn_lots(game: Game, term: Term, recorded: Sequence[Lot] = ()) -> tuple[Lot, ...]:
    """A recorded colour stays with its play, or else with its card if that has changed hands."""
    plays, spare = drawing_plays(game, term), list(recorded)
    colours = [take(spare, *play) for play in plays]
    lots, times = [], Counter[Play]()
    for (card, proposer), colour in zip(plays, colours, strict=True):
        times[card, proposer] += 1
        if colour is None:
            colour = take(spare, card, next((other for each, other, _ in spare if each == card), proposer))
        if colour is None:
            occasion = f"{game.setup.seed} colour {term.number} {card} {proposer} {times[card, proposer]}"
            colour = random.Random(occasion).choice(list(Colour))
        lots.append((card, proposer, colour))
    return tuple(lots)


def every_draw(plays: Sequence[Play]) -> Iterator[tuple[Lot, ...]]:
    for colours in product(Colour, repeat=len(plays)):
        yield tuple((*play, colour) for play, colour in zip(plays, colours, strict=True))


def take(lots: list[Lot], card: str, proposer: int) -> Colour | None:
    """Takes the play's next colour out of the list."""
    place = next((place for place, lot in enumerate(lots) if lot[:2] == (card, proposer)), None)
    return None if place is None else lots.pop(place)[2]
