"""The ways in which a term can end, found by running the rules on a copy of it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice, product

from msgspec.structs import replace

from staff.election.cards.base import Market, Payout
from staff.election.phones.contests import contest_in
from staff.election.rules.enactment import OpenChoice, Playthrough, decided_swaps, standing_laws, with_early_choices
from staff.election.rules.entries import Choice
from staff.election.rules.payouts import handouts
from staff.election.rules.state import Game
from staff.election.rules.term import Term

# Both orders of a colour and a repeal among 33 laws. Past this a room would wait, so there is no figure.
_MOST_WAYS = 400
# Its winner and its loser are nobody in the room.
_LATER_TERM = Term(0, (-1, -2), named_winners=(-1,))


class Ending:
    """As much of a game's future as a score depends on: the market then, and what is handed out on the way."""

    def __init__(self, market: Market, payouts: Sequence[Payout] = ()) -> None:
        self.market, self.prices, self.payouts = market, market.prices, tuple(payouts)
        scoring = [law for law in market.laws if law.card.effect.scores_at_end]
        # Those that look at one player alone, and those that compare them with the rest.
        self.laws = [law for law in scoring if not contest_in(law.card.effect)]
        self.contests = [law.card.effect for law in scoring if contest_in(law.card.effect)]
        effects = (law.card.effect for law in market.laws)
        self.standing = tuple(effect for effect in effects if effect.acts_each_term or effect.limit_rank)
        self.key = (self.prices, tuple(sorted(law.card.id for law in scoring)), self.standing, self.payouts)

    def a_term_later(self) -> "Ending":
        """For someone who neither stands then nor backs a winner, if no card changes anything."""
        market, steps = standing_laws(self.market, _LATER_TERM)
        return Ending(market, [each for each in handouts(steps) if each.crowd != "backers" and not each.draws])


def ways(game: Game, term: Term, stop: Callable[[OpenChoice], bool] | None = None) -> list[Playthrough] | None:
    """In each order and with each choice that is still open, to the end or to a `stop`. None if they are too many."""
    undecided = [each for each in term.winners if each not in term.swapped and len(set(term.pledges[each])) > 1]
    orders = ({*decided_swaps(term), *filter(None, swaps)} for swaps in product(*((0, each) for each in undecided)))
    found = (way for swaps in orders for way in _from(game, term, swaps, term.choices, stop))
    first = list(islice(found, _MOST_WAYS + 1))
    return first if len(first) <= _MOST_WAYS else None


def _from(
    game: Game, term: Term, swaps: Collection[int], choices: Sequence[Choice], stop: Callable[[OpenChoice], bool] | None
) -> Iterator[Playthrough]:
    so_far, early = with_early_choices(game, term, swaps, choices)
    if (waiting := so_far.waiting) is None or (stop and stop(waiting)):
        yield so_far
        return
    term = replace(term, early_choices=tuple(early))
    later = [choice for choice in so_far.unused if choice != (waiting.card.id, waiting.rejected)]
    for option in waiting.options:
        yield from _from(game, term, swaps, [*so_far.choices, (waiting.card.id, option), *later], stop)


def endings(game: Game, term: Term, after_steps: int = 0) -> list[Ending] | None:
    """Those that a score can tell apart. What the first `after_steps` steps hand out is left out."""
    if (found := ways(game, term)) is None:
        return None
    every = (Ending(way.market, handouts(way.steps[after_steps:])) for way in found)
    return list({ending.key: ending for ending in every}.values())
