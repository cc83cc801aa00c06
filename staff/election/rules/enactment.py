"""Enacting a term: standing laws first, then each winner's cards."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from staff.core.colours import Colour, as_said
from staff.core.rule import Rule
from staff.core.text import Phrase, Refusal
from staff.election.cards.base import Card, Law, Market, Result, Turn
from staff.election.rules import guards, payouts
from staff.election.rules.campaign import unpledged
from staff.election.rules.entries import FORGONE, Choice, Enact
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


def play(game: Game, term: Term, swaps: Collection[int] = (), choices: Sequence[Choice] = ()) -> Playthrough:
    """Work through the term. A card with a single option takes it unasked."""
    market, standing = standing_laws(game.market, term)
    steps: list[Step] = []
    for step in standing:
        steps.append(payouts.in_the_room(game, term, step, steps))
    made: list[Choice] = []
    unused = list(choices)
    for player, card in running_order(game, term, swaps):
        turn = turn_in(game, term, card, player)
        options = card.effect.options(market, turn)
        given = next((value for card_id, value in unused if card_id == card.id), None)
        if given == FORGONE and card.effect.without_options:
            made.append(unused.pop(unused.index((card.id, FORGONE))))
            steps.append(Step(card, player, market.prices, market.prices, forgone=True))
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
        steps.append(payouts.in_the_room(game, term, step, steps))
    return Playthrough(market, tuple(steps), tuple(made), tuple(unused))


def offered_at(game: Game, term: Term, swaps: Collection[int], earlier: Sequence[Choice]) -> Mapping[str, Phrase]:
    """The options of the next card, given a choice (or `NOTHING`) for each card before it."""
    market, standing = standing_laws(game.market, term)
    turns = [turn_in(game, term, card, player) for player, card in running_order(game, term, swaps)]
    for serial, (turn, (_, value)) in enumerate(zip(turns, earlier, strict=False), start=len(standing)):
        if value != FORGONE:
            market = play_card(game, market, replace(turn, choice=None if value == NOTHING else value), serial)[0]
    turn = turns[len(earlier)]
    return turn.card.effect.options(market, turn)


def running_order(game: Game, term: Term, swaps: Collection[int]) -> Iterator[tuple[int, Card]]:
    for player in term.acting_order:
        cards = term.pledges[player]
        for card_id in reversed(cards) if player in swaps else cards:
            yield player, game.deck[card_id]


def turn_in(game: Game, term: Term, card: Card, proposer: int) -> Turn:
    return _turn(term, card, proposer, may_annul=game.house.repeal == "any")


def _turn(term: Term, card: Card, proposer: int, may_annul: bool = False) -> Turn:
    """Before the count, it is as if the proposer alone won."""
    winners = term.winners or (proposer,)
    losers = tuple([player for player in term.candidates if player not in winners])
    return Turn(term.number, card, proposer, winners, losers, may_annul)


def standing_laws(market: Market, term: Term) -> tuple[Market, list[Step]]:
    steps = []
    for law in market.laws:
        effect = law.card.effect
        if effect.acts_each_term and (result := effect.on_each_term(market, _turn(term, law.card, law.proposer))):
            steps.append(_step(law.card, None, market, result))
            market = result.market
    return market, steps


def play_card(game: Game, market: Market, turn: Turn, serial: int = 0) -> tuple[Market, Step]:
    card, player = turn.card, turn.proposer
    result = card.effect.on_enactment(market, turn)
    law = Law(card, turn.term, player, serial) if card.effect.lasting else None
    if law:
        kept = [older for older in result.market.laws if not game.contradict(card, older.card)]
        result = replace(result, market=result.market.with_laws((*kept, law)))
    return result.market, replace(_step(card, player, market, result, law), choice=turn.choice)


def _step(card: Card, player: int | None, market: Market, result: Result, made: Law | None = None) -> Step:
    after = result.market
    in_force = {id(law) for law in after.laws} if after.laws is not market.laws else None
    abolished = () if in_force is None else tuple(law for law in market.laws if id(law) not in in_force)
    paid = result.payouts and tuple(payout for payout in result.payouts if payout.players or payout.crowd)
    step = Step(card, player, market.prices, after.prices, made, abolished, result.annulled, paid, result.draws)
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
    """The entry that enacts the open term, adding these answers to those that the winners have given."""
    term = ready_term(game)
    guards.winners(game, term, swaps)
    all_swaps = tuple(player for player in term.winners if player in swaps or term.swapped.get(player))
    overruled = {card for card, _ in choices}
    given = [*(choice for choice in term.choices if choice[0] not in overruled), *choices]
    playthrough, _ = with_early_choices(game, term, all_swaps, given)
    return Enact(term.number, all_swaps, playthrough.choices + playthrough.unused), playthrough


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
    playthrough = play(game, term, entry.swaps, entry.choices)
    check_choices(game, playthrough)
    if max(map(abs, playthrough.market.prices)) > LARGEST_PRICE:
        raise Refusal("term.price_too_large", limit=LARGEST_PRICE)


def apply_enact(game: Game, entry: Enact) -> Game:
    term = game.terms[-1]
    playthrough = play(game, term, entry.swaps, entry.choices)
    term = replace(
        term,
        voters=game.voters(term),
        swapped={player: player in entry.swaps for player in term.winners},
        choices=playthrough.choices,
        early_choices=(),
        steps=playthrough.steps,
    )
    transfers = (*game.transfers, *_transfers(game, term, playthrough.market))
    return payouts.paid(replace(game.with_term(term), market=playthrough.market, transfers=transfers), term)


def _transfers(game: Game, term: Term, market: Market) -> Iterator[Transfer]:
    if game.paperless:
        return
    yield from payouts.unseen(term)
    # Nobody sees every trade, so holdings are in doubt for as long as trading is allowed.
    if any(law.card.effect.allows_trading for law in (*game.laws, *market.laws)):
        yield Transfer("trading", term.number, game.present, None, 1)


RULES = (Rule(Enact, check_enact, apply_enact),)
