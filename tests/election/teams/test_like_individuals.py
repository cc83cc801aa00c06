"""A team is a player: whatever becomes of its members, the game is the one that individuals would have played."""

import random
import tempfile
from pathlib import Path

import pytest

from staff.election.game_file import ElectionFile
from staff.election.rules import entries as e
from staff.election.rules.scoring import standings
from staff.election.rules.state import Game
from staff.election.setup import lobby
from staff.election.teams import entries as t
from staff.election.teams import forming
from staff.election.teams.state import TeamGame
from tests.support.any_evening import Evening
from tests.support.any_party import LIVELY, Party


@pytest.fixture(autouse=True)
def with_the_same_cards(monkeypatch):
    """Those of teams differ in their words alone, which would make every term that holds one unequal."""
    monkeypatch.setattr(TeamGame, "deck_of", Game.deck_of)


def on_paper(luck, teams):
    evening = Evening()
    evening.start(players=10 + luck % 3, dealt=luck % 2 == 0, repeal="law", luck=luck, teams=teams)
    return evening


def on_phones(luck, teams):
    party, seats = Party(), forming.named_teams(11, "en")
    party.luck, party.sent, party.folder = luck, [], tempfile.TemporaryDirectory()
    party.game_file = ElectionFile(Path(party.folder.name) / "game.staff")
    setup = lobby.new_paperless_game(seats, seed=luck, house=e.HouseRules(), deck=LIVELY)
    people = [e.Entrant(number, f"M{number}") for number in range(1, 30)]
    formed = t.FormTeams(forming.drawn(people, 11, luck, have_come=True))
    lobby_game = party.game_file.create(setup, formed if teams else e.CheckIn(tuple(range(1, 12))))
    party.done, party.undone = [lobby_game], []
    party.record(lambda: party.game_file.enter(lobby.start))
    return party


def fields_of(game):
    found = {field: getattr(game, field) for field in Game.__struct_fields__}
    return found | {"before_draws": game.before_draws and fields_of(game.before_draws)}


def as_the_rules_see_it(evening):
    game = ElectionFile(evening.game_file.path).read()
    return fields_of(game), standings(game)


def change_members(teams, alone, luck):
    """The other game gets a row that does nothing, so that both number their rows alike."""
    rows = teams.game_file.history.revision
    teams.members_change(luck)
    if teams.game_file.history.revision > rows:
        alone.game_file.ledger.enter(lambda _: [e.SetDeadline(30)])
        alone.done, alone.undone = [*alone.done, alone.game_file.read()], []


def play_both(make, luck, steps):
    """Gives the kinds of entry and of record that the team game had."""
    teams, alone, rng = make(luck, True), make(luck, False), random.Random(luck)
    for step in range(steps):
        roll, redo = rng.random(), rng.random() < 0.3
        if roll < 0.35 and not teams.done[-1].finished:
            change_members(teams, alone, step)
        for evening in (teams, alone) if roll >= 0.35 else ():
            if roll < 0.7:
                evening.play_on(3, step)
            elif roll < 0.88:
                evening.amend(True, step)
            elif len(evening.done) > 2:
                evening.undo(redo)
        assert as_the_rules_see_it(teams) == as_the_rules_see_it(alone), step
        assert teams.game_file.history.revision == alone.game_file.history.revision, step
    reached = teams.kinds_entered() | {record.kind for record in teams.game_file.history.records}
    teams.teardown()
    alone.teardown()
    return reached


def test_a_short_team_game_on_paper_is_the_individuals_game():
    assert {t.PlaceMember, e.Enact} <= play_both(on_paper, 0, 20)


@pytest.mark.long
@pytest.mark.parametrize("make", [on_paper, on_phones])
def test_random_team_games_are_the_individuals_games(make):
    reached = set().union(*(play_both(make, luck, 50) for luck in range(1, 7)))
    assert {*t.ENTRY_TYPES, e.Enact, e.Finish, "undo", "redo", "amend"} <= reached
