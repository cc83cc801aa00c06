"""The standings as the board and the phones are sent them: the true table, or the frozen one."""

from collections.abc import Sequence

from msgspec import Struct

from staff.election.board.show import FrozenPicture, Show
from staff.election.rules.scoring import Standing, standings
from staff.election.rules.state import Game
from staff.election.teams.state import TeamGame
from staff.election.views.data import StandingData, StandingsData, standings_data
from staff.election.views.teams import member_names


class PublicStandings(Struct, frozen=True):
    # Whether the true standings are being kept back.
    hidden: bool
    # The true table, the frozen one, or an empty one.
    table: StandingsData
    # The term of a frozen table.
    frozen_in: int | None
    # The true rows that the reveal has reached.
    revealed: Sequence[Standing]
    # The true rows whose ranks may be told.
    ranked: Sequence[Standing]


def public_standings(show: Show) -> PublicStandings:
    game, revealed = show.game, show.revealed
    if not show.hides_standings:
        return PublicStandings(False, standings_data(game, show.standings), None, revealed, show.standings.ranked)
    picture = _frozen(show)
    table: StandingsData = {"final": False, "ranked_by": picture["ranked_by"], "standings": picture["standings"]}
    return PublicStandings(True, table, picture["term"], revealed, revealed)


def frozen_picture(game: Game) -> FrozenPicture:
    """Without the holdings, from which later standings could be worked out."""
    table = standings_data(game, standings(game))
    return {
        "term": game.term_number,
        "ranked_by": table["ranked_by"],
        "standings": [_figures_only(row) for row in table["standings"]],
    }


def _figures_only(row: StandingData) -> StandingData:
    frozen: StandingData = {**row, "holding": None}
    frozen.pop("members", None)
    return frozen


def _frozen(show: Show) -> FrozenPicture:
    """Only the figures are frozen. Names and members are today's."""
    picture, game = show.settings.frozen, show.game
    if picture is None:
        return {"term": None, "ranked_by": "score", "standings": []}
    if show.past.frozen:
        picture = frozen_picture(show.past.frozen)
        rows = picture["standings"]
    else:
        known = (row for row in picture["standings"] if row["player"] in game.players)
        rows = [{**row, "name": game.players[row["player"]].name} for row in known]
    if isinstance(game, TeamGame):
        rows = [{**row, "members": member_names(game, row["player"])} for row in rows]
    return {**picture, "standings": rows}
