"""An enactment's working: each card in order, each price before and after, each law made or abolished."""

from collections.abc import Iterable, Iterator, Sequence

from staff.election.colours import Colour, PerColour
from staff.election.enactment import OpenChoice, Playthrough, backers
from staff.election.foresight import both_orders, rival_pledges, threatened_laws
from staff.election.state import Game, Step, Term
from staff.text import Text


def price_moves(before: PerColour, after: PerColour) -> list[Text]:
    return [
        Text("working.price", colour=colour, before=before[colour], after=after[colour])
        for colour in Colour
        if before[colour] != after[colour]
    ]


def consequences(game: Game, step: Step) -> list[object]:
    told: list[object] = [*price_moves(step.before, step.after)]
    if step.annulled:
        told.append(Text("working.annulled", card=step.annulled.card, term=step.annulled.term))
    if step.made:
        told.append(Text("working.law_made"))
    told += [Text("working.abolished", law=law) for law in step.abolished]
    if step.cash and step.player is not None:
        told.append(Text("working.cash", player=game.player(step.player), amount=step.cash))
    if step.draws:
        told.append(Text("working.draws", each=step.draws))
    if step.card.effect.manual:
        told.append(Text("working.manual"))
    return told or [step.card.effect.without_options or Text("working.no_change")]


def working_lines(game: Game, term: Term, steps: Sequence[Step]) -> Iterator[Text]:
    for number, step in enumerate(steps, start=1):
        source = Text("working.standing_law")
        if step.player is not None:
            place = "working.first" if step.player == term.winners[0] else "working.second"
            source = Text(place, player=game.player(step.player))
        yield Text("working.step", number=number, source=source, card=step.card)
        yield Text("working.detail", what=consequences(game, step))


def order_outcomes(game: Game, term: Term, player: int) -> list[list[Text]]:
    """How the term ends with this winner's cards as pledged, and reversed: just what differs."""
    pledged, reversed_ = both_orders(game, term, player)
    return [_outcome(pledged, reversed_), _outcome(reversed_, pledged)]


def _outcome(own: Playthrough, other: Playthrough) -> list[Text]:
    prices, other_prices = own.market.prices, other.market.prices
    told = [Text("working.ends_at", colour=c, price=prices[c]) for c in Colour if prices[c] != other_prices[c]]
    laws, other_laws = ([law.card.id for law in each.market.laws] for each in (own, other))
    if own.waiting:
        told.append(Text("working.then_chooses", card=own.waiting.card.id, values=list(own.waiting.options)))
    elif sorted(laws) != sorted(other_laws) or not told:
        told.append(Text("working.laws_after", laws=laws or Text("entry.nothing")))
    return told


def option_lines(game: Game, waiting: OpenChoice) -> Iterator[Text]:
    yield Text("working.chooses", player=game.player(waiting.player), card=waiting.card)
    yield from (Text("receipt.indented", what=option) for option in waiting.options.values())


def draw_notice(game: Game, term: Term, steps: Sequence[Step]) -> list[Text]:
    """Who draws chips in this term, and how many."""
    each, people, winners = sum(step.draws for step in steps), backers(term), game.people(term.winners)
    if not each or people == 0:
        return []
    if people is None:
        return [Text("working.draw_uncounted", winners=winners, each=each)]
    return [Text("working.draw", people=people, winners=winners, each=each, total=people * each)]


def contradictions(game: Game, term: Term, players: Iterable[int]) -> Iterator[Text]:
    """What the MC should announce before the vote about these candidates' pledges, each thing once."""
    cards = list(dict.fromkeys(card for player in players for card in term.pledges.get(player, ())))
    for place, card in enumerate(map(game.card, cards)):
        for law in threatened_laws(game, card):
            yield Text("working.would_renew" if law.card == card else "working.would_abolish", card=card.id, law=law)
        for rival in rival_pledges(game, term, card):
            if rival.id not in cards[:place]:
                yield Text("working.rival", card=card.id, other=rival)
