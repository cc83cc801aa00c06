"""How an evening is played, and what an earlier one hands down."""

from typing import Literal

from msgspec import Struct

from staff.election.rules.entries import ChipMode, Setup
from staff.election.rules.state import Game
from staff.election.teams.state import FEWEST_TEAMS, TeamGame

# What the hands have been printed as.
Printed = Literal["cards", "sheets"]


class Way(Struct, frozen=True):
    """A paperless game has no use for the other three."""

    paperless: bool = False
    chips: ChipMode = "counted"
    hands: Literal["dealt", "shuffled"] = "shuffled"
    sheets: bool = False

    @property
    def deals_hands(self) -> bool:
        return self.sheets or self.hands == "dealt"


class Earlier(Struct, frozen=True):
    """A game that the next is to be like."""

    path: str
    setup: Setup
    way: Way
    teams: int | None
    # The copies of each card that exist on paper.
    box: tuple[tuple[str, int], ...]


def handed_down(path: str, game: Game, printed: set[Printed]) -> Earlier:
    setup = game.setup
    teams = sum(each.presence != "no_show" and not each.bot for each in game.players.values())
    sheets = setup.sheets or printed == {"sheets"}
    # Cards that are shuffled by hand must have been printed. Dealt ones may only have been listed on sheets.
    has_cards = not setup.paperless and (not setup.hands or "cards" in printed)
    return Earlier(
        path,
        setup,
        Way(True) if setup.paperless else Way(False, setup.chip_mode, "dealt" if setup.hands else "shuffled", sheets),
        max(FEWEST_TEAMS, teams) if isinstance(game, TeamGame) else None,
        tuple((card.id, card.copies) for card in setup.deck if card.copies) if has_cards else setup.in_box,
    )
