"""The ways in which a term can end, found by running the rules on a copy of it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice, product

from msgspec.structs import replace

from staff.core.colours import Colour
from staff.election.cards.base import Law, Market, Payout
from staff.election.phones.contests import contest_in
from staff.election.rules.books import reckoned
from staff.election.rules.enactment import OpenChoice, Playthrough, decided_swaps, standing_laws, with_early_choices
from staff.election.rules.entries import Choice, Lot
from staff.election.rules.lots import drawing_laws, drawing_plays, every_draw
from staff.election.rules.payouts import handouts, reckons
from staff.election.rules.state import Game
from staff.election.rules.term import Term

# Both orders of a colour and a repeal among 33 laws. Past this a room would wait, so there is no figure.
_MOST_WAYS = 400
# A draw multiplies the ways by six, and a term with two draws and a choice should still have a figure.
_MOST_WITH_DRAWS = 900
# Its winner and its loser are nobody in the room, and no law is due in it.
_LATER_TERM = Term(0, (-1, -2), named_winners=(-1,))


class Ending:
    """As much of a game's future as a score depends on: the market then, and what is handed out on the way."""

    def __init__(self, market: Market, payouts: Sequence[Payout] = (), start: "Ending | None" = None) -> None:
        # Where the standing laws draw colours, what they alone did with the ones that lead here.
        self.start = start
        self.market, self.prices, self.payouts = market, market.prices, tuple(payouts)
        scoring = [law for law in market.laws if law.card.effect.scores_at_end]
        # Those that look at one player alone, and those that compare them with the rest.
        self.laws = [law for law in scoring if not contest_in(law.card.effect)]
        self.contests = [law.card.effect for law in scoring if contest_in(law.card.effect)]
        effects = (law.card.effect for law in market.laws)
        self.standing = tuple(effect for effect in effects if effect.acts_each_term or effect.limit_rank)
        due = tuple(law.card.id for law in market.laws if law.due)
        self.key = (self.prices, tuple(sorted(law.card.id for law in scoring)), self.standing, self.payouts, due, start)

    def a_term_later(self, game: Game) -> list["Ending"]:
        """For someone who neither stands then nor backs a winner, if no card changes anything. One for each draw."""
        return _after_laws(game, self.market, _LATER_TERM)

    def waiting(self, now: int, last: int) -> tuple[Law, ...]:
        """The laws that are to act once, after this term and by the last."""
        return tuple(law for law in self.market.laws if law.due and now < law.due <= last)

    def when_due(self, game: Game, laws: Sequence[Law]) -> list["Ending"]:
        """As `a_term_later`, if just these laws acted."""
        idle = (law for law in self.market.laws if not (law.due or law.card.effect.acts_each_term))
        term = replace(_LATER_TERM, number=max((law.due or 0 for law in laws), default=0))
        return _after_laws(game, replace(self.market, laws=(*idle, *laws)), term)


def _after_laws(game: Game, before: Market, term: Term) -> list[Ending]:
    game, plays, found = replace(game, market=before), drawing_laws(before, term), []
    # With more than two such laws, it is enough to try all drawing the same.
    alike = (tuple((*each, colour) for each in plays) for colour in Colour)
    for lots in every_draw(plays) if len(plays) <= 2 else alike:
        market, steps = standing_laws(before, replace(term, lots=lots))
        paid = handouts(reckoned(game, term, steps) if reckons(steps) else steps)
        found.append(Ending(market, [each for each in paid if each.crowd != "backers" and not each.draws]))
    return found


def ways(game: Game, term: Term, stop: Callable[[OpenChoice], bool] | None = None) -> list[Playthrough] | None:
    """In each order, and with each choice and draw that is still open, to the end or to a `stop`. None if too many."""
    undrawn = drawing_plays(game, term)
    if len(Colour) ** len(undrawn) > (most := _MOST_WITH_DRAWS if undrawn else _MOST_WAYS):
        return None
    draws = [replace(term, lots=lots) for lots in every_draw(undrawn)]
    undecided = [each for each in term.winners if each not in term.swapped and len(set(term.pledges[each])) > 1]
    orders = ({*decided_swaps(term), *filter(None, swaps)} for swaps in product(*((0, each) for each in undecided)))
    found = (way for swaps in orders for drawn in draws for way in _from(game, drawn, swaps, term.choices, stop))
    first = list(islice(found, most + 1))
    return first if len(first) <= most else None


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
    drawing = drawing_laws(game.market, term) if after_steps else []
    starts: dict[tuple[Lot, ...], Ending] = {}

    def start_of(way: Playthrough) -> Ending | None:
        laws = way.steps[:after_steps]
        lots = tuple((step.card.id, step.proposer, step.drawn) for step in laws if step.drawn is not None)
        if drawing and lots not in starts:
            starts[lots] = Ending(standing_laws(game.market, replace(term, lots=lots))[0], handouts(laws))
        return starts.get(lots)

    every = (Ending(way.market, handouts(way.steps[after_steps:]), start_of(way)) for way in found)
    return list({ending.key: ending for ending in every}.values())
