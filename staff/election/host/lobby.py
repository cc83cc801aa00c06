"""What the host's page is told of the teams, and of how long a lobby's game would take."""

from collections.abc import Callable, Iterator
from typing import TypedDict

from staff.core.text import Text
from staff.election.rules.attendance import FEWEST_PLAYERS
from staff.election.rules.state import Game
from staff.election.schedule import planner
from staff.election.setup.lobby_plans import plan_at_the_start, room_in
from staff.election.teams.forming import smallest_team, teams_with_room
from staff.election.teams.speakers import speaker_for, turn_of
from staff.election.teams.state import TeamGame
from staff.election.views.plans import plan_costs, plan_who, teams_would_save


class MemberData(TypedDict):
    # For actions. It is never shown.
    member: int
    # Their team, or the one that they were last in.
    player: int
    # Empty for someone who was only counted.
    name: str
    reading: str
    remains: bool
    checked_in: bool


class Teams(TypedDict):
    members: list[MemberData]
    with_room: list[int]
    smallest: int | None
    # By team: the member who is on stage for it, or will be next.
    speakers: dict[int, int]
    yet_to_stand: list[int]


class Length(TypedDict):
    """If the game started now. Where a plan must be chosen first, it is the least that it could take."""

    minutes: int
    allowed: int | None
    text: str
    shape: str
    # As in the plan's `Shape`.
    term_size: int
    candidacies: int


def teams_data(game: TeamGame) -> Teams:
    started = [] if game.in_lobby else [team.number for team in game.remaining]
    return {
        "members": [
            {
                "member": each.number,
                "player": each.team,
                "name": each.name if each.is_named else "",
                "reading": each.reading,
                "remains": each.remains,
                "checked_in": each.checked_in,
            }
            for each in game.members.values()
        ],
        "with_room": [team.number for team in teams_with_room(game)],
        "smallest": smallest_team(game),
        "speakers": {team: speaker.number for team in started if (speaker := speaker_for(game, team))},
        "yet_to_stand": [team for team in started if turn_of(game, team) < len(game.terms_of(team))],
    }


def length_data(lobby: Game, word: Callable[[object], str]) -> Length:
    chosen, allowed = plan_at_the_start(lobby), lobby.setup.minutes
    plan = chosen or planner.shortest(room_in(lobby))
    return {
        "minutes": plan.minutes,
        "allowed": allowed,
        "text": word(Text("plans.who_and_terms", who=plan_who(plan), terms=plan.terms) if chosen else plan_who(plan)),
        "shape": word(next(plan_costs(plan, allowed))) if chosen else "",
        "term_size": plan.house.term_size,
        "candidacies": plan.house.candidacies,
    }


def before_the_start(lobby: Game, bots: int) -> Iterator[Text]:
    if bots:
        yield Text("host.too_few_to_start", least=FEWEST_PLAYERS, bots=bots)
    absent = {player.number for player in lobby.remaining if not player.checked_in}
    expected = len(absent)
    if isinstance(lobby, TeamGame):
        expected = sum(member.remains and not member.checked_in for member in lobby.members.values())
        if absent and not bots:
            yield Text("lobby.will_drop", count=len(absent))
    if expected:
        yield Text("host.not_all_came", count=expected)
    plan, allowed = plan_at_the_start(lobby), lobby.setup.minutes
    if plan and allowed is not None and plan.minutes > allowed:
        yield Text("plans.overruns", minutes=plan.minutes - allowed)
    yield from teams_would_save(lobby, "plans.start_with_teams")
