"""What a candidate's pledges would do to a player's score."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from staff.election.colours import PerColour
from staff.election.foresight import pledges_alone
from staff.election.scoring import score_with
from staff.election.state import Game, Player

Forecast = Callable[[Player, PerColour], int]


def forecast(game: Game, candidate: int, cards: Sequence[str]) -> Forecast:
    """The cards are played once, here. The result gives the change in score for any player and holding."""
    market, steps = pledges_alone(game, candidate, cards)
    after, cash = replace(game, market=market), sum(step.cash for step in steps)

    def gain(player: Player, chips: PerColour) -> int:
        own_cash = cash if player.number == candidate else 0
        return score_with(after, player, chips) - score_with(game, player, chips) + own_cash

    return gain
