import shutil

import pytest

from staff.election.game_file import ElectionFile


def backups(folder):
    return sorted(folder.glob("*.staff"), key=lambda path: path.name.split("-r")[1])


def test_each_term_leaves_a_whole_game_in_both_folders(staff, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    staff.create()
    staff("backup", "--to", stick)
    games = [staff.game, staff.play(("up", "idle")), staff.play(("drift", "idle"))]
    for folder in (staff.folder / "game.backups", stick):
        assert [ElectionFile(path).read() for path in backups(folder)] == games
    assert backups(stick)[-1].name.endswith("-r0011-term-2.staff")


def test_a_missing_stick_only_warns_and_is_not_made_again(staff, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    staff("new", "--players", 20, "--backup-to", stick)
    shutil.rmtree(stick)
    staff.open(("11", "11"), ("12", "12"))
    staff.count()
    assert f"No backup went to {stick}" in staff("enact")
    assert (staff.game.phase, stick.exists(), len(backups(staff.folder / "game.backups"))) == ("between", False, 2)


@pytest.mark.parametrize("fate", ["deleted", "truncated", "overwritten", "emptied"])
def test_restore_brings_back_the_newest_sound_backup(staff, fate):
    staff.create()
    staff.play(("up", "idle"))
    second = staff.play(("up", "idle"))
    staff.play()
    newest = backups(staff.folder / "game.backups")[-1]
    newest.write_bytes(newest.read_bytes()[:5000])
    wreck = {"deleted": None, "truncated": staff.path.read_bytes()[:9000], "overwritten": b"x" * 9000, "emptied": b""}[
        fate
    ]
    staff.path.unlink() if wreck is None else staff.path.write_bytes(wreck)
    assert "staff restore" in staff.refuses("check")
    assert "After term 2" in staff("restore")
    assert ElectionFile(staff.path).read() == second
    assert [path.read_bytes() for path in staff.folder.glob("*/*-damaged")] == ([] if wreck is None else [wreck])


def test_going_back_over_a_sound_game_needs_a_yes_and_keeps_it(staff):
    staff.create()
    first = staff.play()
    later = staff.open()
    assert "--yes" in staff.refuses("restore")
    kept = staff("restore", "--yes").split("kept as ")[1].split("\n")[0]
    assert staff.game == first
    staff("restore", kept, "--yes")
    assert staff.game == later


def test_a_new_laptop_restores_from_the_stick(staff, tmp_path):
    staff.create()
    game = staff.play(("up", "idle"))
    stick = shutil.move(staff.folder / "game.backups", tmp_path / "stick")
    staff.path.unlink()
    assert "no usable backup" in staff.refuses("restore")
    assert "term-1" in staff("restore", stick, "--list")
    staff("restore", stick)
    assert "is sound: 6 entries" in staff("check")
    assert ElectionFile(staff.path).read() == game


def test_an_earlier_game_of_the_same_name_is_not_offered(staff):
    staff.create()
    staff.play()
    staff.path.unlink()
    staff("new", "--players", 10)
    assert "10 players" in staff("restore", "--yes")


def test_the_stick_gets_its_copy_even_if_the_folder_beside_the_game_cannot_be_made(staff, tmp_path):
    staff.create()
    (staff.folder / "game.backups").write_text("in the way")
    (stick := tmp_path / "stick").mkdir()
    assert "game.backups" in staff("backup", "--to", stick)
    (copy,) = stick.iterdir()
    assert "Before term 1" in staff("check", copy)
