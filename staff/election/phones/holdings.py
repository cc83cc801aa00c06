"""Everyone's chips and cash, which are public, as any player's page may show them."""

from typing import TypedDict

from staff.core.colours import PerColour
from staff.election.board.show import Show
from staff.election.views.data import PersonData, person_data


class HoldingData(PersonData):
    # None for someone whose holding is being kept back.
    chips: PerColour | None
    cash: int | None


class HoldingsData(TypedDict):
    frozen: bool
    players: list[HoldingData]


def holdings_data(show: Show) -> HoldingsData:
    """While the standings are hidden, these are as they were at the freeze, or else kept back."""
    known = show.past.frozen if show.hides_standings else show.game
    players: list[HoldingData] = []
    for player in show.game.remaining:
        then = known.players.get(player.number) if known else None
        chips, cash = (then.holding.chips, then.cash) if then else (None, None)
        players.append({**person_data(player), "chips": chips, "cash": cash})
    return {"frozen": show.hides_standings, "players": players}
