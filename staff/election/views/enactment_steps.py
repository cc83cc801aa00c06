"""An enactment's working: each card in order, each price before and after, each law made or abolished."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from msgspec.structs import asdict, replace

from staff.core.colours import Colour, PerColour
from staff.core.text import Text
from staff.election.cards.base import Card, Market, Payout
from staff.election.cards.clauses import clauses_of
from staff.election.cards.prices import PriceCard
from staff.election.rules.enactment import OpenChoice
from staff.election.rules.lookahead import (
    both_orders,
    goes_by,
    goes_by_the_other,
    rival_pledges,
    takes_what_is_given,
    threatened_laws,
)
from staff.election.rules.lots import drawing_plays
from staff.election.rules.payouts import backers, backers_draw
from staff.election.rules.state import Game
from staff.election.rules.term import Step, Term
from staff.election.views.narration import chips_text, handful, prices_text, some_of
from staff.election.views.reckonings import closing_notes, group_text, opening_notes, reckoned_text

_PLACES = ("first", "second", "third")
_HOLDERS_NAMED = 4
_TO_BE_RULED = Text("working.manual")


def price_moves(before: PerColour, after: PerColour) -> list[Text]:
    return [
        Text("working.price", colour=colour, before=before[colour], after=after[colour])
        for colour in Colour
        if before[colour] != after[colour]
    ]


def recipients(game: Game, payout: Payout) -> object:
    if payout.reckoning:
        is_few = payout.crowd == "holders" and 0 < len(payout.players) <= _HOLDERS_NAMED
        return some_of(game, payout.players) if is_few else group_text(game, payout.reckoning.who)
    return Text(f"working.{payout.crowd}") if payout.crowd else game.people(payout.players)


def chips_moved(payout: Payout) -> PerColour:
    """For one player, what they really had to lose. For several, the most that any gave up."""
    return payout.shares()[payout.players[0]] if len(payout.players) == 1 and not payout.crowd else payout.chips


def payout_text(game: Game, payout: Payout, tells: bool = True) -> Text:
    if payout.reckoning:
        return reckoned_text(game, payout, tells)
    players, chips = recipients(game, payout), chips_moved(payout)
    if payout.draws:
        return Text("working.players_draw", players=players, each=payout.draws)
    if payout.is_loss and not any(chips):
        return Text("working.none_to_lose", players=players, colour=payout.colour)
    if any(chips):
        is_vague = payout.in_doubt or (payout.short and chips == payout.chips)
        key = "working.chips_if_held" if is_vague else "working.chips"
        return Text(key, players=players, chips=chips_text(chips, signed=True))
    return Text("working.cash", players=players, amount=payout.cash)


def procedure_notes(game: Game, term: Term) -> list[Text]:
    """How this election differs from the usual."""
    seconds = term.procedure.speech_seconds(game.house.speech_seconds)
    reforms = [name for name, is_on in asdict(term.procedure).items() if is_on]
    return [Text(f"script.{name}", seconds=seconds) for name in reforms]


def consequences(game: Game, step: Step, if_manual: Text = _TO_BE_RULED) -> list[object]:
    told: list[object] = [*opening_notes(step), *price_moves(step.before, step.after)]
    told += [Text("working.held", colour=colour, price=step.after[colour]) for colour in step.held]
    if step.annulled:
        told.append(Text("working.annulled", card=step.annulled.card, term=step.annulled.term))
    if step.made:
        told.append(Text("working.law_made"))
    told += [Text("working.abolished", law=law) for law in step.abolished if not step.is_spent]
    told += [payout_text(game, payout, tells=not step.is_unsure) for payout in step.payouts]
    told += closing_notes(game, step)
    if step.draws:
        told.append(Text("working.draws", each=step.draws))
    if step.card.effect.manual:
        told.append(if_manual)
    if step.forgone:
        told.append(Text("working.forgone"))
    told = told or [step.card.effect.without_options or Text("working.no_change")]
    return [*told, Text("reckoning.unless_drawn")] if _may_go_otherwise(step) else told


def _may_go_otherwise(step: Step) -> bool:
    moves_prices = step.before != step.after or any(
        isinstance(each, PriceCard) for each in clauses_of(step.card.effect)
    )
    return step.is_unsure and not step.awaits_its_draw and bool(moves_prices or step.unmet)


def foreseen_prices(steps: Sequence[Step], prices: PerColour) -> Text:
    if any(step.awaits_its_draw for step in steps):
        return Text("working.prices_undrawn", prices=prices_text(prices))
    return Text("receipt.prices", prices=prices_text(prices))


def working_lines(game: Game, term: Term, steps: Sequence[Step]) -> Iterator[Text]:
    for number, step in enumerate(steps, start=1):
        source = Text("working.standing_law")
        if step.player is not None:
            place = f"working.{_PLACES[term.winners.index(step.player)]}"
            source = Text(place, player=game.player(step.player))
        yield Text("working.step", number=number, source=source, card=step.card)
        yield Text("working.detail", what=consequences(game, step))


class OrderOutcomes(NamedTuple):
    """How the term ends with a winner's cards as pledged, and reversed: just what differs."""

    lines: list[list[Text]]
    # Whether they name no price or law, and so hold whatever else is chosen.
    tell_only_why: bool = False


def order_outcomes(game: Game, term: Term, player: int) -> OrderOutcomes:
    pledged, reversed_ = both_orders(game, term, player)
    cards, is_drawn = list(map(game.card, term.pledges[player])), bool(drawing_plays(game, term))
    between = "reckoning.ends_between" if is_drawn else "working.ends_between"
    outcomes = [_outcome(pledged, reversed_, between), _outcome(reversed_, pledged, between)]
    reasons = [[_why_it_matters(*order)] for order in permutations(cards)]
    if is_drawn and _prices(pledged) == _prices(reversed_) and _laws_end_alike(pledged, reversed_):
        return OrderOutcomes(reasons, tell_only_why=True)
    if not (takes_what_is_given(*cards) or goes_by_the_other(*cards)):
        return OrderOutcomes(outcomes)
    # The markets may be alike, and then only the chips tell the orders apart.
    ends = [{(each.prices, len(each.laws)) for each in endings} for endings in (pledged, reversed_)]
    if ends[0] == ends[1]:
        return OrderOutcomes(reasons, tell_only_why=True)
    return OrderOutcomes([[*told, *why] for told, why in zip(outcomes, reasons, strict=True)])


def _why_it_matters(first: Card, second: Card) -> Text:
    if takes_what_is_given(first, second):
        return Text("order.chips_first")
    if not goes_by_the_other(first, second):
        return Text("order.by_the_draw")
    return Text("order.other_goes_by_it" if goes_by(second.effect, first) else "order.before_the_other")


def _prices(endings: Sequence[Market]) -> list[tuple[int, int]]:
    """Each colour's lowest and highest."""
    return [(min(each), max(each)) for each in zip(*(market.prices for market in endings), strict=True)]


def _laws_end_alike(own: Sequence[Market], other: Sequence[Market]) -> bool:
    one, two = ({frozenset(law.card.id for law in market.laws) for market in endings} for endings in (own, other))
    return one == two


def _outcome(own: Sequence[Market], other: Sequence[Market], between: str) -> list[Text]:
    """Where a choice is still to be made, each price is a range."""
    alike = defaultdict(list)
    for colour in Colour:
        prices, other_prices = ({market.prices[colour] for market in endings} for endings in (own, other))
        if prices != other_prices:
            alike[min(prices), max(prices)].append(colour)
    told = []
    for (low, high), colours in alike.items():
        for which in [Text("working.every_colour")] if len(colours) == len(Colour) else colours:
            exact = Text("working.ends_at", colour=which, price=low)
            told.append(exact if low == high else Text(between, colour=which, low=low, high=high))
    laws = {tuple(law.card.id for law in market.laws) for market in own}
    if not (told and _laws_end_alike(own, other)):
        kept = [card for card in dict.fromkeys(min(laws)) if all(card in each for each in laws)]
        at_stake = sorted({card for each in laws for card in each} - set(kept))
        told.append(
            Text("working.laws_at_stake", laws=at_stake)
            if at_stake
            else Text("working.laws_after", laws=min(laws) or Text("entry.nothing"))
        )
    return told


def option_lines(game: Game, waiting: OpenChoice) -> Iterator[Text]:
    yield Text("working.chooses", player=game.player(waiting.player), card=waiting.card)
    yield from (Text("receipt.indented", what=option) for option in waiting.options.values())


def _certain(steps: Sequence[Step]) -> Iterator[Payout]:
    """Not those that wait for the room's answer or a draw, nor those that turn out to be for nobody."""
    for step in steps:
        for payout in step.payouts:
            if not payout.reckoning or payout.crowd == "own_backers" or (payout.players and not step.is_unsure):
                yield payout


def told_notices(before: Game, after: Game, term: int) -> tuple[list[Text], list[Text]]:
    """What an answer from the room has let a card do, and the chips that must now change hands."""
    pairs = zip(before.terms[term - 1].steps, after.terms[term - 1].steps, strict=True)
    steps = [
        replace(
            new,
            payouts=tuple(
                now for was, now in zip(old.payouts, new.payouts, strict=True) if was.is_open and not now.is_open
            ),
        )
        for old, new in pairs
        if old != new
    ]
    done = [Text("working.detail", what=payout_text(after, payout)) for step in steps for payout in step.payouts]
    return done, [*draw_notice(after, after.terms[term - 1], steps), *grant_notices(after, steps)]


def draw_notice(game: Game, term: Term, steps: Sequence[Step]) -> list[Text]:
    """Who draws chips in this term, and how many."""
    if game.paperless:
        return []
    named = (payout for payout in _certain(steps) if payout.draws and payout.crowd != "backers")
    lines = [Text("working.let_draw", players=recipients(game, payout), each=payout.draws) for payout in named]
    each, people, winners = backers_draw(steps), backers(term), game.people(term.winners)
    if not each or people == 0:
        return lines
    if people is None:
        return [*lines, Text("working.draw_uncounted", winners=winners, each=each)]
    return [*lines, Text("working.draw", people=people, winners=winners, each=each, total=people * each)]


def grant_notices(game: Game, steps: Sequence[Step]) -> list[Text]:
    """Chips that must really change hands, since the scores already count them."""
    moves = ((payout, chips_moved(payout)) for payout in _certain(steps))
    return [
        Text(
            "working.take_back" if payout.is_loss else "working.hand_over",
            players=recipients(game, payout),
            chips=handful(tuple(map(abs, chips))),
        )
        for payout, chips in moves
        if any(chips)
    ]


def contradictions(game: Game, term: Term, players: Iterable[int]) -> Iterator[Text]:
    """What the MC should announce before the vote about these candidates' pledges, each thing once."""
    cards = list(dict.fromkeys(card for player in players for card in term.pledges.get(player, ())))
    for place, card in enumerate(map(game.card, cards)):
        for law in threatened_laws(game, card):
            yield Text("working.would_renew" if law.card == card else "working.would_abolish", card=card.id, law=law)
        for rival in rival_pledges(game, term, card):
            if rival.id not in cards[:place]:
                yield Text("working.rival", card=card.id, other=rival)
