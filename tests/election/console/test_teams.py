"""Plans and teams at the console."""

import pytest

from staff.core.text import Text
from staff.election.rules import entries as e
from staff.election.setup.lobby_plans import plans_for
from staff.election.teams.state import TeamGame
from staff.locale import say
from tests.support import party, teams
from tests.support.processes import until
from tests.support.terminal import ENTER, UNDO


def test_a_number_keeps_its_plan_through_arrivals_and_nothing_starts_without_one(staff, terminal):
    party.create(staff, deck="standard")
    party.seat(staff, *(f"P{number}" for number in range(60)))
    staff.record(e.SetMinutes(45))
    console = terminal("run").shows("1 12 teams of 5", "0 Run over: 60 people")
    console.type(ENTER, "2").shows("Enter takes: 15 teams of 4")
    party.seat(staff, "Kai", "Noa")
    console.shows("Enter takes: 15 teams of 4 or 5").type(ENTER).shows("start with the 15 teams")
    assert (len(staff.game.members), staff.game.in_lobby) == (62, True)
    console.type(UNDO).shows("Type a plan's number")
    assert not isinstance(staff.game, TeamGame)
    console.type("0").shows("It overruns by 11 minutes", "no second chance")
    console.type(ENTER).shows("overruns the 45").type(ENTER).shows("calls term 1")
    assert (len(staff.game.remaining), staff.game.house.candidacies) == (62, 1)


@pytest.mark.parametrize(("command", "starts"), [("/fit", False), ("/start", True)])
def test_a_typed_commands_question_outlasts_arrivals_and_its_numbers_keep_their_plans(staff, terminal, command, starts):
    party.create(staff, deck="standard")
    party.seat(staff, *(f"P{number}" for number in range(60)))
    staff.record(e.SetMinutes(45))
    console = terminal("run").shows("60 people").type(command, ENTER).shows("Which one?")
    party.seat(staff, *(f"Q{number}" for number in range(20)))
    assert plans_for(staff.game)[1].teams != 12
    console.shows("Q19").type("1", ENTER)
    until(lambda: console.text and isinstance(staff.game, TeamGame))
    assert (len(staff.game.players), len(staff.game.members), staff.game.in_lobby) == (12, 80, not starts)


def test_once_play_has_begun_a_typed_fit_still_goes_stale(staff, terminal):
    staff.create(30)
    console = terminal("run").shows("30 players").type("/fit --minutes 60", ENTER).shows("Which one?")
    staff("term", "open")
    before = staff.path.read_bytes()
    console.shows("Term 1").type("1", ENTER).shows(say(Text("journal.stale"), "en"))
    assert staff.path.read_bytes() == before


def test_a_long_game_offers_teams(staff, terminal):
    party.create(staff, deck="standard")
    party.seat(staff, *(f"P{number}" for number in range(60)))
    terminal("run").shows("over three hours", "type 2").type("2", ENTER).shows("60 people are in 12 teams")
    assert len(staff.game.players) == 12


def test_on_paper_it_counts_teams_and_names_the_speakers(staff, terminal):
    teams.on_paper(staff)
    console = terminal("run").shows("20 teams", "0 of 20 teams checked in").type(ENTER)
    until(lambda: console.text and staff.game.terms)
    first = staff.game.terms[0].candidates[0]
    console.shows(f"P{first} (A{first})").type("\t").shows("15 teams raise one each")
    console.type("5 5 5 0 0", ENTER).shows("Rock-paper-scissors between the speakers")
