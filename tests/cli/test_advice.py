"""Advice, followed as it is printed, reaches the game that it was about."""

import re
import shlex

import pytest

from staff.election.game_file import ElectionFile
from tests.support.terminal import ENTER


def advised(said):
    """The first command, as a shell would pass it."""
    return shlex.split(re.search(r"`staff ([^`]*)`", said)[1])


@pytest.mark.parametrize(("name", "language"), [("b.staff", "en"), ("秋の会 (2).staff", "ja"), ("Al's $5.staff", "en")])
def test_hints_and_refusals_lead_to_the_named_game_and_leave_the_usual_one_alone(staff, name, language):
    staff.create()
    before, named = staff.path.read_bytes(), ElectionFile(staff.folder / name)
    make = advised(staff.refuses("status", "--game", name, "--lang", language))
    hint = staff(*make, "--players", 20, "--lang", language).splitlines()[-1]
    staff(*advised(hint))
    assert len(named.read().terms) == 1
    staff(*advised(staff.refuses("--game", name, "undoo", code=2)))
    assert not named.read().terms
    assert advised(staff.refuses("--game", name, "count", code=2))[:3] == ["--game", name, "count"]

    named.path.unlink()
    hint = staff("--game", name, "restore").splitlines()[-1]
    assert advised(hint)[:2] == ["--game", name]
    assert staff.path.read_bytes() == before


@pytest.mark.parametrize(
    ("flags", "usual", "is_named"),
    [
        ((), "", False),
        ((), "b.staff", False),
        (("--game", "./game.staff"), "", False),
        (("--game=b.staff",), "b.staff", False),
        (("--game", "game.staff"), "b.staff", True),
    ],
)
def test_the_game_is_named_only_where_a_bare_command_would_miss_it(staff, flags, usual, is_named):
    said = staff(*flags, "new", "--players", 20, env={"STAFF_GAME": usual})
    assert advised(said.splitlines()[-1]) == [*flags * is_named, "term", "open"]


def test_a_table_games_hint_names_it_and_advice_about_another_file_stays(staff):
    said = staff("--game", "side.staff", "bus", "new", "Ann", "Bo")
    assert advised(said.splitlines()[-1])[:3] == ["--game", "side.staff", "bus"]
    staff("--game", "b.staff", "new", "--players", 20)
    assert re.findall("`(.*?)`", staff.refuses("--game", "b.staff", "party")) == [
        "staff --game b.staff run",
        "staff --game phones.staff party",
    ]


def test_in_the_console_advice_is_still_for_the_console(staff, terminal):
    staff("--game", "b.staff", "new", "--players", 20)
    terminal("--game", "b.staff", "run").shows("20 players").type("/cuont", ENTER).shows("`/count`")
