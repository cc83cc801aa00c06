"""A player's cards, each with what it would do to their score. It is worked out only when their page asks."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypedDict

from staff.core.colours import NO_CHIPS
from staff.election.board.room import card_data
from staff.election.board.room_data import CardData
from staff.election.board.show import Show
from staff.election.cards.base import Effect, EndLaw
from staff.election.cards.clauses import Instant
from staff.election.cards.elections import Reform
from staff.election.cards.payouts import Cash, Draw
from staff.election.cards.repeal import Repeal, RepealAll
from staff.election.phones.advice import Forecast, next_election
from staff.election.phones.fortunes import Fortune
from staff.election.phones.gains import Gain, Setting
from staff.election.phones.talking_points import TalkingPoints, talking_points
from staff.election.rules.campaign import CARDS_PLEDGED
from staff.election.rules.hands import hand_of
from staff.election.rules.lookahead import threatened_laws
from staff.election.rules.state import Game

Motif = Literal["choice", "repeal", "ballot", "trade", "chips", "cash", "trophy", "prices"]


class HeldCard(CardData):
    copies: int
    colours: list[str]
    # The picture for a card that names no colour.
    motif: Motif
    # What the card alone adds to what the laws would do. None if staff decide what it does.
    worth: Gain | None
    # Whether it gives chips to backers in later terms, which `worth` leaves out.
    draws: bool
    abolishes: list[CardData]


class HandData(TypedDict):
    # With any that are pledged for the player's next candidacy.
    cards: list[HeldCard]
    # The cards that were asked about; what they add together, if they are a pair; and whom they would please.
    asked: Sequence[str]
    pair: Gain | None
    talking_points: TalkingPoints | None


def hand_data(show: Show, player: int, pair: Sequence[str] = ()) -> HandData:
    assert show.party
    game = show.as_known(player)
    held = [*hand_of(show.party.game, player), *(show.party.entered_pledge(player) or ())]
    appraiser = _Appraiser(game, player) if held else None
    cards: list[HeldCard] = [
        {
            **card_data(card),
            "copies": held.count(card.id),
            "colours": [colour.key for colour in card.colours],
            "motif": _motif(card.effect),
            "worth": appraiser.worth([card.id]) if appraiser else None,
            "draws": card.effect.draws_each_term > 0,
            "abolishes": [card_data(law.card) for law in threatened_laws(game, card) if law.card != card],
        }
        for card in map(game.card, dict.fromkeys(held))
    ]
    # Only the player's own cards are appraised, or a voter could ask what each candidate is worth.
    own = pair if len(pair) <= CARDS_PLEDGED and Counter(pair) <= Counter(held) else ()
    return {
        "cards": cards,
        "asked": pair,
        "pair": appraiser.worth(own) if appraiser and len(own) == CARDS_PLEDGED else None,
        "talking_points": talking_points(show, player, own),
    }


def _motif(effect: Effect) -> Motif:
    clauses = effect.clauses if isinstance(effect, Instant) else ()
    fits: dict[Motif, bool] = {
        "choice": effect.chooses_colour,
        "repeal": isinstance(effect, Repeal | RepealAll),
        "ballot": isinstance(effect, Reform) or effect.manual,
        "trade": effect.allows_trading,
        "chips": effect.draws_each_term > 0 or any(isinstance(clause, Draw) for clause in clauses),
        "cash": any(isinstance(clause, Cash) for clause in clauses),
        "trophy": isinstance(effect, EndLaw),
    }
    return next((motif for motif, does in fits.items() if does), "prices")


class _Appraiser:
    """As if the player's next election were held now. It is the figure that the ballot will have for them."""

    def __init__(self, game: Game, player: int) -> None:
        game, term = next_election(game, player)
        self._setting, self._term, self._player = Setting(game, term), term, game.players[player]

    def worth(self, cards: Sequence[str]) -> Gain | None:
        if any(self._setting.game.deck[card].effect.manual for card in cards):
            return None
        number, now = self._player.number, Fortune(self._player.holding.chips or NO_CHIPS, self._player.cash)
        return Forecast(self._setting, self._term, number, cards).gain(number, now)
