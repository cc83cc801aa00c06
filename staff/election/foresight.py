"""Looking ahead at an enactment, so that staff ask only the questions that can change something."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, islice

from msgspec.structs import replace

from staff.election.cards.base import Card, Law, Market
from staff.election.colours import added
from staff.election.enactment import Playthrough, decided_swaps, play, play_card, standing_laws, turn_in
from staff.election.entries import Choice
from staff.election.state import Game, Step, Term

# Past this many endings the question is simply asked.
_MOST_ENDINGS = 200
# Two standing laws may agree at today's prices and differ at others.
_NUDGE = (101, 211, 307, 401, 503, 601)


def order_matters(game: Game, term: Term, player: int) -> bool:
    """Whether reversing this winner's cards can change the outcome, whatever the other winner then does."""
    decided = set(decided_swaps(term)) - {player}
    last = term.acting_order[-1]
    variants = [decided] if player == last or last in term.swapped else [decided, decided | {last}]
    for swaps in variants:
        as_pledged, reversed_ = (
            list(islice(_endings(game, term, chosen, term.choices), _MOST_ENDINGS))
            for chosen in (swaps, swaps | {player})
        )
        if _MOST_ENDINGS in (len(as_pledged), len(reversed_)) or set(as_pledged) != set(reversed_):
            return True
    return False


def _endings(game: Game, term: Term, swaps: set[int], choices: Sequence[Choice]) -> Iterator[Hashable]:
    playthrough = play(game, term, swaps, choices)
    if waiting := playthrough.waiting:
        for value in waiting.options:
            yield from _endings(game, term, swaps, (*playthrough.choices, (waiting.card.id, value)))
    else:
        yield _outcome(playthrough)


def _outcome(playthrough: Playthrough) -> Hashable:
    market = playthrough.market
    nudged = replace(market, prices=added(market.prices, _NUDGE))
    next_term = standing_laws(nudged, Term(0, ()))[0].prices
    return market.prices, frozenset(Counter(law.card.id for law in market.laws).items()), next_term


def both_orders(game: Game, term: Term, player: int) -> tuple[Playthrough, Playthrough]:
    """The term with this winner's cards as pledged, and reversed."""
    decided = set(decided_swaps(term)) - {player}
    return play(game, term, decided, term.choices), play(game, term, decided | {player}, term.choices)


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
        market, step = play_card(game, market, turn_in(term, game.deck[card], player), serial=len(steps))
        steps.append(step)
    return market, steps
