"""The games keep out of each other's way."""

import pytest

from tests.support.program import COMMANDS, TABLE_GAMES
from tests.support.side import ask, refused

ANY_GAME = {"undo", "redo", "log", "status", "standings", "export", "backup", "check", "restore", "run", "serve"}
ANY_GAME |= {"links"}
NO_GAME = {"open", "demo", "plan", "league", "rehearse", "deck export", "deck check", "board theme"}
NO_GAME |= {"woberg demo", "woberg score-region", "woberg tally", "woberg board"}
NO_GAME |= {"bus demo", "bus visible", "bus town", "bus rehearse"}


def examples(wanted):
    commands = (each for name, each in COMMANDS.items() if name not in ANY_GAME | NO_GAME)
    return [each.example.removeprefix("staff ") for each in commands if wanted(each.name.split()[0])]


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_another_games_command_says_which_game_the_file_holds(staff, game):
    ask(staff, f"{game} new Ann Bo")
    (staff.folder / "signup.csv").write_text("Ann\nBo\n")
    for line in examples(lambda part: part != game):
        assert f"holds a game of {game}" in refused(staff, line), line


def test_a_side_games_command_says_that_the_file_holds_an_election(staff):
    assert "staff woberg new" in refused(staff, "woberg round") and "staff bus new" in refused(staff, "bus pass")
    staff.create()
    for line in examples(lambda part: part in TABLE_GAMES):
        assert "holds an election" in refused(staff, line), line


def test_the_elections_commands_import_no_side_game_and_their_help_has_one_line(staff):
    staff.create()
    imported = staff.run("term", "open", env={"PYTHONVERBOSE": "1"}).stderr
    assert "staff.election.rules.referee" in imported
    assert not any(f"staff.{package}" in imported for package in ("tabletop", "bus.rules", "woberg.rules"))
    (line,) = [line for line in ask(staff, "help all").splitlines() if "woberg" in line or "staff bus" in line]
    assert "`staff woberg`, `staff bus`" in line
