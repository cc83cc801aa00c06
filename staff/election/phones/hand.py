"""A player's cards, each with what it would do to their score. It is worked out only when their page asks."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from staff.core.colours import NO_CHIPS
from staff.election.board.room import card_data
from staff.election.board.room_data import CardData
from staff.election.cards.base import Effect, EndLaw
from staff.election.cards.clauses import Instant
from staff.election.cards.elections import Reform
from staff.election.cards.payouts import Cash, Draw
from staff.election.cards.repeal import Repeal, RepealAll
from staff.election.party.state import Party
from staff.election.phones.advice import Advice, Forecast
from staff.election.rules.campaign import CARDS_PLEDGED
from staff.election.rules.hands import hand_of
from staff.election.rules.lookahead import threatened_laws
from staff.election.rules.scoring import estate_with
from staff.election.rules.state import Game
from staff.election.rules.term import Term

Motif = Literal["choice", "repeal", "ballot", "trade", "chips", "cash", "trophy", "prices"]


class HeldCard(CardData):
    copies: int
    colours: list[str]
    # The picture for a card that names no colour.
    motif: Motif
    # What the card alone adds to winning. None if staff decide what it does.
    worth: Advice | None
    # Whether it gives chips to backers, which `worth` leaves out.
    draws: bool
    abolishes: list[CardData]


class HandData(TypedDict):
    # With any that are pledged for the player's next candidacy.
    cards: list[HeldCard]
    # The pair that was asked about, and what it adds together, in either order.
    asked: Sequence[str]
    pair: Advice | None


def hand_data(party: Party, player: int, pair: Sequence[str] = ()) -> HandData:
    game = party.game
    held = [*hand_of(game, player), *(party.entered_pledge(player) or ())]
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
    is_pair = len(pair) == CARDS_PLEDGED and set(pair) <= set(held)
    return {"cards": cards, "asked": pair, "pair": appraiser.worth(pair) if appraiser and is_pair else None}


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
    """As if the player won now, at today's prices, and the other winner's cards did nothing."""

    def __init__(self, game: Game, player: int) -> None:
        person = game.players[player]
        lineups = game.schedule[game.term_number - bool(game.open_term) :]
        usual = (player, *(other for other in game.players if other != player))[: game.house.term_size]
        lineup = next((each for each in lineups if player in each and len(each) > 1), usual)
        self._game, self._player = game, player
        self._term = Term(game.term_number + (not game.open_term), lineup, procedure=game.procedure)
        self._estate = estate_with(game, person, person.holding.chips or NO_CHIPS)
        self._just_winning = Forecast(game, self._term, player, ()).for_player(player, self._estate)

    def worth(self, cards: Sequence[str]) -> Advice | None:
        forecast = Forecast(self._game, self._term, self._player, cards)
        if not forecast.is_complete or any(self._game.deck[card].effect.manual for card in cards):
            return None
        total, base = forecast.for_player(self._player, self._estate), self._just_winning
        least, most = sorted((total.worst - base.worst, total.best - base.best))
        return Advice(least, most, total.each_term)
