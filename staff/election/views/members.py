"""A team's members, as they are shown beside it."""

from staff.core.text import Text
from staff.election.rules.state import Game
from staff.election.teams.state import members_of


def shown_members(game: Game, team: int) -> list[object]:
    """Their names, and how many have none. Empty where people play alone."""
    members = members_of(game, team)
    named: list[object] = [member.name for member in members if member.is_named]
    unnamed = len(members) - len(named)
    return (
        [*named, Text("roster_teams.others" if named else "roster_teams.people", count=unnamed)] if unnamed else named
    )
