"""Offers as one of their two players sees them: what each would do to their score, and what became of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal, TypedDict

from staff.core.colours import NO_CHIPS, PerColour
from staff.election.paperless import trades
from staff.election.paperless.posts import Offered, Outcome
from staff.election.paperless.state import Party
from staff.election.phones.team import MemberData, signer
from staff.election.rules import referee
from staff.election.rules.entries import Goods, Trade
from staff.election.rules.scoring import score_with
from staff.election.rules.state import Game
from staff.election.views.data import PersonData, person_data

# Besides those that are open or were accepted.
_OFFERS_SHOWN = 8


class GoodsData(TypedDict):
    chips: PerColour
    cash: int


class OfferData(TypedDict):
    """As this player sees it: what they would give, and get."""

    id: str
    mine: bool
    other: PersonData
    gives: GoodsData
    gets: GoodsData
    status: Outcome | Literal["open", "undone"]
    can_pay: bool
    # While it is open, and they can pay.
    gain: int | None
    # The member of this team, never of the other, who made it or else last answered or withdrew it.
    by: MemberData | None


def trade_gain(known: Game, player: int, partner: int, gives: Goods, gets: Goods) -> int:
    """The player's score after the trade, less their score before."""
    after = referee.apply(known, Trade("", player, known.player(partner).number, gives, gets, by_players=True))
    new, old = (score_with(g, g.players[player], g.players[player].holding.chips or NO_CHIPS) for g in (after, known))
    return new - old


def own_id(offer: Offered, sender: int) -> str:
    """The sender's number, and then the id that their phone gave it."""
    return f"{sender}/{offer.id.rpartition('/')[2]}"


def offers_data(party: Party, player: int, known: Callable[[], Game]) -> list[OfferData]:
    offers = [each for each in party.mail.offers_of.get(party.seats[player], []) if all(trades.parties_to(party, each))]
    if not offers:
        return []
    undone, shown = _undone(party, offers), list[OfferData]()
    for place, offer in enumerate(offers, start=1 - len(offers)):
        outcome = party.mail.outcomes.get(offer.id)
        if outcome not in (None, "accepted") and place <= -_OFFERS_SHOWN:
            continue
        sender, partner = trades.parties_to(party, offer)
        other, gives, gets = (
            (partner, offer.gives, offer.gets) if sender == player else (sender, offer.gets, offer.gives)
        )
        can_pay = trades.can_pay(party.game, player, gives)
        shown.append(
            {
                "id": own_id(offer, sender),
                "mine": sender == player,
                "other": person_data(party.game.players[other]),
                "gives": {"chips": gives.chips, "cash": gives.cash},
                "gets": {"chips": gets.chips, "cash": gets.cash},
                "status": "undone" if offer.id in undone else outcome or "open",
                "can_pay": can_pay,
                "gain": trade_gain(known(), player, other, gives, gets) if can_pay and not outcome else None,
                "by": signer(party, _own_member(party, offer, sender == player), player),
            }
        )
    return shown


def _own_member(party: Party, offer: Offered, is_mine: bool) -> str:
    outcome = party.mail.outcomes.get(offer.id)
    if outcome in (("withdrawn",) if is_mine else ("accepted", "declined")):
        return party.mail.closed_by[offer.id]
    return offer.member if is_mine else ""


def _undone(party: Party, offers: Sequence[Offered]) -> set[str]:
    """Accepted offers whose trade is no longer in force. Of several on the same terms, the latest stand."""
    in_force = Counter((each.player, each.partner, each.gives, each.gets) for each in party.game.agreed)
    undone = set()
    for offer in reversed(offers):
        if party.mail.outcomes.get(offer.id) == "accepted":
            terms = (*trades.parties_to(party, offer), offer.gives, offer.gets)
            in_force[terms] -= 1
            if in_force[terms] < 0:
                undone.add(offer.id)
    return undone
