"""A deck as a table or as data, and advice to whoever is designing it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from staff.core.text import Text
from staff.election.cards.base import Card, CardSpec, Payout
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


def _left_of_all(game: Game) -> dict[str, str]:
    """Fresh copies, for latecomers or by a ruling, count among all."""
    held = (*(term.pledges for term in game.terms), game.handed_in)
    pledged = Counter(card for pledges in held for cards in pledges.values() for card in cards)
    return {card: f"{left}/{left + pledged[card]}" for card, left in game.unpledged.items()}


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


def deck_summary(deck: Sequence[CardSpec]) -> Text:
    cards = sum(card.copies for card in deck)
    lasting = sum(card.copies for card in deck if make_card(card).effect.lasting)
    return Text("deck.summary", cards=cards, kinds=len(deck), lasting=lasting, players=cards // HAND_SIZE)


def is_quick_to_read(card: Card) -> bool:
    english, japanese = card.titled
    return len(english.split()) <= MOST_WORDS and (japanese.isascii() or len(japanese) <= MOST_CHARACTERS)


def deck_advice(deck: Sequence[CardSpec], players: int | None) -> list[Text]:
    """Things that are allowed, and probably not meant."""
    cards = [make_card(spec) for spec in deck]
    topics = Counter[str]()
    for card in cards:
        topics[card.spec.topic] += card.spec.copies * card.effect.lasting
    doubts = {
        "deck.no_text": [card for card in cards if card.effect.manual and not card.spec.text],
        "deck.text_as_flavour": [card for card in cards if card.spec.text and not card.effect.manual],
        "deck.idle_topic": [card for card in cards if card.spec.topic and not card.effect.lasting],
        "deck.lone_topic": [card for card in cards if card.spec.topic and topics[card.spec.topic] == 1],
        "deck.whole_room": [card for card in cards if any(_sends_all_to_the_bank(each) for each in _payouts(card))],
        "deck.names_backers": [card for card in cards if any(_needs_names(each) for each in _payouts(card))],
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
    return payout.crowd is not None and bool(payout.draws or any(payout.chips))


def _needs_names(payout: Payout) -> bool:
    return payout.crowd == "backers" and not payout.draws


def _ids(cards: Sequence[Card]) -> list[object]:
    more = [Text("entry.more", count=len(cards) - _IDS_SHOWN)] if len(cards) > _IDS_SHOWN else []
    return [*(card.id for card in cards[:_IDS_SHOWN]), *more]
