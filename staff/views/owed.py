"""Every question that a term's winners have still to answer, so that the MC can put them all at once."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice, product

from msgspec import Struct
from msgspec.structs import replace

from staff.election.campaign import unpledged
from staff.election.cards.base import Card
from staff.election.colours import Colour
from staff.election.enactment import OpenChoice, decided_swaps, play
from staff.election.foresight import order_matters
from staff.election.state import Game, Term
from staff.locale import say
from staff.text import Phrase, Text
from staff.views.working import order_outcomes

_MOST_EXAMPLES = 42


class OwedOrder(Struct, frozen=True):
    player: int
    cards: Sequence[Card]
    # How the term ends with each card first, given what is `supposed`. Empty if no example tells them apart.
    outcomes: Sequence[Sequence[Text]] = ()
    supposed: Sequence[Text] = ()


class OwedChoice(Struct, frozen=True):
    player: int
    card: Card
    # Empty while they depend on an earlier answer.
    options: Mapping[str, Phrase]


Owed = OwedOrder | OwedChoice


def owed(game: Game) -> list[Owed]:
    """In the order in which the answers act."""
    term = game.open_term
    if term is None or not term.winners or unpledged(term, term.winners):
        return []
    undecided = [p for p in term.acting_order if p not in term.swapped and order_matters(game, term, p)]
    choices = _choices(game, term, undecided)
    questions: list[Owed] = []
    for player in term.acting_order:
        questions += [_order(game, term, player, undecided, choices)] if player in undecided else []
        questions += [choice for choice in choices if choice.player == player]
    return questions


def _open_choices(game: Game, term: Term, swaps: set[int]) -> Iterator[OpenChoice]:
    """The enactment stops at each open choice, so each is given its first option in order to reach the next."""
    playthrough = play(game, term, swaps, term.choices)
    while waiting := playthrough.waiting:
        yield waiting
        later = [choice for choice in playthrough.unused if choice != (waiting.card.id, waiting.rejected)]
        first = (waiting.card.id, next(iter(waiting.options)))
        playthrough = play(game, term, swaps, [*playthrough.choices, first, *later])


def _choices(game: Game, term: Term, undecided: Sequence[int]) -> list[OwedChoice]:
    orders = [{*decided_swaps(term), *filter(None, swaps)} for swaps in product(*((0, p) for p in undecided))]
    # By player, card and copy: the question as each possible order would put it.
    versions: dict[tuple[int, str, int], list[OwedChoice]] = {}
    for swaps in orders:
        copies, after_a_repeal = Counter[tuple[int, str]](), False
        for each in _open_choices(game, term, swaps):
            is_colour, whose = each.card.effect.chooses_colour, (each.player, each.card.id)
            copies[whose] += 1
            options = {} if after_a_repeal and not is_colour else each.options
            versions.setdefault((*whose, copies[whose]), []).append(OwedChoice(each.player, each.card, options))
            after_a_repeal |= not is_colour
    return [
        same[0]
        if same[0].card.effect.chooses_colour or same == same[:1] * len(orders)
        else replace(same[0], options={})
        for same in versions.values()
    ]


def _order(game: Game, term: Term, player: int, undecided: Sequence[int], choices: Sequence[OwedChoice]) -> OwedOrder:
    """Over all colours that may be picked, both orders look alike. One example in which they differ says more."""
    cards = [game.card(card) for card in term.pledges[player]]
    picks = [choice.card for choice in choices if choice.card.effect.chooses_colour]
    one_colour = ((colour,) * len(picks) for colour in Colour)
    examples = dict.fromkeys(islice(chain(one_colour, product(Colour, repeat=len(picks))), _MOST_EXAMPLES))
    for reversing in ([], *([other] for other in undecided if other != player)):
        for colours in examples:
            picked = [(card.id, colour.key) for card, colour in zip(picks, colours, strict=True)]
            swapped = {**term.swapped, **dict.fromkeys(reversing, True)}
            outcomes = order_outcomes(game, replace(term, choices=(*term.choices, *picked), swapped=swapped), player)
            if say(outcomes[0], "en") != say(outcomes[1], "en"):
                supposed = [Text("script.suppose_reversed", player=other) for other in game.people(reversing)]
                return OwedOrder(player, cards, outcomes, [*supposed, *_supposed_colours(picks, colours)])
    return OwedOrder(player, cards)


def _supposed_colours(cards: Sequence[Card], colours: Sequence[Colour]) -> list[Text]:
    if len(set(colours)) == 1:
        return [Text("script.suppose_colour" if len(cards) == 1 else "script.suppose_one_colour", colour=colours[0])]
    picks = [Text("script.colour_for", colour=c, card=card.id) for card, c in zip(cards, colours, strict=True)]
    return [Text("script.suppose_colours", picks=picks)] if picks else []
