"""A game whose players are teams. The rules see only the `Game` in it, and their copies keep the rest."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from staff.core.text import Language, Phrase, Refusal
from staff.election.cards.base import Card, CardSpec
from staff.election.cards.notation import parse_effect
from staff.election.rules.player import UNNAMED, Player
from staff.election.rules.state import Game
from staff.election.teams.cards import TeamCard

FEWEST_TEAMS, MOST_TEAMS = 10, 40
LARGEST_TEAM = 12
_LABEL = Phrase("{name} (team {team})", "{name}（チーム{team}）")


class Member(Player, frozen=True, dict=True):
    """One person. They come and go as a player does, but own nothing, and nobody is shown their number."""

    # 0 for someone on the roster who had not come when the teams were drawn.
    team: int = 0

    @cached_property
    def is_named(self) -> bool:
        """A head count gives members who have only a number."""
        return self.name not in UNNAMED.fill(number=self.number)

    def worded(self, language: Language) -> str:
        return _LABEL.fill(name=self.name, team=self.team).worded(language) if self.team else self.name


class TeamGame(Game, frozen=True, dict=True):
    # In the order in which they came to their teams. Those who were removed stay, so that they can be brought back.
    members: Mapping[int, Member] = {}
    # The member whom a team has sent on stage out of turn, by the team and how often it had stood before.
    sent_up: Mapping[tuple[int, int], int] = {}
    # The players of the lobby that became these teams, of whom the log's first rows speak.
    individuals: Mapping[int, Player] = {}

    @cached_property
    def by_team(self) -> Mapping[int, Sequence[Member]]:
        teams = defaultdict[int, list[Member]](list)
        for member in self.members.values():
            if member.remains:
                teams[member.team].append(member)
        return dict(teams)

    def deck_of(self, specs: Iterable[CardSpec]) -> Mapping[str, Card]:
        return {spec.id: TeamCard(spec, parse_effect(spec.effect)) for spec in specs}

    def member(self, number: int) -> Member:
        if number not in self.members:
            raise Refusal("teams.unknown_member", typed=number)
        return self.members[number]


def in_teams(game: Game) -> TeamGame:
    if not isinstance(game, TeamGame):
        raise Refusal("teams.not_a_team_game")
    return game


def members_of(game: Game, team: int) -> Sequence[Member]:
    """Nobody, where people play alone or the team is a bot."""
    return game.by_team.get(team, ()) if isinstance(game, TeamGame) else ()


def people_in(game: Game) -> Mapping[int, Player]:
    """Those who may each have a phone: the members, or else the players."""
    return game.members if isinstance(game, TeamGame) else game.players


def player_for(person: Player) -> int:
    """Whose hand and ballot this person has."""
    return person.team if isinstance(person, Member) else person.number
