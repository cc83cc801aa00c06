"""Files of format 1, as they were written. If one of these fails, mend the program: the fixtures never change."""

import json
import re
import shutil

import pytest

from staff.core.text import snake_case
from staff.games import GAMES
from tests.support.processes import FIXTURES
from tests.support.program import TABLE_GAMES
from tests.support.side import ask


def opened(staff, name):
    shutil.copy(FIXTURES / "format-1" / f"{name}.staff", staff.path)
    return json.loads((FIXTURES / "format-1" / f"{name}.json").read_text("utf-8"))


def holds(found, expected):
    """A later version may add keys."""
    return {key: found[key] for key in expected} == expected


@pytest.mark.parametrize("name", ["mid-game", "finished"])
def test_it_opens_whole_with_the_same_standings(staff, name):
    expected = opened(staff, name)
    assert str(expected["entries"]) in staff("check")
    assert len(staff.json("log")["entries"]) == expected["entries"]
    for command in ("status", "standings", "schedule", "links"):
        assert holds(staff.json(command), expected[command])
    for found, row in zip(staff.json("standings")["standings"], expected["rows"], strict=True):
        assert holds(found, row)


def test_the_game_in_progress_plays_on(staff):
    opened(staff, "mid-game")
    assert [each["player"] for each in staff.json("claims")["claims"]] == [4]
    staff("janken", staff.game.terms[-1].candidates[0])
    staff("enact", "--choose", "49=red", "--choose", "7=8")
    assert holds(staff.json("status"), {"phase": "between", "term": 4})


def test_the_finished_game_has_every_kind_of_row_and_entry_of_the_format(staff):
    opened(staff, "finished")
    staff.game_file.read()
    records = staff.game_file.history.records
    assert {record.kind for record in records} == {"entry", "undo", "redo", "amend"}
    assert (
        len({type(entry) for each in records for row in (each.entries, *each.replaces.values()) for entry in row}) == 32
    )


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_a_side_game_opens_whole_with_the_same_standings_and_plays_on(staff, game):
    expected = opened(staff, game)
    assert str(expected["entries"]) in ask(staff, "check")
    for command in ("status", "standings"):
        assert holds(json.loads(ask(staff, f"{command} --json")), expected[command])
    desk = GAMES.file_at(staff.path)
    desk.read()
    kinds = {snake_case(type(entry).__name__) for entry in desk.history.entries()}
    manual = (FIXTURES.parent.parent / "docs" / f"{game}.md").read_text("utf-8").split("## The file")[1]
    assert kinds == set(re.findall("`(.*?)`", "".join(re.findall(r"^\| (`.*?) \|", manual, re.MULTILINE))))
    ask(staff, expected["next"])
