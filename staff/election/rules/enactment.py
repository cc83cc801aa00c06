"""Enacting a term: standing laws first, then each winner's cards."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, Colour, PerColour, as_said
from staff.core.rule import Rule
from staff.core.text import Phrase, Refusal
from staff.election.cards.base import Card, Law, Market, Result, Turn
from staff.election.rules import guards, lots, payouts
from staff.election.rules.books import Drawer, reckoned
from staff.election.rules.campaign import unpledged
from staff.election.rules.entries import FORGONE, Choice, Enact, Lot
from staff.election.rules.inquiries import untold_in
from staff.election.rules.state import Game, Transfer
from staff.election.rules.term import Step, Term

# Scores stay exact in a browser and in a spreadsheet, which hold 15 digits.
LARGEST_PRICE = 10**11
# The value to give for a card that has nothing to choose from.
NOTHING = "none"


class OpenChoice(Struct, frozen=True):
    """A card that cannot act until its winner picks one of `options`."""

    player: int
    card: Card
    options: Mapping[str, Phrase]
    # A value that was given for it, but is not an option.
    rejected: str | None = None
    # Which of the winner's copies of the card it is.
    copy: int = 1


class Playthrough(Struct, frozen=True):
    """An enactment, as far as the choices given allow."""

    market: Market
    steps: tuple[Step, ...]
    choices: tuple[Choice, ...]
    unused: tuple[Choice, ...]
    waiting: OpenChoice | None = None


def play(
    game: Game, term: Term, swaps: Collection[int] = (), choices: Sequence[Choice] = (), draw: Drawer | None = None
) -> Playthrough:
    """Work through the term. A card that needs a colour which the term has not drawn does nothing."""
    played = _on_the_market(game, term, swaps, choices)
    steps = list[Step]()
    if payouts.reckons(played.steps):
        # Before the enactment, who turns out the richest must not tell how anyone voted.
        steps = reckoned(game, term if draw else replace(term, ballots=None), played.steps, draw)
    else:
        for step in played.steps:
            steps.append(payouts.in_the_room(game, term, step, steps))
    first = next((place for place, step in enumerate(steps) if step.is_unsure), len(steps))
    return replace(played, steps=(*steps[:first], *(replace(step, is_unsure=True) for step in steps[first:])))


def _on_the_market(game: Game, term: Term, swaps: Collection[int], choices: Sequence[Choice]) -> Playthrough:
    """A card with a single option takes it unasked."""
    market, steps = standing_laws(game.market, term)
    made: list[Choice] = []
    unused = list(choices)
    for turn in turns(game, term, swaps):
        player, card = turn.proposer, turn.card
        options = card.effect.options(market, turn)
        given = next((value for card_id, value in unused if card_id == card.id), None)
        if given == FORGONE and card.effect.without_options:
            made.append(unused.pop(unused.index((card.id, FORGONE))))
            steps.append(Step(card, player, market.prices, market.prices, forgone=True, proposer=player))
            continue
        if given in options or (given == NOTHING and not options):
            unused.remove((card.id, given or NOTHING))
        elif len(options) > 1:
            copy = 1 + sum((step.player, step.card) == (player, card) for step in steps)
            waiting = OpenChoice(player, card, options, given, copy)
            return Playthrough(market, tuple(steps), tuple(made), tuple(unused), waiting)
        if options:
            choice = given if given is not None and given in options else next(iter(options))
            made.append((card.id, choice))
            turn = replace(turn, choice=choice)
        market, step = play_card(game, market, turn, serial=len(steps))
        steps.append(step)
    return Playthrough(market, tuple(steps), tuple(made), tuple(unused))


def offered_at(game: Game, term: Term, swaps: Collection[int], earlier: Sequence[Choice]) -> Mapping[str, Phrase]:
    """The options of the next card, given a choice (or `NOTHING`) for each card before it."""
    market, standing = standing_laws(game.market, term)
    in_order = turns(game, term, swaps)
    for serial, (turn, (_, value)) in enumerate(zip(in_order, earlier, strict=False), start=len(standing)):
        if value != FORGONE:
            market = play_card(game, market, replace(turn, choice=None if value == NOTHING else value), serial)[0]
    turn = in_order[len(earlier)]
    return turn.card.effect.options(market, turn)


def running_order(game: Game, term: Term, swaps: Collection[int]) -> Iterator[tuple[int, Card]]:
    for player in term.acting_order:
        cards = term.pledges[player]
        for card_id in reversed(cards) if player in swaps else cards:
            yield player, game.deck[card_id]


def turns(game: Game, term: Term, swaps: Collection[int]) -> list[Turn]:
    undrawn = list(term.lots)
    return [_drawing(turn_in(game, term, card, player), undrawn) for player, card in running_order(game, term, swaps)]


def _drawing(turn: Turn, undrawn: list[Lot]) -> Turn:
    return replace(turn, drawn=lots.take(undrawn, turn.card.id, turn.proposer)) if undrawn else turn


def turn_in(game: Game, term: Term, card: Card, proposer: int) -> Turn:
    return _turn(term, card, proposer, may_annul=game.house.repeal == "any")


def _turn(term: Term, card: Card, proposer: int, may_annul: bool = False) -> Turn:
    """Before the count, it is as if the proposer alone won."""
    winners = term.winners or (proposer,)
    losers = tuple([player for player in term.candidates if player not in winners])
    return Turn(term.number, card, proposer, winners, losers, may_annul)


def standing_laws(market: Market, term: Term) -> tuple[Market, list[Step]]:
    steps, undrawn = [], list(term.lots)
    for law in (law for law in market.laws if law.acts_in(term.number)):
        turn = _drawing(_turn(term, law.card, law.proposer), undrawn)
        if result := law.card.effect.on_each_term(market, turn):
            result = replace(result, market=result.market.without_laws(law)) if law.due else result
            steps.append(_step(turn, None, market, result))
            market = result.market
    return market, steps


def play_card(game: Game, market: Market, turn: Turn, serial: int = 0) -> tuple[Market, Step]:
    card, player = turn.card, turn.proposer
    result = card.effect.on_enactment(market, turn)
    law = Law(card, turn.term, player, serial) if card.effect.lasting else None
    if law:
        kept = [older for older in result.market.laws if not game.contradict(card, older.card)]
        result = replace(result, market=result.market.with_laws((*kept, law)))
    return result.market, _step(turn, player, market, result, law)


def _step(turn: Turn, player: int | None, market: Market, result: Result, made: Law | None = None) -> Step:
    after = result.market
    in_force = {id(law) for law in after.laws} if after.laws is not market.laws else None
    abolished = () if in_force is None else tuple(law for law in market.laws if id(law) not in in_force)
    paid = result.payouts and tuple(
        payout for payout in result.payouts if payout.players or payout.crowd or payout.reckoning
    )
    draws_colour = made is None and turn.card.effect.draws_colour
    step = Step(
        *(turn.card, player, market.prices, after.prices, made, abolished, result.annulled, paid, result.draws),
        choice=turn.choice,
        proposer=turn.proposer,
        drawn=turn.drawn if draws_colour else None,
        unmet=result.unmet,
        withheld=result.withheld,
        is_unsure=draws_colour and turn.drawn is None,
    )
    return replace(step, held=_held(market, after)) if market.limits and not result.annulled else step


def _held(before: Market, after: Market) -> tuple[Colour, ...]:
    prices, changes = before.prices, [move.change for move in after.moves[len(before.moves) :] if move.change]
    for change in changes:
        prices = change.applied_to(prices)
    return tuple(colour for colour in Colour if changes and prices[colour] != after.prices[colour])


def ready_term(game: Game, number: int | None = None) -> Term:
    """The open term, once its winners and their pledges are known."""
    term = guards.elected_term(game, number)
    if missing := unpledged(term, term.winners):
        raise Refusal("term.winner_unpledged", players=game.people(missing), number=missing[0])
    return term


def decided_swaps(term: Term) -> tuple[int, ...]:
    return tuple(player for player, swapped in term.swapped.items() if swapped)


def with_early_choices(
    game: Game, term: Term, swaps: Collection[int], choices: Sequence[Choice]
) -> tuple[Playthrough, list[tuple[int, Choice]]]:
    """As `play`, taking each choice that was given early when its turn comes. The rest are returned."""
    playthrough, early = play(game, term, swaps, choices), list(term.early_choices)
    while (waiting := playthrough.waiting) and waiting.rejected is None and (given := take_early(early, waiting)):
        playthrough = play(game, term, swaps, [*playthrough.choices, given, *playthrough.unused])
    return playthrough, early


def take_early(early: list[tuple[int, Choice]], waiting: OpenChoice) -> Choice | None:
    for player, (card, value) in early:
        if (player, card) == (waiting.player, waiting.card.id) and value in waiting.options:
            early.remove((player, (card, value)))
            return card, value
    return None


def plan(game: Game, swaps: Sequence[int] = (), choices: Sequence[Choice] = ()) -> tuple[Enact, Playthrough]:
    """The entry that enacts the open term, adding these answers to those that the winners have given.

    Only the entry has the colours that are drawn, so the playthrough may be shown.
    """
    term = ready_term(game)
    guards.winners(game, term, swaps)
    all_swaps = tuple(player for player in term.winners if player in swaps or term.swapped.get(player))
    overruled = {card for card, _ in choices}
    given = [*(choice for choice in term.choices if choice[0] not in overruled), *choices]
    playthrough, _ = with_early_choices(game, term, all_swaps, given)
    made = playthrough.choices + playthrough.unused
    return Enact(term.number, all_swaps, made, lots.drawn_lots(game, term)), playthrough


def check_choices(game: Game, playthrough: Playthrough) -> None:
    if waiting := playthrough.waiting:
        facts = {
            "card": waiting.card.id,
            "values": list(map(as_said, waiting.options)),
            "player": game.player(waiting.player),
        }
        if waiting.rejected is not None:
            raise Refusal("term.not_an_option", value=as_said(waiting.rejected), **facts)
        raise Refusal("term.choice_needed", options=list(waiting.options.values()), **facts)
    for card, value in playthrough.unused:
        raise Refusal("term.choice_unused", card=card, value=as_said(value))


def check_enact(game: Game, entry: Enact) -> None:
    term = ready_term(game, entry.term)
    guards.winners(game, term, entry.swaps)
    if sorted(lot[:2] for lot in entry.lots) != sorted(lots.drawing_plays(game, term)):
        raise Refusal("reckoning.other_lots", term=term.number)
    playthrough = play(game, replace(term, lots=entry.lots), entry.swaps, entry.choices)
    check_choices(game, playthrough)
    if any(
        abs(cash) > LARGEST_PRICE
        for each in payouts.handouts(playthrough.steps)
        if each.reckoning
        for cash in each.amounts().values()
    ):
        raise Refusal("reckoning.too_much_cash", limit=LARGEST_PRICE)
    if max(map(abs, playthrough.market.prices)) > LARGEST_PRICE:
        raise Refusal("term.price_too_large", limit=LARGEST_PRICE)


def steps_with_draws(enacted: Game, draw: Drawer) -> tuple[Step, ...]:
    """Those of the latest term, with the tool's draws in their places, since a later card may go by them."""
    before, term = enacted.before_draws, enacted.terms[-1]
    assert before
    return play(before, replace(before.terms[-1], lots=term.lots), decided_swaps(term), term.choices, draw).steps


def _nothing_yet(player: int, count: int) -> PerColour:
    return NO_CHIPS


def apply_enact(game: Game, entry: Enact) -> Game:
    game = replace(game, before_draws=None) if game.before_draws else game
    term = replace(game.terms[-1], lots=entry.lots)
    playthrough = play(game, term, entry.swaps, entry.choices, _nothing_yet if game.paperless else None)
    term = replace(
        term,
        voters=game.voters(term),
        swapped={player: player in entry.swaps for player in term.winners},
        choices=playthrough.choices,
        early_choices=(),
        steps=playthrough.steps,
    )
    transfers = (*game.transfers, *_transfers(game, term, playthrough.market))
    after = replace(game.with_term(term), market=playthrough.market, transfers=transfers)
    if payouts.reckons(term.steps):
        after = (
            replace(after, before_draws=game)
            if game.paperless
            else replace(after, untold=(*game.untold, *untold_in(term)))
        )
    return payouts.paid(after, term)


def _transfers(game: Game, term: Term, market: Market) -> Iterator[Transfer]:
    if game.paperless:
        return
    yield from payouts.unseen(term)
    # Nobody sees every trade, so holdings are in doubt for as long as trading is allowed.
    if any(law.card.effect.allows_trading for law in (*game.laws, *market.laws)):
        yield Transfer("trading", term.number, game.present, None, 1)


RULES = (Rule(Enact, check_enact, apply_enact),)
