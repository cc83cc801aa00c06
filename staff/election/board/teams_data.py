"""What the room and the desk are told of teams, beyond what they are told of any player."""

from typing import TypedDict

from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.teams.state import Member, TeamGame, members_of
from staff.election.views.data import PersonData, person_data
from staff.election.views.members import named_members, named_speaker


class SpeakerData(TypedDict):
    # The team.
    player: int
    name: str


class TableData(PersonData):
    """A team as people look for it. `names` are of those who have one."""

    size: int
    names: list[str]
    # The places in `names` of those on a lobby's roster who have not come.
    awaited: list[int]


class TeamsData(TypedDict):
    # Who goes where. Empty once term 1 is called: the standings' rows have the members.
    tables: list[TableData]
    # The names to show for a team of which some members have only a number.
    partly_named: dict[str, list[str]]


def speaker_data(game: Game, team: int, term: int | None = None) -> SpeakerData | None:
    speaker = named_speaker(game, team, term)
    return {"player": team, "name": speaker.name} if speaker else None


def teams_data(game: Game) -> TeamsData | None:
    if not isinstance(game, TeamGame):
        return None
    named = {team: named_members(game, team) for team in game.players}
    return {
        "tables": [] if game.terms else [_table(game, team, named[team.number]) for team in game.remaining],
        "partly_named": {
            str(team): [member.name for member in members]
            for team, members in named.items()
            if len(members) < len(members_of(game, team))
        },
    }


def _table(game: Game, team: Player, named: list[Member]) -> TableData:
    return {
        **person_data(team),
        "size": len(members_of(game, team.number)),
        "names": [member.name for member in named],
        "awaited": [place for place, member in enumerate(named) if game.in_lobby and not member.checked_in],
    }
