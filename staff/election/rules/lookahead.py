"""Looking ahead at an enactment, so that staff ask only the questions that can change something."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, islice, product

from msgspec.structs import replace

from staff.core.colours import added
from staff.election.cards.base import Card, Law, Market
from staff.election.cards.clauses import Instant
from staff.election.cards.payouts import may_take_back
from staff.election.rules.enactment import decided_swaps, play_card, running_order, standing_laws, turn_in
from staff.election.rules.entries import Choice
from staff.election.rules.state import Game
from staff.election.rules.term import Step, Term

# Past this many endings the question is simply asked.
_MOST_ENDINGS = 50
# Three choices of colour.
_MOST_SHOWN = 216
# Two standing laws may agree at today's prices and differ at others.
_NUDGE = (101, 211, 307, 401, 503, 601)
_ANY_TERM = Term(0, ())


def order_matters(game: Game, term: Term, player: int) -> bool:
    """Whether reversing this winner's cards can change the outcome, whatever the later winners then do."""
    if takes_what_is_given(*map(game.card, term.pledges[player])):
        return True
    decided = set(decided_swaps(term)) - {player}
    later = [each for each in term.acting_order[term.acting_order.index(player) + 1 :] if each not in term.swapped]
    variants = [decided | set(some) for size in range(len(later) + 1) for some in combinations(later, size)]
    market = standing_laws(game.market, term)[0]
    for swaps in variants:
        as_pledged, reversed_ = (
            list(map(_outcome, _endings(game, market, term, chosen, _MOST_ENDINGS)))
            for chosen in (swaps, swaps | {player})
        )
        if _MOST_ENDINGS in (len(as_pledged), len(reversed_)) or set(as_pledged) != set(reversed_):
            return True
    return False


def takes_what_is_given(one: Card, other: Card) -> bool:
    """A loss stops at none, so it matters whether it comes before a gain of the same chips."""
    pairs = product(*(each.effect.clauses if isinstance(each.effect, Instant) else () for each in (one, other)))
    return one != other and any(may_take_back(*pair) or may_take_back(*pair[::-1]) for pair in pairs)


def _endings(game: Game, market: Market, term: Term, swaps: set[int], most: int) -> list[Market]:
    cards = list(running_order(game, term, swaps))
    return [ending for ending, _ in islice(every_way(game, market, term, cards, term.choices), most)]


def every_way(
    game: Game, market: Market, term: Term, cards: Sequence[tuple[int, Card]], choices: Sequence[Choice] = ()
) -> Iterator[tuple[Market, tuple[Step, ...]]]:
    """The players' cards played in turn, once for each way of making the choices that are not yet made."""
    if not cards:
        yield market, ()
        return
    (player, card), *rest = cards
    turn = turn_in(game, term, card, player)
    options: Sequence[str | None] = list(card.effect.options(market, turn)) or [None]
    unused = list(choices)
    if (given := next((choice for choice in choices if choice[0] == card.id), None)) and given[1] in options:
        options = [unused.pop(unused.index(given))[1]]
    for choice in options:
        # Any serial will do that no law of this term has.
        after, step = play_card(game, market, replace(turn, choice=choice), serial=-len(cards))
        for ending, later in every_way(game, after, term, rest, unused):
            yield ending, (step, *later)


def _outcome(market: Market) -> Hashable:
    nudged = replace(market, prices=added(market.prices, _NUDGE))
    next_term = standing_laws(nudged, _ANY_TERM)[0].prices
    return market.prices, tuple(sorted(law.card.id for law in market.laws)), next_term


def both_orders(game: Game, term: Term, player: int) -> list[list[Market]]:
    """The ways that the term can end with this winner's cards as pledged, and reversed."""
    decided, market = set(decided_swaps(term)) - {player}, standing_laws(game.market, term)[0]
    return [_endings(game, market, term, swaps, _MOST_SHOWN) for swaps in (decided, decided | {player})]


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
