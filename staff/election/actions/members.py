"""One person in a team game. No term changes for any of these."""

from collections.abc import Sequence

from staff.core.parsing import loose, tidy
from staff.core.text import Text
from staff.election.actions.base import Action, Number, entering
from staff.election.game_file import ElectionFile
from staff.election.rules.entries import Entry
from staff.election.rules.state import Game
from staff.election.teams import entries as t
from staff.election.teams import forming
from staff.election.teams.state import in_teams
from staff.journal.previews import Preview


class AddMember(Action, frozen=True):
    name: str
    reading: str = ""
    # None for the smallest.
    team: Number | None = None

    def entries(self, game: Game) -> Sequence[Entry]:
        game = in_teams(game)
        return forming.placing(game, forming.newcomer(game, tidy(self.name), tidy(self.reading)), self.team)

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        namesakes = [each for each in in_teams(game).members.values() if loose(each.name) == loose(tidy(self.name))]
        warnings = [Text("host.namesake", players=namesakes)] if namesakes else []
        return entering(game_file, game, self.entries(game), warnings)


class MoveMember(Action, frozen=True):
    """It also brings back someone who was removed."""

    member: Number
    team: Number

    def entries(self, game: Game) -> Sequence[Entry]:
        game = in_teams(game)
        return forming.placing(game, game.member(self.member), self.team)


class RenameMember(Action, frozen=True):
    member: Number
    name: str

    def entries(self, game: Game) -> Sequence[Entry]:
        return [t.RenameMember(self.member, tidy(self.name), in_teams(game).member(self.member).reading)]


class RemoveMember(Action, frozen=True):
    member: Number

    def entries(self, game: Game) -> Sequence[Entry]:
        return [t.RemoveMember(self.member, in_teams(game).member(self.member).name)]


class SendUp(Action, frozen=True):
    member: Number

    def entries(self, game: Game) -> Sequence[Entry]:
        member = in_teams(game).member(self.member)
        return [t.SendUp(member.number, member.name, member.team)]
