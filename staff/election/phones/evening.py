"""One player's own evening: their pledges, their votes, and the cards that made or cost them most."""

from collections import Counter
from typing import TypedDict

from staff.core.colours import NO_CHIPS, added, negated, worth
from staff.election.board.room import card_data
from staff.election.board.room_data import CardData
from staff.election.rules.scoring import end_laws, estate_with
from staff.election.rules.state import Game

_CARDS_TOLD = 3


class Race(TypedDict):
    term: int
    pledges: list[CardData]
    votes: int | None
    voters: int
    won: bool


class CardOutcome(CardData):
    points: int
    # Whether this player was ever the winner who enacted it.
    own: bool


class EveningData(TypedDict):
    races: list[Race]
    best: list[CardOutcome]
    worst: list[CardOutcome]


def points_by_card(game: Game, number: int) -> Counter[str]:
    """Price moves count on the final chips, so chips that were gained count at their opening price.

    With the envelope at opening prices, and any trades and rulings, these add up to the score.
    """
    player, opening, points = game.players[number], game.market.opening, Counter[str]()
    chips = player.holding.chips or NO_CHIPS
    for term in game.terms:
        drew_as_backer = number in term.drawn and number in (term.backers or ())
        for step in term.steps:
            points[step.card.id] += worth(chips, added(step.after, negated(step.before)))
            for payout in (*step.payouts, *step.unclaimed):
                if number in payout.players:
                    drawn = payout.draws * game.house.opening_price * (number in term.drawn)
                    points[step.card.id] += payout.cash + worth(payout.shares()[number], opening) + drawn
            points[step.card.id] += step.draws * game.house.opening_price * drew_as_backer
    estate = estate_with(game, player, chips)
    for law in end_laws(game):
        points[law.card.id] += law.card.effect.end_points(estate)
    return points


def evening_data(game: Game, number: int) -> EveningData:
    own = {step.card.id for term in game.terms for step in term.steps if step.player == number}
    outcomes: list[CardOutcome] = [
        {**card_data(game.card(card)), "points": points, "own": card in own}
        for card, points in points_by_card(game, number).most_common()
    ]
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
        "best": [each for each in outcomes if each["points"] > 0][:_CARDS_TOLD],
        "worst": [each for each in reversed(outcomes) if each["points"] < 0][:_CARDS_TOLD],
    }
