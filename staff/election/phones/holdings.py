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
    is_kept_back = show.hides_standings and show.stored.frozen is None
    players: list[HoldingData] = []
    for player in show.as_known().remaining:
        chips = None if is_kept_back else player.holding.chips
        is_unknown = show.hides_standings and chips is None
        players.append({**person_data(player), "chips": chips, "cash": None if is_unknown else player.cash})
    return {"frozen": show.hides_standings, "players": players}
