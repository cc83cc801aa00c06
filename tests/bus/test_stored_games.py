"""Stored games replay as they were played."""

import shutil
import sqlite3
from contextlib import closing

from staff.bus.game_file import BusFile
from staff.bus.rules import referee
from tests.support.bus import seen
from tests.support.processes import FIXTURES
from tests.support.side import ask


def opened(staff, format):
    shutil.copy(FIXTURES / f"format-{format}" / "bus.staff", staff.path)
    game_file = BusFile(staff.path)
    game_file.read()
    return game_file.history.entries()


def mark(staff):
    with closing(sqlite3.connect(staff.path)) as db:
        return db.execute("pragma user_version").fetchone()[0]


def test_the_two_fixtures_have_every_kind_of_entry_and_each_its_own_package_rule(staff):
    old, new = opened(staff, 1), opened(staff, 2)
    assert {*map(type, old), *map(type, new)} == set(referee.ENTRY_TYPES)
    assert (old[0].remembers_side, new[0].remembers_side) == (False, True)
    # Ten passes, `reroute 1 reverse` and `package bus 1`.
    assert seen(BusFile.rules.replay(new[:13]), 4)[0] == "g... A..."


def test_a_game_of_format_1_plays_on_and_is_marked_by_its_next_entry(staff):
    opened(staff, 1)
    assert mark(staff) == 1
    ask(staff, "bus pass")
    assert mark(staff) == 3
    ask(staff, "bus pass round")
