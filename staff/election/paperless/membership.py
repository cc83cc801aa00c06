"""What a team's own phones may change about it. Each refuses before it writes, and a repeat enters nothing."""

from staff.core.text import Refusal
from staff.election.paperless.ledger import Writing
from staff.election.teams import forming
from staff.election.teams.entries import SendUp
from staff.election.teams.speakers import speaker_for, turn_of
from staff.election.teams.state import in_teams, members_of


def change_team(writing: Writing, member: int | None, team: int) -> None:
    game = in_teams(writing.party.game)
    if member is None:
        raise Refusal("members.link_is_shared")
    if game.member(member).team != team:
        if not game.in_lobby:
            raise Refusal("members.team_is_fixed")
        writing.enter(forming.placing(game, game.member(member), team, by_player=True))


def send_up(writing: Writing, team: int, member: int, term: int) -> None:
    """`term` is the one that the phone showed, so that a late tap does not pick the speaker of the next."""
    game = in_teams(writing.party.game)
    chosen = next((each for each in members_of(game, team) if each.number == member), None)
    if chosen is None:
        raise Refusal("members.not_a_team_mate")
    if term not in game.terms_of(team)[turn_of(game, team) :][:1]:
        raise Refusal("members.not_that_term", term=term)
    if speaker_for(game, team) != chosen:
        writing.enter([SendUp(chosen.number, chosen.name, team, by_player=True)])
