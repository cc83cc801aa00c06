"""Teams in words: their entries, their members, and a member from a typed name."""

import re

from staff.core.names import matching
from staff.core.parsing import fold, shortened
from staff.core.text import Refusal, Text
from staff.election.rules.referee import OutsideEntry
from staff.election.rules.state import Game
from staff.election.teams import entries as t
from staff.election.teams.state import Member, TeamGame, members_of

_WHICH = re.compile(r"(.+)/([0-9]{1,3})")
_MATCHES_SHOWN = 6


def describe_teams(entry: OutsideEntry, game: Game) -> Text:
    match entry:
        case t.FormTeams(members):
            placed = [each.team for each in members if each.team]
            return Text("teams.formed", people=len(placed), teams=len(set(placed))) if placed else Text("teams.to_form")
        case t.PlaceMember(_, name, team):
            return Text("teams.joins" if entry.is_new else "teams.is_in", name=name, team=game.players.get(team, team))
        case t.RenameMember(_, name):
            return Text("teams.renamed", name=name)
        case t.RemoveMember(_, name):
            return Text("teams.removed", name=name)
        case t.SendUp(_, name, team):
            return Text("teams.speaks", name=name, team=game.players.get(team, team))
    raise TypeError(entry)


def member_names(game: Game, team: int) -> list[str]:
    return [member.name for member in members_of(game, team)]


def find_member(game: TeamGame, typed: str) -> Member:
    """As a player is found, but never by number. `Ben/2` is the second of those whom `Ben` fits."""

    def fitting(name: str) -> list[Member]:
        spellings = {number: (each.name, each.reading) for number, each in game.members.items()}
        return [game.members[number] for number in matching(name, spellings, names=2)]

    found = fitting(typed)
    if not found and (which := _WHICH.fullmatch(fold(typed))):
        found = fitting(which[1])[max(0, int(which[2]) - 1) :][:1]
    elif len(still_in := [each for each in found if each.remains]) == 1:
        found = still_in
    if len(found) > 1:
        listed = [Text("teams.which", typed=typed, place=place, member=each) for place, each in enumerate(found, 1)]
        raise Refusal("teams.ambiguous_member", typed=shortened(typed), members=listed[:_MATCHES_SHOWN])
    if not found:
        raise Refusal("teams.unknown_member", typed=shortened(typed))
    return found[0]
