"""Which backup `restore` takes, and which ones are kept."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from staff.election.game_file import ElectionFile
from staff.election.rules import entries as e
from staff.journal import backups
from staff.journal.thinning import MOST_KEPT
from tests.support.commands import done, refusal, typed


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def lose_the_laptop(staff):
    shutil.rmtree(staff.folder / "game.backups")
    staff.path.unlink()


def test_the_furthest_is_taken_whatever_the_clock_said(staff):
    staff.create()
    games = [staff.play(), staff.play(), staff.play()]
    [first] = staff.folder.glob("game.backups/*term-1.staff")
    first.rename(first.with_name(f"2099{first.name[4:]}"))
    staff.path.unlink()
    assert "After term 3" in done(staff, "restore")
    assert ElectionFile(staff.path).read() == games[-1]


def test_a_new_game_can_be_restored_before_its_first_term(staff):
    schedule = done(staff, "new --players 20", "schedule")
    staff.path.unlink()
    assert done(staff, "restore", "schedule") == schedule


def test_a_stick_with_two_games_is_asked_about_or_refused(staff, stick):
    done(staff, f"new --players 20 --backup-to {stick}")
    election = staff.game
    assert typed(staff.folder / "side.staff", f"bus new Ann Bo Cy Di --backup-to {stick}").code == 0
    lose_the_laptop(staff)
    assert "more than one game" in refusal(staff, f"restore {stick}")
    asked = typed(staff.path, f"restore {stick}", ["2"])
    assert "Hide from the Bus" in asked.questions[0].split("\n")[1]
    assert ElectionFile(staff.path).read() == election


def test_a_discarded_game_of_the_same_name_is_passed_over(staff):
    staff.create()
    staff.play()
    staff.play()
    staff.path.unlink()
    done(staff, "new --players 10")
    staff.path.unlink()
    assert "10 players" in done(staff, "restore")


def test_the_second_folder_is_searched_and_remembered(staff, stick):
    staff.create()
    staff.play()
    done(staff, f"backup --to {stick}")
    game = staff.play()
    next(staff.folder.glob("game.backups/*term-2.staff")).unlink()
    staff.path.unlink()
    assert str(stick) in done(staff, "restore")
    assert staff.game == game
    staff.play()
    assert len(list(stick.glob("*term-3.staff"))) == 1


def test_after_going_back_and_playing_on_the_later_evening_is_taken_and_the_other_named(staff):
    staff.create()
    staff.play()
    staff.play()
    staff.play()
    done(staff, f"restore {next(staff.folder.glob('game.backups/*term-1.staff'))} --yes")
    game = staff.play(("up", "idle"))
    staff.path.unlink()
    assert "also played on another way" in done(staff, "restore")
    assert staff.game == game


def test_an_old_copy_in_the_games_place_is_noticed(staff, tmp_path):
    staff.create()
    old = shutil.copy(staff.path, tmp_path / "old")
    game = staff.play()
    shutil.copy(old, staff.path)
    advised = done(staff, "check").split("`staff ")[1].split("`")[0]
    done(staff, advised, answers=["1"])
    assert staff.game == game


def test_thinning_keeps_few_and_never_the_only_copy_of_an_entry(staff):
    def add(count):
        for _ in range(count):
            staff.record(e.Adjust("why", 1, e.Goods(points=1)))
            made = backups.back_up(staff.path, "amend")[0][0]
        return made

    staff.create()
    fork, other_way = add(1), add(3)
    done(staff, f"restore {fork} --yes", "backup")
    next(staff.folder.glob("game.backups/*before-restore.staff")).unlink()
    newest = add(100)
    kept = list(staff.folder.glob("game.backups/*.staff"))
    assert len(kept) <= MOST_KEPT + 2
    assert {newest, other_way} <= set(kept)
    assert any("manual" in path.name for path in kept)


def test_a_killed_writers_journal_does_not_damage_the_next_game(staff):
    staff.create()
    journal = Path(f"{staff.path}-journal")
    with closing(sqlite3.connect(staff.path)) as db:
        # A small cache spills pages before the commit, which makes the journal one that SQLite would play back.
        db.execute("pragma cache_size = 1")
        db.execute("update journal set body = body || ?", ["x" * 200_000])
        left = journal.read_bytes()
    staff.path.unlink()
    journal.write_bytes(left)
    assert "is sound: 1 entry" in done(staff, "new --players 12", "check")
