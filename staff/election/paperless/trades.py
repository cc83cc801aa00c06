"""Offers between players: who may make one, and when it lapses."""

from staff.core.colours import NO_CHIPS
from staff.core.text import Refusal, Text
from staff.election.paperless.posts import OfferClosed, Offered
from staff.election.paperless.state import Party
from staff.election.rules.entries import Goods, Trade
from staff.election.rules.state import Game
from staff.locale import say

MOST_OPEN_OFFERS = 3


def is_trading(game: Game) -> bool:
    """The game is over once its last term is played, since the prices are then final."""
    return game.phase not in ("tally", "finished") and any(law.card.effect.allows_trading for law in game.laws)


def can_pay(game: Game, number: int, goods: Goods) -> bool:
    player = game.players.get(number)
    if player is None or not player.remains:
        return False
    has_chips = all(held >= due for held, due in zip(player.holding.chips or NO_CHIPS, goods.chips, strict=True))
    return has_chips and (not goods.cash or player.cash >= goods.cash)


def parties_to(party: Party, offer: Offered) -> tuple[int, int]:
    """0 stands for one whose joining has been taken back."""
    return party.player_in.get(offer.seat, 0), party.player_in.get(offer.partner, 0)


def check_offer(party: Party, offer: Offered) -> None:
    game, (player, partner) = party.game, parties_to(party, offer)
    others = [each for each in party.mail.open_offers.values() if each.seat == offer.seat]
    if not is_trading(game):
        raise Refusal("party.no_trading")
    if partner == player or not can_pay(game, partner, Goods()):
        raise Refusal("party.no_such_partner")
    if offer.gives == offer.gets == Goods():
        raise Refusal("party.empty_offer")
    if any(each.partner == offer.partner for each in others):
        raise Refusal("party.offer_waits", player=game.player(partner))
    if len(others) >= MOST_OPEN_OFFERS:
        raise Refusal("party.too_many_offers", most=MOST_OPEN_OFFERS)
    if not can_pay(game, player, offer.gives):
        raise Refusal("party.you_cannot_pay")
    if not (offer.blind or can_pay(game, partner, offer.gets)):
        raise Refusal("party.they_cannot_pay", player=game.player(partner))


def lapsed(party: Party) -> list[OfferClosed]:
    """It is written down, so that an offer does not come back to life when the chips do."""

    def stands(offer: Offered) -> bool:
        player, partner = parties_to(party, offer)
        asked = Goods() if offer.blind else offer.gets
        return (
            is_trading(party.game) and can_pay(party.game, player, offer.gives) and can_pay(party.game, partner, asked)
        )

    return [OfferClosed(id, "lapsed") for id, offer in party.mail.open_offers.items() if not stands(offer)]


def accepted(party: Party, offer: Offered) -> Trade:
    player, partner = parties_to(party, offer)
    if not can_pay(party.game, partner, offer.gets):
        raise Refusal("party.you_cannot_pay")
    reason = say(Text("party.agreed"), party.game.setup.language)
    return Trade(reason, player, partner, offer.gives, offer.gets, by_players=True)
