"""Staff's last word. Each ruling has a reason, which the log and `explain` show."""

from msgspec.structs import replace

from staff.core.colours import added, negated
from staff.core.rule import Rule
from staff.core.text import Refusal
from staff.election.cards.base import Law, PriceMove, by_age
from staff.election.cards.prices import Arithmetic, PriceCard
from staff.election.rules.campaign import respent
from staff.election.rules.entries import (
    Abolish,
    Adjust,
    AdjustAll,
    AllowCard,
    Goods,
    JudgeContradiction,
    Lineup,
    Reinstate,
    Ruling,
    SetPrice,
    Trade,
)
from staff.election.rules.guards import distinct_players
from staff.election.rules.holdings import check_can_give, exact_chips, with_change
from staff.election.rules.player import Credit
from staff.election.rules.state import Game

LONGEST_REASON = 200


def check_reason(ruling: Ruling) -> None:
    if not 0 < len(ruling.reason) <= LONGEST_REASON:
        raise Refusal("ruling.reason_needed", limit=LONGEST_REASON)


def only_confirms(game: Game, ruling: Ruling) -> bool:
    """Agreeing with the deck's topics, or with two players, overrules nothing, so there is nothing to announce."""
    if isinstance(ruling, Trade):
        return ruling.by_players
    if not isinstance(ruling, JudgeContradiction):
        return False
    return ruling.contradict and game.contradict(*(game.deck[card] for card in ruling.cards))


def recorded(game: Game, ruling: Ruling) -> Game:
    """A ruling on a law for elections holds for the open term too, until it is decided."""
    if game.phase == "campaign":
        game = game.with_term(replace(game.terms[-1], procedure=game.procedure))
    return replace(game, rulings=(*game.rulings, (game.term_number, ruling)))


def check_set_price(game: Game, entry: SetPrice) -> None:
    """Any price may be set at any time, whatever law limits it."""


def apply_set_price(game: Game, entry: SetPrice) -> Game:
    change = PriceCard((Arithmetic(entry.colour, "=", entry.price),))
    return replace(game, market=game.market.moved(PriceMove(change, game.term_number)))


def check_adjust(game: Game, entry: Adjust) -> None:
    player = game.player(entry.player)
    if entry.goods == Goods():
        raise Refusal("ruling.nothing_given")
    check_can_give(player, negated(entry.goods.chips), exact_chips(game, player))


def apply_adjust(game: Game, entry: Adjust) -> Game:
    return _received(game, entry.player, entry.goods, entry)


def adjustment(reason: str, players: Lineup, cash: int = 0, points: int = 0) -> Adjust | AdjustAll:
    if len(players) == 1:
        return Adjust(reason, players[0], Goods(cash=cash, points=points))
    return AdjustAll(reason, players, cash, points)


def check_adjust_all(game: Game, entry: AdjustAll) -> None:
    if not distinct_players(game, entry.players) or not (entry.cash or entry.points):
        raise Refusal("ruling.nothing_given")


def apply_adjust_all(game: Game, entry: AdjustAll) -> Game:
    return game.with_credits(entry.players, Credit(game.term_number, entry, entry.cash, entry.points))


def check_trade(game: Game, entry: Trade) -> None:
    players = distinct_players(game, [entry.player, entry.partner])
    if entry.gives == entry.gets == Goods():
        raise Refusal("ruling.nothing_given")
    for player, goods in zip(players, (entry.gives, entry.gets), strict=True):
        if min(*goods.chips, goods.cash) < 0:
            raise Refusal("ruling.negative_trade")
        check_can_give(player, goods.chips, exact_chips(game, player))
    if not entry.accepted and not any(law.card.effect.allows_trading for law in game.laws):
        raise Refusal("ruling.no_trading_law")


def apply_trade(game: Game, entry: Trade) -> Game:
    gain = Goods(added(entry.gets.chips, negated(entry.gives.chips)), entry.gets.cash - entry.gives.cash)
    game = replace(game, agreed=(*game.agreed, entry)) if entry.by_players else game
    game = _received(game, entry.player, gain, entry)
    return _received(game, entry.partner, Goods(negated(gain.chips), -gain.cash), entry)


def _received(game: Game, player: int, goods: Goods, ruling: Ruling) -> Game:
    game = with_change(game, player, goods.chips)
    if goods.cash or goods.points:
        game = game.with_credit(player, Credit(game.term_number, ruling, goods.cash, goods.points))
    return game


def check_abolish(game: Game, entry: Abolish) -> None:
    if not any(law.card.id == entry.card for law in game.laws):
        raise Refusal("ruling.not_in_force", card=game.card(entry.card).id)


def apply_abolish(game: Game, entry: Abolish) -> Game:
    oldest = next(law for law in game.laws if law.card.id == entry.card)
    return replace(game, market=game.market.without_laws(oldest))


def former_law(game: Game, card: str) -> Law | None:
    """The latest copy of this card that became law and is law no longer."""
    made = (step.made for term in reversed(game.terms) for step in reversed(term.steps))
    return next((law for law in made if law and law.card.id == card and law not in game.laws), None)


def check_reinstate(game: Game, entry: Reinstate) -> None:
    if former_law(game, game.card(entry.card).id) is None:
        raise Refusal("ruling.never_abolished", card=entry.card)


def apply_reinstate(game: Game, entry: Reinstate) -> Game:
    """The law takes its old place among the others, and acts from now on."""
    laws = by_age(law for law in (*game.laws, former_law(game, entry.card)) if law)
    return replace(game, market=game.market.with_laws(laws))


def check_judgement(game: Game, entry: JudgeContradiction) -> None:
    for card in entry.cards:
        if not game.card(card).effect.lasting:
            raise Refusal("ruling.not_lasting", card=card)


def apply_judgement(game: Game, entry: JudgeContradiction) -> Game:
    """If both laws are already in force, the newer abolishes the older at once."""
    pair = frozenset(entry.cards)
    abolished = [
        older
        for index, older in enumerate(game.laws)
        if entry.contradict and any({older.card.id, newer.card.id} == pair for newer in game.laws[index + 1 :])
    ]
    judgements = {**game.judgements, pair: entry.contradict}
    return replace(game, judgements=judgements, market=game.market.without_laws(*abolished))


def check_allow_card(game: Game, entry: AllowCard) -> None:
    game.card(entry.card)


def apply_allow_card(game: Game, entry: AllowCard) -> Game:
    return respent(game, returned=[entry.card])


RULES = (
    Rule(SetPrice, check_set_price, apply_set_price),
    Rule(Adjust, check_adjust, apply_adjust),
    Rule(AdjustAll, check_adjust_all, apply_adjust_all),
    Rule(Trade, check_trade, apply_trade),
    Rule(Abolish, check_abolish, apply_abolish),
    Rule(Reinstate, check_reinstate, apply_reinstate),
    Rule(JudgeContradiction, check_judgement, apply_judgement),
    Rule(AllowCard, check_allow_card, apply_allow_card),
)
