"""A deck as a table or as data, and advice to whoever is designing it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from staff.core.text import Text
from staff.election.cards.base import Card, CardSpec, Payout
from staff.election.cards.groups import BY_BALLOT, BY_RANK
from staff.election.cards.measures import is_of_chips
from staff.election.cards.notation import make_card
from staff.election.decks import FEWEST_CARDS_EACH, HAND_SIZE
from staff.election.decks.balance import favours_no_colour
from staff.election.rules.bank import tried
from staff.election.rules.entries import HouseRules
from staff.election.rules.state import Game
from staff.locale.layout import Table, columns

# About ten seconds of reading aloud.
MOST_WORDS, MOST_CHARACTERS = 26, 60
_IDS_SHOWN = 12


def _all_copies(game: Game) -> dict[str, int]:
    """Fresh copies, for latecomers or by a ruling, count among all."""
    held = (*(term.pledges for term in game.terms), game.handed_in)
    pledged = Counter(card for pledges in held for cards in pledges.values() for card in cards)
    return {card: left + pledged[card] for card, left in game.unpledged.items()}


def _left_of_all(game: Game) -> dict[str, str]:
    return {card: f"{game.unpledged[card]}/{copies}" for card, copies in _all_copies(game).items()}


def deck_table(cards: Sequence[Card], game: Game | None) -> Table:
    unpledged = _left_of_all(game) if game else None
    rows = [
        [
            card.id,
            Text("table.lasting" if card.effect.lasting else "table.instant"),
            card.spec.copies if unpledged is None else unpledged[card.id],
            Text("deck.with_topic", card=card.titled, topic=card.topic) if card.spec.topic else card.titled,
        ]
        for card in cards
    ]
    return Table("><><", columns("card", "kind", "copies" if unpledged is None else "unpledged", "wording"), rows)


def deck_data(cards: Sequence[Card]) -> dict[str, Any]:
    return {
        "cards": [
            {
                "id": card.id,
                "effect": card.spec.effect,
                "copies": card.spec.copies,
                "lasting": card.effect.lasting,
                "topic": card.spec.topic,
                "title": card.title._asdict(),
                "wording": card.wording._asdict(),
                "flavour": card.flavour._asdict(),
            }
            for card in cards
        ]
    }


def deck_summary(deck: Sequence[CardSpec], game: Game | None = None) -> Text:
    copies = _all_copies(game) if game else {card.id: card.copies for card in deck}
    cards = sum(copies.values())
    lasting = sum(copies[card.id] for card in deck if make_card(card).effect.lasting)
    return Text("deck.summary", cards=cards, kinds=len(deck), lasting=lasting, players=cards // HAND_SIZE)


def is_quick_to_read(card: Card) -> bool:
    english, japanese = card.titled
    return len(english.split()) <= MOST_WORDS and (japanese.isascii() or len(japanese) <= MOST_CHARACTERS)


def deck_advice(deck: Sequence[CardSpec], players: int | None, own: Sequence[str] = ()) -> list[Text]:
    """Things that are allowed, and probably not meant. Where `own` cards extend a deck, the rest are not in doubt."""
    cards = [make_card(spec) for spec in deck]
    topics = Counter[str]()
    for card in cards:
        topics[card.spec.topic] += card.spec.copies * card.effect.lasting
    cards = [card for card in cards if not own or card.id in own]
    doubts = {
        "deck.no_text": [card for card in cards if card.effect.manual and not card.spec.text],
        "deck.text_as_flavour": [card for card in cards if card.spec.text and not card.effect.manual],
        "deck.idle_topic": [card for card in cards if card.spec.topic and not card.effect.lasting],
        "deck.lone_topic": [card for card in cards if card.spec.topic and topics[card.spec.topic] == 1],
        "deck.whole_room": [card for card in cards if any(_sends_all_to_the_bank(each) for each in _payouts(card))],
        "deck.names_backers": [card for card in cards if any(_needs_names(each) for each in _payouts(card))],
        "reckoning.asks_the_room": [card for card in cards if any(map(_asks_the_room, _payouts(card)))],
        "reckoning.shows_votes": [card for card in cards if any(map(_shows_votes, _payouts(card)))],
        "deck.no_copies": [card for card in cards if not card.spec.copies],
        "deck.slow_to_read": [card for card in cards if not is_quick_to_read(card)],
    }
    advice = [Text(key, cards=_ids(found)) for key, found in doubts.items() if found]
    if not favours_no_colour(deck):
        advice.append(Text("deck.unbalanced"))
    total = sum(card.copies for card in deck)
    if players and total < players * FEWEST_CARDS_EACH:
        advice.append(Text("setup.deck_too_small", cards=total, players=players, needed=players * FEWEST_CARDS_EACH))
    return advice


def _payouts(card: Card) -> list[Payout]:
    return [payout for result in tried(card, HouseRules().term_size) if result for payout in result.payouts]


def _sends_all_to_the_bank(payout: Payout) -> bool:
    return payout.crowd not in (None, *BY_RANK) and bool(payout.draws or any(payout.chips))


def _needs_names(payout: Payout) -> bool:
    return _shows_votes(payout) and not payout.draws


def _shows_votes(payout: Payout) -> bool:
    return any(group.crowd in BY_BALLOT for group in payout.groups)


def _asks_the_room(payout: Payout) -> bool:
    per = payout.reckoning.per if payout.reckoning else None
    return any(group.crowd in (*BY_RANK, "holders") for group in payout.groups) or (
        per is not None and is_of_chips(per)
    )


def _ids(cards: Sequence[Card]) -> list[object]:
    more = [Text("entry.more", count=len(cards) - _IDS_SHOWN)] if len(cards) > _IDS_SHOWN else []
    return [*(card.id for card in cards[:_IDS_SHOWN]), *more]
