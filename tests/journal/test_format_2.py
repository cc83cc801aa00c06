"""Files of format 2, as they were written, and how a file of format 1 becomes one."""

import json
import shutil
import sqlite3
from contextlib import closing
from typing import get_args

import pytest

from staff.election.party.posts import Post
from staff.election.rules import referee
from tests.support.commands import done
from tests.support.processes import FIXTURES


def opened(staff, name):
    shutil.copy(FIXTURES / f"{name}.staff", staff.path)
    return json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))


def mark(staff):
    with closing(sqlite3.connect(staff.path)) as db:
        return db.execute("pragma user_version").fetchone()[0]


@pytest.mark.parametrize("name", ["mid-game", "finished", "paperless", "box", "bus"])
def test_it_opens_whole_with_the_same_results(staff, name):
    expected = opened(staff, f"format-2/{name}")
    assert f"sound: {expected.pop('entries')} entries" in done(staff, "check")
    for command, result in expected.items():
        found = json.loads(done(staff, f"{command} --json"))
        assert {key: found[key] for key in result} == result
    assert mark(staff) == 2


def test_the_fixtures_of_both_formats_have_every_kind_of_entry(staff):
    kinds = set()
    for name in ("format-1/finished", "format-2/finished", "format-2/paperless", "format-2/box"):
        opened(staff, name)
        staff.game_file.read()
        rows = (
            row for record in staff.game_file.history.records for row in (record.entries, *record.replaces.values())
        )
        kinds |= {type(entry) for row in rows for entry in row}
    assert kinds == set(referee.ENTRY_TYPES)


@pytest.mark.parametrize("name", ["format-1/mid-game", "format-2/mid-game"])
@pytest.mark.parametrize("write", ["undo", "board theme light", "links --renew 1"])
def test_an_older_file_keeps_its_mark_until_anything_is_written(staff, name, write):
    opened(staff, name)
    before = staff.path.read_bytes()
    done(staff, "status", "backup", "check")
    assert staff.path.read_bytes() == before
    done(staff, write)
    assert mark(staff) == 3
    assert "is sound" in done(staff, "check")


def test_the_paperless_fixture_has_every_kind_of_post_and_plays_on(staff):
    opened(staff, "format-2/paperless")
    assert {type(post) for post in staff.game_file.read_party().mail.posts} == set(get_args(Post))
    assert "Waiting for `staff admit`: Late" in done(staff, "lobby")
    done(staff, "vote close")
    assert list(staff.game.terms[-1].votes.values()) == [2, 1, 0, 0, 0]
