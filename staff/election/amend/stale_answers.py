"""Whether what the room told a card still holds in a corrected history. If not, the card is owed again."""

from collections import Counter

from staff.election.cards.base import Payout
from staff.election.cards.groups import Group
from staff.election.cards.measures import Tally
from staff.election.rules.entries import Abolish, Adjust, AdjustAll, Trade
from staff.election.rules.inquiries import Inquiry, play_of
from staff.election.rules.payouts import handouts
from staff.election.rules.state import Game
from staff.election.rules.term import Step


def is_stale(inquiry: Inquiry, was: Game, game: Game) -> bool:
    return _grounds(was, inquiry) != _grounds(game, inquiry)


def _grounds(game: Game, inquiry: Inquiry) -> list[object] | None:
    """All that could move the answer before the card acted. None if it did not act."""
    terms = game.terms[: inquiry.term]
    own = terms[-1].steps if len(terms) == inquiry.term else ()
    # The card may have had another place in its term.
    place = next((place for place in range(len(own)) if _is_its_step(own, place, inquiry)), None)
    if place is None:
        return None
    steps = [*(step for term in terms[:-1] for step in term.steps), *own[:place]]
    payouts = (each for each in handouts(steps) if _could_move(each, inquiry))
    paid = Counter((each.players, each.chips, each.draws, *each.amounts().items()) for each in payouts)
    rulings = [
        ruling
        for term, ruling in game.rulings
        if term <= inquiry.term and isinstance(ruling, Adjust | AdjustAll | Trade | Abolish)
    ]
    if not inquiry.needs_a_name:
        return [paid, rulings]
    laws = Counter(step.card.id for step in steps if step.made and step.card.effect.scores_at_end)
    laws.subtract(law.card.id for step in steps for law in step.abolished)
    results = [(term.winners, term.votes) for term in terms] if +laws else None
    return [paid, rulings, +laws, own[place].before, results]


def _is_its_step(steps: tuple[Step, ...], place: int, inquiry: Inquiry) -> bool:
    step = steps[place]
    is_its_card = (step.card.id, step.proposer) == (inquiry.card.id, inquiry.proposer)
    return is_its_card and bool(step.payouts) and play_of(steps, place) == inquiry.play


def _could_move(payout: Payout, inquiry: Inquiry) -> bool:
    subject = inquiry.subject
    if inquiry.needs_a_name:
        return True
    if subject is Tally.CASH:
        return bool(payout.cash)
    if isinstance(subject, Tally):
        return bool(payout.draws) or any(payout.chips)
    colours = subject.colours if isinstance(subject, Group) else subject
    return bool(payout.draws) or any(payout.chips[colour] for colour in colours)
