"""Small team games."""

import secrets

from staff.election.paperless import joining
from staff.election.rules import entries as e
from staff.election.setup import lobby
from staff.election.teams import forming
from staff.election.teams.entries import FormTeams, Listed
from tests.support import games


def member_name(team, place):
    """Team 3 has A3, B3, C3…"""
    return f"{'ABCDEFGHIJKL'[place]}{team}"


def create(staff, teams=10, deck=games.DECK, language="en", seed=1, **house):
    """A lobby of empty teams."""
    entrants = forming.named_teams(teams, language)
    setup = lobby.new_paperless_game(entrants, seed=seed, house=e.HouseRules(**house), language=language, deck=deck)
    return staff.game_file.create(setup, FormTeams(()))


def seat(staff, teams=10, size=2):
    """Joins them as phones would, with no server. Gives each one's path, by name."""
    people = {member_name(team, place): team for team in range(1, teams + 1) for place in range(size)}
    with staff.game_file.ledger.writing() as writing:
        return {name: joining.join(writing, secrets.token_hex(), name, team=team).path for name, team in people.items()}


def started(staff, teams=10, size=2, **options):
    create(staff, teams, **options)
    paths = seat(staff, teams, size)
    staff.game_file.enter(lobby.start)
    return paths


def on_paper(staff, teams=20, size=3, **options):
    """As `staff.create` makes it, so the teams are called P1, P2…"""
    places = [(team, place) for team in range(1, teams + 1) for place in range(size)]
    members = tuple(Listed(number, member_name(*each), each[0]) for number, each in enumerate(places, start=1))
    return staff.game_file.create(games.setup_for(teams, **options), FormTeams(members))


def members(staff):
    return {row["player"]: row["members"] for row in staff.json("players")["players"]}


def number_of(staff, name):
    return next(each.number for each in staff.game.members.values() if each.name == name)
