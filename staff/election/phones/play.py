"""What a player's page is told in a paperless game, beyond what it is told with paper. All of it is theirs alone."""

from collections.abc import Callable
from typing import Literal, NotRequired, TypedDict

from staff.core.colours import PerColour
from staff.core.questions import Value
from staff.election.board.room_data import BoardData, ChoiceData, OrderData, ShotData
from staff.election.board.show import TimerData
from staff.election.party import trades
from staff.election.party.posts import Offered, Outcome
from staff.election.party.questions import Asked, WantVerdict, for_a_player
from staff.election.party.state import Party
from staff.election.rules.entries import Goods
from staff.election.rules.hands import hand_of
from staff.election.rules.wants import WantOption, WantOrder
from staff.election.views.data import PersonData, person_data

_OFFERS_SHOWN = 8


class OwnQuestion(TypedDict):
    id: str
    kind: str
    options: list[Value]
    # For a winner's question: what the board shows of it.
    shown: NotRequired[OrderData | ChoiceData]
    # For a trade: the id in `offers`.
    offer: NotRequired[str]


class OwnPledge(TypedDict):
    cards: tuple[str, ...]
    by_host: bool


class OwnVote(TypedDict):
    status: Literal["open", "counted", "missed"]
    # Only while the vote is open, so that a phone that is passed around later tells nothing.
    candidate: int | None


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
    status: Outcome | Literal["open"]
    can_pay: bool


class PlayData(TypedDict):
    in_lobby: bool
    timeline: list[ShotData]
    timer: TimerData
    voting: bool
    questions: list[OwnQuestion]
    # Without the cards that staff have entered as pledged. `/api/hand` has their wording and worth.
    hand: list[str]
    pledge: OwnPledge | None
    # In the latest term. None for anyone who had no ballot to cast.
    vote: OwnVote | None
    # Those who must play janken for a seat.
    tied: tuple[int, ...]
    # In the latest term to be enacted, since the next may open at once.
    drew: PerColour | None
    trading: bool
    offers: list[OfferData]


def play_data(party: Party, player: int, board: BoardData, asked: Callable[[], Asked]) -> PlayData:
    game, seat = party.game, party.seats[player]
    cards = party.pledge_of(player)
    offers = party.mail.offers_of.get(seat, [])
    shown = [each for each in offers if each.id in party.mail.open_offers or each in offers[-_OFFERS_SHOWN:]]
    return {
        "in_lobby": game.in_lobby,
        "timeline": board["timeline"],
        "timer": board["timer"],
        "voting": game.is_voting,
        "questions": _questions(party, player, board, asked),
        "hand": hand_of(game, player),
        "pledge": {"cards": cards, "by_host": _is_the_hosts(party, player, cards)} if cards else None,
        "vote": _vote(party, player),
        "tied": game.terms[-1].deciding_tie if game.phase == "janken" else (),
        "drew": next((term.drawn.get(player) for term in reversed(game.terms) if term.enacted), None),
        "trading": trades.is_trading(game),
        "offers": [_offer(party, player, each) for each in shown if all(trades.parties_to(party, each))],
    }


def _is_the_hosts(party: Party, player: int, cards: tuple[str, ...]) -> bool:
    return party.choices_of(player)[-1:] != [cards]


def _questions(party: Party, player: int, board: BoardData, asked: Callable[[], Asked]) -> list[OwnQuestion]:
    own = []
    for id, question in for_a_player(party, player, asked).items():
        data: OwnQuestion = {"id": id, "kind": question.kind, "options": [value for value, _ in question.options]}
        if isinstance(want := question.want, WantOrder | WantOption):
            card = want.choice.card.id if isinstance(want, WantOption) else None
            theirs = (each for each in board["questions"] if each["player"] == player)
            data["shown"] = next(e for e in theirs if card == (None if e["kind"] == "order" else e["card"]["id"]))
        elif isinstance(want, WantVerdict):
            data["offer"] = _own_id(want.offer, party.player_in[want.offer.seat])
        own.append(data)
    return own


def _vote(party: Party, player: int) -> OwnVote | None:
    if player in party.voters:
        return {"status": "open", "candidate": party.ballot_of(player)}
    term = party.game.terms[-1] if party.game.terms else None
    if term is None or term.ballots is None or player not in term.voters:
        return None
    return {"status": "counted" if player in term.ballots else "missed", "candidate": None}


def _own_id(offer: Offered, sender: int) -> str:
    """The sender's number, and then the id that their phone gave it."""
    return f"{sender}/{offer.id.rpartition('/')[2]}"


def _offer(party: Party, player: int, offer: Offered) -> OfferData:
    sender, partner = trades.parties_to(party, offer)
    mine = sender == player
    gives, gets = (offer.gives, offer.gets) if mine else (offer.gets, offer.gives)
    return {
        "id": _own_id(offer, sender),
        "mine": mine,
        "other": person_data(party.game.players[partner if mine else sender]),
        "gives": _goods(gives),
        "gets": _goods(gets),
        "status": party.mail.outcomes.get(offer.id, "open"),
        "can_pay": trades.can_pay(party.game, player, gives),
    }


def _goods(goods: Goods) -> GoodsData:
    return {"chips": goods.chips, "cash": goods.cash}
