"""Looking ahead at an enactment, so that staff ask only the questions that can change something."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, islice, product

from msgspec.structs import replace

from staff.core.colours import added
from staff.election.cards.base import Card, Effect, Law, Market, Turn
from staff.election.cards.clauses import Instant, Standing, clauses_of
from staff.election.cards.payouts import Draw, Handout, counts_what_moves, goes_by_rank, may_take_back
from staff.election.cards.prices import PriceCard
from staff.election.cards.recipients import Who
from staff.election.cards.targets import EXTREMES
from staff.election.rules.enactment import decided_swaps, play_card, standing_laws, turn_in, turns
from staff.election.rules.entries import Choice
from staff.election.rules.lots import drawing_plays, every_draw
from staff.election.rules.state import Game
from staff.election.rules.term import Step, Term

# Past this many endings the question is simply asked.
_MOST_ENDINGS = 50
# Past this many random colours too.
_MOST_DRAWS = 2
# Three choices of colour.
_MOST_SHOWN = 216
# Two standing laws may agree at today's prices and differ at others.
_NUDGE = (101, 211, 307, 401, 503, 601)
_ANY_TERM = Term(0, ())
_ANY_CHIPS = Draw(Who("everyone"), 1)


def order_matters(game: Game, term: Term, player: int) -> bool:
    """Whether reversing this winner's cards can change the outcome, whatever is drawn and the later winners do."""
    cards, plays = list(map(game.card, term.pledges[player])), drawing_plays(game, term)
    if takes_what_is_given(*cards) or goes_by_the_other(*cards) or len(plays) > _MOST_DRAWS:
        return True
    decided = set(decided_swaps(term)) - {player}
    later = [each for each in term.acting_order[term.acting_order.index(player) + 1 :] if each not in term.swapped]
    variants = [decided | set(some) for size in range(len(later) + 1) for some in combinations(later, size)]
    for lots in every_draw(plays):
        drawn = replace(term, lots=lots) if lots else term
        market = standing_laws(game.market, drawn)[0]
        for swaps in variants:
            as_pledged, reversed_ = (
                list(map(_outcome, _endings(game, market, drawn, chosen, _MOST_ENDINGS)))
                for chosen in (swaps, swaps | {player})
            )
            if _MOST_ENDINGS in (len(as_pledged), len(reversed_)) or set(as_pledged) != set(reversed_):
                return True
    return False


def takes_what_is_given(one: Card, other: Card) -> bool:
    """A loss stops at none, so it matters whether it comes before a gain of the same chips."""
    pairs = product(clauses_of(one.effect), clauses_of(other.effect))
    return one != other and any(may_take_back(*pair) or may_take_back(*pair[::-1]) for pair in pairs)


def goes_by_the_other(one: Card, other: Card) -> bool:
    """Whether what either hands out depends on a score, a holding or a price that the other may change."""
    return one != other and (goes_by(one.effect, other) or goes_by(other.effect, one))


def goes_by(effect: Effect, card: Card) -> bool:
    handouts, other = [clause for clause in clauses_of(effect) if isinstance(clause, Handout)], card.effect
    # Any other law changes nothing at once, unless it ends one with its topic.
    is_idle = other.lasting and not (other.scores_at_end or other.limit_rank or card.spec.topic)
    if not handouts or is_idle:
        return False
    is_tested = isinstance(effect, Instant) and effect.condition is not None
    by_price = is_tested or any(target in EXTREMES for each in handouts for target in each.targets)
    moves_prices = not isinstance(other, Instant) or any(isinstance(each, PriceCard) for each in other.clauses)
    by_holding = any(counts_what_moves(*pair) for pair in product(handouts, clauses_of(other)))
    return by_holding or (by_price and moves_prices) or any(map(goes_by_rank, handouts))


def _endings(game: Game, market: Market, term: Term, swaps: set[int], most: int) -> list[Market]:
    return list(islice(_every_way(game, market, turns(game, term, swaps), term.choices), most))


def _every_way(game: Game, market: Market, to_come: Sequence[Turn], choices: Sequence[Choice]) -> Iterator[Market]:
    """The cards played in turn, once for each way of making the choices that are not yet made."""
    if not to_come:
        yield market
        return
    turn, *rest = to_come
    options: Sequence[str | None] = list(turn.card.effect.options(market, turn)) or [None]
    unused = list(choices)
    if (given := next((choice for choice in choices if choice[0] == turn.card.id), None)) and given[1] in options:
        options = [unused.pop(unused.index(given))[1]]
    for choice in options:
        # Any serial will do that no law of this term has.
        after = play_card(game, market, replace(turn, choice=choice), serial=-len(to_come))[0]
        yield from _every_way(game, after, rest, unused)


def _outcome(market: Market) -> Hashable:
    nudged = replace(market, prices=added(market.prices, _NUDGE))
    next_term = standing_laws(nudged, _ANY_TERM)[0].prices
    # The order of the laws that draw, wait or look at the room may matter on another day.
    unforeseen = [law.card.id for law in market.laws if isinstance(law.card.effect, Standing)]
    in_order = tuple(unforeseen) if any(_is_unforeseen(law.card.effect) for law in market.laws) else ()
    return market.prices, tuple(sorted(law.card.id for law in market.laws)), next_term, in_order


def _is_unforeseen(effect: Effect) -> bool:
    if not isinstance(effect, Standing):
        return False
    step = effect.step
    looks = (goes_by_rank(one) or counts_what_moves(one, _ANY_CHIPS) for one in step.clauses)
    return bool(effect.delay or step.is_random or step.condition or any(looks))


def both_orders(game: Game, term: Term, player: int) -> list[list[Market]]:
    """The ways that the term can end with this winner's cards as pledged, and reversed."""
    decided, plays = set(decided_swaps(term)) - {player}, drawing_plays(game, term)
    draws = [replace(term, lots=lots) for lots in every_draw(plays[:_MOST_DRAWS])]
    markets, most = [standing_laws(game.market, each)[0] for each in draws], _MOST_SHOWN if len(plays) < 2 else 36
    return [
        [ending for each in zip(markets, draws, strict=True) for ending in _endings(game, *each, swaps, most)]
        for swaps in (decided, decided | {player})
    ]


def unjudged_contradiction(game: Game, term: Term) -> tuple[Card, Card] | None:
    """A winning card and a law that contradict by topic alone, if staff have not yet had their say."""
    winning = [game.deck[card] for player in term.acting_order for card in term.pledges[player]]
    lasting = [card for card in winning if card.effect.lasting]
    pairs = [*((law.card, card) for card in lasting for law in game.laws), *combinations(lasting, 2)]
    for older, newer in pairs:
        # A copy of a law is no matter of judgement: the deck says that it replaces itself.
        judged = older.id == newer.id or frozenset((older.id, newer.id)) in game.judgements
        if not judged and game.contradict(older, newer):
            return newer, older
    return None


def threatened_laws(game: Game, card: Card) -> list[Law]:
    """The laws in force that this card would abolish."""
    return [law for law in game.laws if card.effect.lasting and game.contradict(card, law.card)]


def rival_pledges(game: Game, term: Term, card: Card) -> list[Card]:
    """Other cards pledged in this term that cannot be law together with this one."""
    others = {other: game.deck[other] for cards in term.pledges.values() for other in cards if other != card.id}
    lasting = [other for other in others.values() if other.effect.lasting and card.effect.lasting]
    return [other for other in lasting if game.contradict(card, other)]


def pledges_alone(game: Game, player: int, cards: Sequence[str]) -> tuple[Market, list[Step]]:
    """What a candidate's cards would do to today's market, in the order pledged, choosing nothing."""
    market, steps = game.market, list[Step]()
    term = game.open_term or Term(game.term_number, ())
    for card in cards:
        market, step = play_card(game, market, turn_in(game, term, game.deck[card], player), serial=len(steps))
        steps.append(step)
    return market, steps
