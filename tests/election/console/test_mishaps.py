"""The console when something goes wrong: with the file, with a line typed too early, with an earlier count."""

import re
import shutil

import pytest

from staff.election.rules import entries as e
from tests.support.commands import done
from tests.support.games import laws
from tests.support.terminal import CLEAR, ENTER, QUIT


@pytest.mark.parametrize("fate", ["deleted", "replaced"])
def test_entries_that_the_file_loses_are_rescued_and_not_called_saved(staff, terminal, tmp_path, fate):
    staff.create()
    old = shutil.copy(staff.path, tmp_path / "old")
    game = staff.open()
    console = terminal("run").shows("Term 1")
    staff.path.unlink() if fate == "deleted" else shutil.copy(old, staff.path)
    console.shows("no game at" if fate == "deleted" else "replaced by a copy")
    [rescued] = staff.folder.glob("game.backups/*rescued.staff")
    if fate == "deleted":
        assert console.type(QUIT).exit_code() == 1
        assert "Everything is saved" not in console.text
    done(staff, f"restore {rescued} --yes")
    assert staff.game == game


def test_an_old_copy_that_took_the_games_place_is_pointed_out_until_it_is_restored(staff, terminal, tmp_path):
    staff.create()
    old = shutil.copy(staff.path, tmp_path / "old")
    game = staff.play()
    shutil.copy(old, staff.path)
    console = terminal("run").shows("A backup goes further", "calls term 1")
    assert console.type(QUIT).exit_code() == 0
    [advised] = re.findall(r'`staff (restore ".+")`', done(staff, "check"))
    done(staff, f"{advised} --yes")
    assert staff.game == game
    assert "goes further" not in done(staff, "check")


def test_card_numbers_typed_between_terms_open_nothing_unasked(staff, terminal):
    staff.create()
    console = terminal("run").shows("calls term 1").type("11 12", ENTER).shows("Open it with #11 P11, #12 P12")
    console.type(ENTER).shows("calls term 1")
    assert staff.game.terms == ()
    console.type(CLEAR, "11 12", ENTER).shows("Open it with").type("1", ENTER).shows("Term 1 of")
    assert staff.game.terms[0].candidates == (11, 12)


def test_a_count_that_elects_a_repeal_offers_to_keep_the_winners(staff, terminal):
    staff.create()
    staff.play(("drift", "boom"))
    staff.open()
    staff.record(e.Pledge(2, 3, ("repeal", "idle")))
    staff.count()
    staff.record(e.Enact(2))
    console = terminal("run").shows("After term 2").type("/amend count 2 ").shows("#1 P1: 10, #2 P2: 4, #3 P3: 1")
    console.type("10 1 4 0 0", ENTER).shows("2 keep the winners")
    assert "--choose" not in console.text
    console.type("2", ENTER).shows("Record it?").type("1", ENTER).shows("Amended entry")
    assert (staff.game.terms[1].winners, laws(staff.game)) == ((1, 2), ["drift", "boom"])


def test_the_log_opens_at_the_newest_entry(staff, terminal):
    staff.create()
    staff.record(*(e.Rename(1, f"Name {number}") for number in range(60)), e.CheckIn((1,)))
    console = terminal("run").shows("calls term 1").type("/log", ENTER).shows("Name 59", "Name 55")
    assert "Name 1 " not in console.text


def test_an_owed_card_stays_in_the_heading_until_it_is_settled(staff, terminal):
    staff.create(dealt=True)
    staff.play(("byhand", "idle"))
    staff.record(e.EndEarly())
    console = terminal("run").shows("Cards owed").type(ENTER).shows("Finish anyway?").type(ENTER)
    console.type(CLEAR, "/settle byhand", ENTER).shows("settled").type(ENTER).shows("Finished")
    assert "Cards owed" not in console.text
