"""The game as plain data, for `--json` and the server. Scripts rely on these keys."""

from typing import Literal, NotRequired, TypedDict

from staff.core.colours import by_name
from staff.election.rules.holdings import Certainty
from staff.election.rules.player import Player
from staff.election.rules.scoring import Standing, Standings
from staff.election.rules.state import Game, Phase
from staff.election.teams.state import TeamGame
from staff.election.views.teams import member_names

ByColour = dict[str, int]
RankedBy = Literal["score", "wins"]


class PersonData(TypedDict):
    player: int
    name: str
    bot: NotRequired[bool]
    # In the list of a team game's players.
    members: NotRequired[list[str]]


class PlayersData(TypedDict):
    players: list[PersonData]


class LineupData(TypedDict):
    term: int
    candidates: list[int]


class ScheduleData(TypedDict):
    terms: list[LineupData]


class StatusData(TypedDict):
    phase: Phase
    term: int
    terms: int
    prices: ByColour
    laws: list[str]


class _Figures(TypedDict):
    """The first columns of the results, in their order."""

    rank: int | None
    player: int
    name: str
    score: int | None
    chip_value: int | None
    cash: int
    bonus: int | None
    wins: int
    votes: int
    chips: int | None
    colours: int | None
    certainty: Certainty


class StandingData(_Figures):
    holding: ByColour | None
    decided_by: str | None
    status: Literal["", "left"]
    members: NotRequired[list[str]]


class StandingsData(TypedDict):
    final: bool
    ranked_by: RankedBy
    standings: list[StandingData]


STANDING_KEYS = tuple(_Figures.__annotations__)


def person_data(player: Player) -> PersonData:
    person: PersonData = {"player": player.number, "name": player.name}
    return {**person, "bot": True} if player.bot else person


def players_data(game: Game) -> PlayersData:
    rows = [person_data(player) for player in game.players.values() if player.presence != "no_show"]
    if isinstance(game, TeamGame):
        rows = [{**row, "members": member_names(game, row["player"])} for row in rows]
    return {"players": rows}


def schedule_data(game: Game) -> ScheduleData:
    return {"terms": [{"term": number, "candidates": list(lineup)} for number, lineup in enumerate(game.schedule, 1)]}


def status_data(game: Game) -> StatusData:
    return {
        "phase": game.phase,
        "term": game.term_number,
        "terms": game.term_total,
        "prices": by_name(game.prices),
        "laws": [law.card.id for law in game.laws],
    }


def standing_data(game: Game, row: Standing) -> StandingData:
    player = row.player
    data: StandingData = {
        "rank": row.rank,
        "player": player.number,
        "name": player.name,
        "score": row.score,
        "chip_value": row.chip_value,
        "cash": row.cash,
        "bonus": row.bonus,
        "wins": row.wins,
        "votes": row.votes,
        "chips": row.chips,
        "colours": row.colours,
        "certainty": row.certainty,
        "holding": by_name(player.holding.chips) if player.holding.chips else None,
        "decided_by": row.decided_by,
        "status": "" if player.remains else "left",
    }
    return {**data, "members": member_names(game, player.number)} if isinstance(game, TeamGame) else data


def standings_data(game: Game, table: Standings) -> StandingsData:
    return {
        "final": game.finished,
        "ranked_by": "score" if table.by_score else "wins",
        "standings": [standing_data(game, row) for row in table.rows],
    }
