"""An enactment's working: each card in order, each price before and after, each law made or abolished."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import asdict

from staff.core.colours import Colour, PerColour
from staff.core.text import Text
from staff.election.cards.base import Market, Payout
from staff.election.rules.enactment import OpenChoice
from staff.election.rules.lookahead import both_orders, rival_pledges, takes_what_is_given, threatened_laws
from staff.election.rules.payouts import backers, backers_draw
from staff.election.rules.state import Game
from staff.election.rules.term import Step, Term
from staff.election.views.narration import chips_text, handful

_PLACES = ("first", "second", "third")
_TO_BE_RULED = Text("working.manual")


def price_moves(before: PerColour, after: PerColour) -> list[Text]:
    return [
        Text("working.price", colour=colour, before=before[colour], after=after[colour])
        for colour in Colour
        if before[colour] != after[colour]
    ]


def recipients(game: Game, payout: Payout) -> object:
    return Text(f"working.{payout.crowd}") if payout.crowd else game.people(payout.players)


def chips_moved(payout: Payout) -> PerColour:
    """For one player, what they really had to lose. For several, the most that any gave up."""
    return payout.shares()[payout.players[0]] if len(payout.players) == 1 and not payout.crowd else payout.chips


def payout_text(game: Game, payout: Payout) -> Text:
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
    told: list[object] = [*price_moves(step.before, step.after)]
    told += [Text("working.held", colour=colour, price=step.after[colour]) for colour in step.held]
    if step.annulled:
        told.append(Text("working.annulled", card=step.annulled.card, term=step.annulled.term))
    if step.made:
        told.append(Text("working.law_made"))
    told += [Text("working.abolished", law=law) for law in step.abolished]
    told += [payout_text(game, payout) for payout in step.payouts]
    if step.draws:
        told.append(Text("working.draws", each=step.draws))
    if step.card.effect.manual:
        told.append(if_manual)
    if step.forgone:
        told.append(Text("working.forgone"))
    return told or [step.card.effect.without_options or Text("working.no_change")]


def working_lines(game: Game, term: Term, steps: Sequence[Step]) -> Iterator[Text]:
    for number, step in enumerate(steps, start=1):
        source = Text("working.standing_law")
        if step.player is not None:
            place = f"working.{_PLACES[term.winners.index(step.player)]}"
            source = Text(place, player=game.player(step.player))
        yield Text("working.step", number=number, source=source, card=step.card)
        yield Text("working.detail", what=consequences(game, step))


def order_outcomes(game: Game, term: Term, player: int) -> list[list[Text]]:
    """How the term ends with this winner's cards as pledged, and reversed: just what differs."""
    pledged, reversed_ = both_orders(game, term, player)
    cards, outcomes = (
        list(map(game.card, term.pledges[player])),
        [_outcome(pledged, reversed_), _outcome(reversed_, pledged)],
    )
    if not takes_what_is_given(*cards):
        return outcomes
    # The markets may be alike, and then only the chips tell the orders apart.
    ends = [{(each.prices, len(each.laws)) for each in endings} for endings in (pledged, reversed_)]
    return [
        [*([] if ends[0] == ends[1] else told), Text("working.chips_first", card=card.id)]
        for card, told in zip(cards, outcomes, strict=True)
    ]


def _outcome(own: Sequence[Market], other: Sequence[Market]) -> list[Text]:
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
            told.append(exact if low == high else Text("working.ends_between", colour=which, low=low, high=high))
    laws, other_laws = ({tuple(law.card.id for law in market.laws) for market in endings} for endings in (own, other))
    if set(map(frozenset, laws)) != set(map(frozenset, other_laws)) or not told:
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


def draw_notice(game: Game, term: Term, steps: Sequence[Step]) -> list[Text]:
    """Who draws chips in this term, and how many."""
    if game.paperless:
        return []
    named = (payout for step in steps for payout in step.payouts if payout.draws and payout.crowd != "backers")
    lines = [Text("working.let_draw", players=recipients(game, payout), each=payout.draws) for payout in named]
    each, people, winners = backers_draw(steps), backers(term), game.people(term.winners)
    if not each or people == 0:
        return lines
    if people is None:
        return [*lines, Text("working.draw_uncounted", winners=winners, each=each)]
    return [*lines, Text("working.draw", people=people, winners=winners, each=each, total=people * each)]


def grant_notices(game: Game, steps: Sequence[Step]) -> list[Text]:
    """Chips that must really change hands, since the scores already count them."""
    moves = ((payout, chips_moved(payout)) for step in steps for payout in step.payouts)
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
