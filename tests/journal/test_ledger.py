import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from staff.election.game_file import RULES, ElectionFile
from staff.election.rules import entries as e
from staff.journal import store
from staff.journal.audit import audit
from tests.support.games import refused

RENAME = e.Rename(1, "Robert'); drop table journal;--")


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def test_no_row_is_ever_changed_and_the_revision_only_grows(staff):
    staff.create()
    staff.record(RENAME)
    before = sql(staff.path, "select * from journal")
    staff.game_file.undo()
    assert staff.game_file.redo().game.players[1].name == RENAME.name
    after = sql(staff.path, "select * from journal")
    assert (after[:2], [row[2] for row in after], staff.game_file.history.revision) == (
        before,
        ["entry", "entry", "undo", "redo"],
        4,
    )


def test_the_journal_holds_inputs_and_only_a_witness_of_the_outcome(staff):
    staff.create()
    staff.play(("up", "idle"))
    [(body, outcome)] = sql(staff.path, "select body, outcome from journal order by id desc limit 1")
    assert json.loads(body) == [{"type": "enact", "term": 1, "swaps": [], "choices": [], "lots": []}]
    assert json.loads(outcome) == {"winners": [1, 2], "prices": [20, 10, 10, 10, 10, 10], "laws": []}


def test_a_new_entry_ends_the_chance_to_redo(staff):
    staff.create()
    with refused("journal.nothing_to_undo"):
        staff.game_file.undo()
    staff.record(RENAME)
    staff.game_file.undo()
    staff.record(e.Rename(2, "Kai"))
    with refused("journal.nothing_to_redo"):
        staff.game_file.redo()


def test_an_entry_against_a_stale_screen_is_refused(staff):
    staff.create()
    ElectionFile(staff.path).enter(lambda _: [RENAME])
    with refused("journal.stale"):
        staff.game_file.enter(lambda _: [e.Rename(2, "Kai")], seen=1)
    with refused("journal.stale"):
        staff.game_file.undo(seen=1)


def test_one_refused_entry_keeps_out_the_whole_command(staff):
    before = staff.create()
    with refused("typed.unknown_player"):
        staff.game_file.enter(lambda _: [RENAME, e.Rename(99, "Kai")])
    assert staff.game == ElectionFile(staff.path).read() == before


def test_commits_are_synced_with_their_folder_and_leave_one_file(staff):
    staff.create()
    with store.opened(staff.path, write=True) as file:
        pragmas = [
            file.db.execute(f"pragma {name}").fetchone()[0] for name in ("synchronous", "fullfsync", "journal_mode")
        ]
    assert pragmas == [3, 1, "delete"]
    assert list(staff.folder.iterdir()) == [staff.path]


def test_a_copy_of_the_one_file_resumes_the_game(staff, tmp_path):
    staff.create()
    staff.play(("drift", "up"))
    elsewhere = tmp_path / "名前 with #, ? and 100%.staff"
    shutil.copy(staff.path, elsewhere)
    assert ElectionFile(elsewhere).enter(lambda game: [e.OpenTerm(2, game.upcoming[0])]).game.prices[0] == 20


def test_a_reader_follows_a_file_that_was_replaced_by_one_as_long(staff, tmp_path):
    staff.create()
    shutil.copy(staff.path, tmp_path / "fork.staff")
    staff.record(e.Rename(1, "Ours"))
    ElectionFile(tmp_path / "fork.staff").enter(lambda _: [e.Rename(1, "Theirs")])
    (tmp_path / "fork.staff").replace(staff.path)
    assert staff.game.players[1].name == "Theirs"


@pytest.mark.parametrize(
    "damage",
    [
        "update journal set body = replace(body, '10,4', '4,10')",
        "delete from journal where id = 3",
        "delete from journal where id = 6",
        "update settings set value = '\"bus\"' where key = 'game'",
        "drop table settings",
    ],
)
def test_a_changed_or_missing_row_is_damage_and_never_another_score(staff, damage):
    staff.create()
    staff.play()
    sql(staff.path, damage)
    with refused("journal.damaged", "staff restore"):
        ElectionFile(staff.path).read()


def test_check_notices_a_replay_that_differs_from_what_was_announced(staff):
    staff.create()
    staff.play(("up", "idle"))
    assert audit(staff.path, RULES) == 6
    [values] = sql(staff.path, "select id, at, kind, body, outcome from journal where id = 6")
    row = store.Row(*values)._replace(outcome=values[4].replace("[20,", "[21,"))
    sql(staff.path, "update journal set outcome = ?, checksum = ? where id = 6", row.outcome, row.checksum)
    with refused("journal.differs", "Entry 6", "[21,", "[20,"):
        audit(staff.path, RULES)
