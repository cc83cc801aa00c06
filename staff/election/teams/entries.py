"""What can be entered about teams. These are stored, so their names and fields are part of the file format."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from staff.core.parsing import as_integer
from staff.core.text import Refusal
from staff.election.rules import guards
from staff.election.rules.attendance import MOST_PLAYERS, check_name, new_player
from staff.election.rules.entries import Entrant
from staff.election.rules.referee import OutsideEntry
from staff.election.rules.state import Game
from staff.election.teams.speakers import turn_of
from staff.election.teams.state import LARGEST_TEAM, Member, TeamGame, in_teams, members_of


class Listed(Struct, frozen=True, omit_defaults=True):
    """A person as the teams are formed."""

    number: int
    name: str
    team: int
    reading: str = ""
    has_come: bool = False


class FormTeams(OutsideEntry, frozen=True):
    """With `teams`, they take the place of a lobby's players, whose numbers the members keep."""

    members: tuple[Listed, ...]
    teams: tuple[Entrant, ...] = ()

    def check(self, game: Game) -> None:
        if isinstance(game, TeamGame) or game.terms or (self.teams and not game.in_lobby):
            raise Refusal("teams.formed_already")

    def apply(self, game: Game) -> Game:
        formed = TeamGame(**asdict(game))
        formed = replace(formed, deck=formed.deck_of(game.setup.deck))
        if self.teams:
            teams = {entrant.number: new_player(entrant) for entrant in self.teams}
            formed = replace(formed, players=teams, present=frozenset(teams), individuals=game.players)
        members = (
            Member(
                each.number, each.name, each.reading, "here" if each.team else "no_show", each.has_come, team=each.team
            )
            for each in self.members
        )
        return _with_members(formed, *members)


class MemberEntry(OutsideEntry, frozen=True, omit_defaults=True):
    member: int
    # The log has it even if their joining is undone.
    name: str


class PlaceMember(MemberEntry, frozen=True):
    """A new person, one who has come or come back, or one who changes teams."""

    team: int
    reading: str = ""
    is_new: bool = False
    # Sent from their own phone, with no word from staff.
    by_player: bool = False

    def check(self, game: Game) -> None:
        game, team = in_teams(game), game.player(self.team)
        if team.bot:
            raise Refusal("teams.is_a_bot", team=team)
        if not team.remains:
            raise Refusal("teams.team_is_out", team=team)
        if sum(each.number != self.member for each in members_of(game, self.team)) >= LARGEST_TEAM:
            raise Refusal("teams.is_full", team=team, most=LARGEST_TEAM)
        if not self.is_new:
            game.member(self.member)
            return
        _check_name(self.name, self.reading)
        if self.member in game.members or len(game.members) >= MOST_PLAYERS:
            raise Refusal("people.full", most=MOST_PLAYERS)

    def apply(self, game: Game) -> Game:
        game = in_teams(game)
        member = Member(self.member, self.name, self.reading) if self.is_new else game.member(self.member)
        if member.team != self.team:
            # They come last in their new team, so that its speaker stays who it was.
            others = {number: each for number, each in game.members.items() if number != member.number}
            game = replace(game, members={**others, member.number: member})
        return _with_members(game, replace(member, team=self.team, presence="here", checked_in=True))


class RenameMember(MemberEntry, frozen=True):
    reading: str = ""
    by_player: bool = False

    def check(self, game: Game) -> None:
        in_teams(game).member(self.member)
        _check_name(self.name, self.reading)

    def apply(self, game: Game) -> Game:
        game = in_teams(game)
        renamed = replace(game.member(self.member), name=self.name, reading=self.reading)
        return replace(game, members={**game.members, self.member: renamed})


class RemoveMember(MemberEntry, frozen=True):
    def check(self, game: Game) -> None:
        if not (member := in_teams(game).member(self.member)).remains:
            raise Refusal("teams.removed_already", name=member.name)

    def apply(self, game: Game) -> Game:
        game = in_teams(game)
        return _with_members(game, replace(game.member(self.member), presence="left"))


class SendUp(MemberEntry, frozen=True):
    """They speak for their team in its open candidacy, or else its next."""

    team: int
    by_player: bool = False

    def check(self, game: Game) -> None:
        guards.unfinished(game)
        guards.started(game)
        if (member := in_teams(game).member(self.member)) not in members_of(game, self.team):
            raise Refusal("teams.not_in_the_team", name=member.name, team=game.player(self.team))
        if turn_of(game, self.team) >= len(game.terms_of(self.team)):
            raise Refusal("teams.stands_no_more", team=game.player(self.team))

    def apply(self, game: Game) -> Game:
        game = in_teams(game)
        return replace(game, sent_up={**game.sent_up, (self.team, turn_of(game, self.team)): self.member})


ENTRY_TYPES = (FormTeams, PlaceMember, RenameMember, RemoveMember, SendUp)


def _check_name(name: str, reading: str) -> None:
    check_name(name, reading)
    if as_integer(name) is not None:
        raise Refusal("party.not_a_name")


def _with_members(game: TeamGame, *changed: Member) -> Game:
    """In a lobby, a team has come once one of its members has. Later it is absent only if the host says so."""
    after = replace(game, members={**game.members, **{member.number: member for member in changed}})
    if not game.in_lobby:
        return after
    were = (game.members[each.number] for each in changed if each.number in game.members)
    teams = after.people({member.team for member in (*changed, *were) if member.team and member.checked_in})
    return after.with_players(
        *(replace(team, checked_in=any(each.checked_in for each in members_of(after, team.number))) for team in teams)
    )
