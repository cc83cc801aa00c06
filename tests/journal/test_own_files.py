"""What a command may write over."""

import pytest

from tests.support.commands import done

ELECTION, TABLE = "new --players 12", "woberg new Ann Bo"
WRITERS = [
    *((ELECTION, f"export r.{suffix}", f"r.{suffix}") for suffix in ("csv", "xlsx", "json", "html")),
    (TABLE, "export r.csv", "r.csv"),
    ("bus new Ann Bo Cy", "export r.json", "r.json"),
    (ELECTION, "print . --only rules", "09-rules.pdf"),
]


def kept(staff):
    return [path.read_bytes() for path in sorted(staff.folder.glob("*-old*"), key=lambda path: len(path.name))]


@pytest.mark.parametrize(("new", "line", "name"), WRITERS)
def test_only_what_this_game_wrote_and_nobody_changed_is_replaced(staff, new, line, name):
    path = staff.folder / name
    done(staff, new, line)
    staff(*line.split(), "--lang", "ja")
    assert kept(staff) == []
    path.write_bytes(changed := path.read_bytes() + b"\n")
    assert f"kept as {path.stem}-old{path.suffix}" in done(staff, line)
    staff(*line.split(), "--lang", "ja")
    earlier_game = path.read_bytes()
    staff.path.unlink()
    told = done(staff, new.replace("12", "14").replace("Ann", "Di"), line)
    # An earlier game's kit holds no results, and could be printed by mistake.
    is_kit = line.startswith("print")
    assert ("-old-2" in told, kept(staff)) == ((False, [changed]) if is_kit else (True, [changed, earlier_game]))


def test_exporting_after_each_term_keeps_no_copies_and_leaves_the_game_file_alone(staff):
    staff.create()
    for _ in range(3):
        staff.play(("up", "idle"))
        stored = staff.path.read_bytes()
        staff.path.chmod(0o444)
        done(staff, "export r.csv", "export r.xlsx")
        staff.path.chmod(0o644)
        assert (kept(staff), staff.path.read_bytes()) == ([], stored)


def test_an_export_still_works_where_nothing_can_be_noted(staff):
    staff.create()
    (staff.folder / "game.backups").write_text("in the way")
    done(staff, "export r.csv", "export r.csv")
    assert ((staff.folder / "r.csv").exists(), kept(staff)) == (True, [])


@pytest.mark.long
def test_a_rehearsal_keeps_a_report_that_was_changed_and_says_so_beside_its_json(staff):
    line = ("rehearse", "--players", 10, "--games", 10, "--json")
    staff(*line)
    staff(*line)
    assert kept(staff) == []
    (staff.folder / "rehearsal.html").write_bytes(changed := (staff.folder / "rehearsal.html").read_bytes() + b"!")
    assert "kept as rehearsal-old.html" in staff.run(*line).stderr
    assert kept(staff) == [changed]
