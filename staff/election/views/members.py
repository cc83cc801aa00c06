"""A team's members and its speaker, as they are shown beside it. Nobody answers to "Player 17"."""

from collections.abc import Sequence

from staff.core.text import Text
from staff.election.rules.state import Game
from staff.election.teams.speakers import speaker_for
from staff.election.teams.state import Member, members_of


def named_speaker(game: Game, team: int, term: int | None = None) -> Member | None:
    """In that term, or else in its open or next candidacy. A team from a head count picks its own."""
    speaker = speaker_for(game, team, term)
    return speaker if speaker and speaker.is_named else None


def named_members(game: Game, team: int) -> list[Member]:
    return [member for member in members_of(game, team) if member.is_named]


def shown_members(game: Game, team: int) -> list[object]:
    """Empty where people play alone."""
    return names_of(members_of(game, team))


def names_of(members: Sequence[Member], rest: str | None = None) -> list[object]:
    """Their names, and how many have none. `rest` is another sentence for that number."""
    named: list[object] = [member.name for member in members if member.is_named]
    rest = rest or ("roster_teams.others" if named else "roster_teams.people")
    return [*named, Text(rest, count=len(members) - len(named))] if len(named) < len(members) else named
