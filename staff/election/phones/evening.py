"""One player's own evening: their pledges, their votes, and how their score came about."""

import threading
from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from staff.election.board.room import card_data
from staff.election.board.room_data import CardData
from staff.election.board.show import Show
from staff.election.cards.base import Card
from staff.election.phones.accounts import Account, Copy, accounts
from staff.election.phones.contests import compares_fortunes
from staff.election.rules.entries import Entry
from staff.election.rules.state import Game

_CARDS_TOLD = 3
_PARTS = ("start", "best", "worst", "other_cards", "trades", "rulings")


class Race(TypedDict):
    term: int
    pledges: list[CardData]
    votes: int | None
    voters: int
    won: bool


class CardOutcome(CardData):
    points: int
    # How many of them came from copies that this player pledged.
    own: int


class EveningData(TypedDict):
    races: list[Race]
    best: list[CardOutcome]
    worst: list[CardOutcome]
    # They add up to the score. None, like the cards, while it would tell of others' hidden holdings.
    parts: list[tuple[str, int]] | None


class Evenings:
    """The game is played again once, for the whole room."""

    def __init__(self) -> None:
        self._lock, self._entries, self._accounts = threading.Lock(), list[Entry](), dict[int, Account]()

    def of(self, show: Show, entries: Sequence[Entry], number: int) -> EveningData:
        game = show.game
        compared = (compares_fortunes(step.card.effect) for term in game.terms for step in term.steps)
        if show.hides_standings and any(compared):
            return evening_data(game, number, None)
        with self._lock:
            if entries != self._entries:
                self._entries, self._accounts = list(entries), accounts(entries)
            return evening_data(game, number, self._accounts.get(number))


def evening_data(game: Game, number: int, account: Account | None) -> EveningData:
    causes, by_card = account or Account(), Counter[Card]()
    for cause, points in causes.items():
        if isinstance(cause, Copy):
            by_card[cause.card] += points
    cards: list[CardOutcome] = [
        {**card_data(card), "points": points, "own": causes[Copy(card, number)]}
        for card, points in by_card.most_common()
    ]
    best = [each for each in cards if each["points"] > 0][:_CARDS_TOLD]
    worst = [each for each in reversed(cards) if each["points"] < 0][:_CARDS_TOLD]
    groups = {"best": best, "worst": worst, "other_cards": [each for each in cards if each not in (*best, *worst)]}
    sums = {name: sum(each["points"] for each in group) for name, group in groups.items()}
    sums |= {cause: points for cause, points in causes.items() if isinstance(cause, str)}
    return {
        "races": [
            {
                "term": term.number,
                "pledges": [card_data(game.card(card)) for card in term.pledges.get(number, ())],
                "votes": term.votes[number] if term.votes else None,
                "voters": len(term.voters),
                "won": number in term.winners,
            }
            for term in game.terms
            if number in term.candidates
        ],
        "best": best,
        "worst": worst,
        "parts": None if account is None else [(name, sums[name]) for name in _PARTS if sums.get(name)],
    }
