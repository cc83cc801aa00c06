"""Files of formats 2 and 3, as they were written, and how an older file gets today's mark."""

import json
import shutil
import sqlite3
from contextlib import closing
from typing import get_args

import pytest

from staff.election.paperless.posts import Post
from staff.election.rules import referee
from staff.election.teams import entries as teams
from tests.support.commands import done
from tests.support.processes import FIXTURES


def opened(staff, name):
    shutil.copy(FIXTURES / f"{name}.staff", staff.path)
    return json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))


def mark(staff):
    with closing(sqlite3.connect(staff.path)) as db:
        return db.execute("pragma user_version").fetchone()[0]


@pytest.mark.parametrize(
    "name",
    [
        *(f"2/{name}" for name in ("mid-game", "finished", "paperless", "box", "bus")),
        "3/paper",
        "3/paperless",
        "3/teams",
        "3/house-cards",
    ],
)
def test_it_opens_whole_with_the_same_results(staff, name):
    expected = opened(staff, f"format-{name}")
    assert f"sound: {expected.pop('entries')} entries" in done(staff, "check")
    if name == "2/mid-game":
        # It owes a manual card, which format 2's release let pass as exact.
        expected["standings"]["standings"] = [
            row | {"certainty": "estimate"} for row in expected["standings"]["standings"]
        ]
    for command, result in expected.items():
        found = json.loads(done(staff, f"{command} --json"))
        assert {key: found[key] for key in result} == result
    assert mark(staff) == int(name[0])


def test_the_fixtures_of_all_formats_have_every_kind_of_entry(staff):
    kinds = set()
    for name in ("1/finished", "2/finished", "2/paperless", "2/box", "3/paper", "3/teams", "3/house-cards"):
        opened(staff, f"format-{name}")
        staff.game_file.read()
        rows = (
            row for record in staff.game_file.history.records for row in (record.entries, *record.replaces.values())
        )
        kinds |= {type(entry) for row in rows for entry in row}
    assert kinds == {*referee.ENTRY_TYPES, *teams.ENTRY_TYPES}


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


def test_the_paperless_fixtures_have_every_kind_of_post_and_play_on(staff):
    kinds = set()
    for name in ("format-3/teams", "format-2/paperless"):
        opened(staff, name)
        kinds |= {type(post) for post in staff.game_file.read_party().mail.posts}
    assert kinds == set(get_args(Post))
    assert "Waiting for `staff admit`: Late" in done(staff, "lobby")
    done(staff, "vote close")
    assert list(staff.game.terms[-1].votes.values()) == [2, 1, 0, 0, 0]


def test_the_paper_game_of_format_3_still_owes_its_chips(staff):
    opened(staff, "format-3/paper")
    assert "take back 4 blue from #1 P1" in done(staff, "status")
    done(staff, "settle --chips")
    assert staff.game.player(1).holding.chips == (4, 0, 3, 0, 3, 0)


def test_the_paperless_game_of_format_3_has_its_trade_its_ballots_and_its_request_for_a_seat(staff):
    opened(staff, "format-3/paperless")
    assert ([player.cash for player in staff.game.people((1, 2, 3))], staff.game.terms[1].spoilt) == ([0, 6, 4], 1)
    assert "#4 P4" in done(staff, "admit --all")
    done(staff, "vote close")
    assert list(staff.game.terms[-1].votes.values()) == [3, 2, 0, 0, 0]
