"""Every question that a term's winners have still to answer, so that the MC can put them all at once."""

from collections.abc import Sequence
from itertools import chain, islice, product

from msgspec import Struct
from msgspec.structs import replace

from staff.core.colours import Colour
from staff.core.text import Text
from staff.election.cards.base import Card
from staff.election.rules.campaign import unpledged
from staff.election.rules.enactment import OpenChoice
from staff.election.rules.state import Game
from staff.election.rules.term import Term
from staff.election.rules.wants import WantOption, WantOrder, winners_wants
from staff.election.views.enactment_steps import OrderOutcomes, order_outcomes
from staff.locale import say

_MOST_EXAMPLES = 42


class OpenOrder(Struct, frozen=True):
    player: int
    cards: Sequence[Card]
    # How the term ends with each card first, given what is `supposed`. Empty if no example tells them apart.
    outcomes: Sequence[Sequence[Text]] = ()
    supposed: Sequence[Text] = ()


WinnersQuestion = OpenOrder | OpenChoice


def winners_questions(game: Game) -> list[WinnersQuestion]:
    """In the order in which the answers act."""
    term = game.open_term
    if term is None or not term.winners or unpledged(term, term.winners):
        return []
    wanted = list(winners_wants(game, term))
    undecided = [want.player for want in wanted if isinstance(want, WantOrder)]
    choices = [want.choice for want in wanted if isinstance(want, WantOption)]
    return [
        _order(game, term, want.player, undecided, choices) if isinstance(want, WantOrder) else want.choice
        for want in wanted
    ]


def _order(game: Game, term: Term, player: int, undecided: Sequence[int], choices: Sequence[OpenChoice]) -> OpenOrder:
    """Over all colours that may be picked, both orders look alike. One example in which they differ says more."""
    cards = [game.card(card) for card in term.pledges[player]]
    picks = [choice.card for choice in choices if choice.card.effect.chooses_colour]
    one_colour = ((colour,) * len(picks) for colour in Colour)
    examples = dict.fromkeys(islice(chain(one_colour, product(Colour, repeat=len(picks))), _MOST_EXAMPLES))

    def outcomes_with(reversing: Sequence[int], colours: Sequence[Colour]) -> OrderOutcomes:
        picked = [(card.id, colour.key) for card, colour in zip(picks, colours, strict=True)]
        swapped = {**term.swapped, **dict.fromkeys(reversing, True)}
        return order_outcomes(game, replace(term, choices=(*term.choices, *picked), swapped=swapped), player)

    for reversing in ([], *([other] for other in undecided if other != player)):
        for colours in examples:
            outcomes, tell_only_why = outcomes_with(reversing, colours)
            if tell_only_why:
                return OpenOrder(player, cards, outcomes)
            if say(outcomes[0], "en") != say(outcomes[1], "en"):
                supposed = [Text("script.suppose_reversed", player=other) for other in game.people(reversing)]
                others = (outcomes_with(reversing, other).lines for other in examples)
                if picks and (len(picks) > 1 or any(say(each, "en") != say(outcomes, "en") for each in others)):
                    supposed += _supposed_colours(picks, colours)
                return OpenOrder(player, cards, outcomes, supposed)
    return OpenOrder(player, cards)


def _supposed_colours(cards: Sequence[Card], colours: Sequence[Colour]) -> list[Text]:
    if len(set(colours)) == 1:
        return [Text("script.suppose_colour" if len(cards) == 1 else "script.suppose_one_colour", colour=colours[0])]
    picks = [Text("script.colour_for", colour=c, card=card.id) for card, c in zip(cards, colours, strict=True)]
    return [Text("script.suppose_colours", picks=picks)] if picks else []
