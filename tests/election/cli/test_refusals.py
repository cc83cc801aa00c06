import socket
import sqlite3
from contextlib import closing

import pytest

from tests.support.processes import FIXTURES


@pytest.mark.parametrize(
    ("line", "cause", "next_step"),
    [
        ("pledge Zed up up", "no player “Zed”", "staff players"),
        ("pledge 3 up 99", "no card “99”", "staff deck list"),
        ("pledge 3 up rare", "used up", "staff rule allow rare"),
        ("pledge 3 up", "exactly two", "both"),
        ("count 9 4 2 1 -1", "negative", "Type"),
        ("count 9 4 2 1 −1", "negative", "Type"),
        ("count 9 4 2 1 1", "2 too many", "--accept"),
        ("count 9 9 _ 0 0", "nothing is left", "--accept"),
        ("enact", "no count yet", "staff count"),
        ("term open", "still open", "staff enact"),
        ("finish", "8 terms still to play", "staff end"),
        ("end", "still open", "--abandon"),
        ("join 7", "#7 P7", "staff checkin 7"),
        ("redo", "nothing to redo", "staff undo"),
        ("chips 1 1 2 3", "six numbers", "red=3"),
        ("rule points 1 5", "needs a reason", "--reason"),
        ("new --players 20", "never overwritten", "--game"),
        ("export game.staff", "is a game file", "results.csv"),
        ("export nowhere/results.csv", "no folder nowhere", "Make it"),
        ("run", "needs a terminal", "staff help all"),
    ],
)
def test_a_refusal_is_one_line_with_the_cause_and_the_next_step(staff, line, cause, next_step):
    staff.create()
    staff.open(("rare", "up"))
    said = staff.refuses(*line.split())
    assert cause in said
    assert next_step in said


def test_a_non_candidates_pledge_is_refused_or_kept_for_their_term(staff):
    staff.create()
    next_up = next(player for player in staff.open().upcoming[0] if player > 5)
    later = next(player for player in range(6, 21) if player not in staff.game.upcoming[0])
    assert "is not standing in term 1" in staff.refuses("pledge", later, "up", "up")
    assert "--next" in staff.refuses("pledge", next_up, "up", "up")
    staff("pledge", next_up, "up", "up", "--next")
    assert staff.game.handed_in == {next_up: ("up", "up")}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("cuont 1", "Did you mean `staff count`?"),
        ("rule", "staff rule price"),
        ("count", "staff count 5 5 2 2 1"),
        ("count 5 five", "“five” is not a whole number"),
        ("count 1 --acept", "--accept"),
        ("pledge --fast 1 up up", "no flag --fast"),
        ("status now", "too many words"),
        ("enact --swap", "--swap"),
        ("new", "--roster FILE or --players N"),
        ("new --players 20 --chips some", "counted, dealt"),
        ("status --lang fr", "en, ja"),
        ("status --game", "needs a value"),
    ],
)
def test_wrong_usage_exits_two(staff, line, words):
    staff.create()
    staff.open()
    assert words in staff.refuses(*line.split(), code=2)


@pytest.mark.parametrize("command", [("status",), ("undo",), ("serve", "--port", "0"), ("board", "freeze")])
def test_a_missing_file_is_not_created(staff, command):
    assert "staff new" in staff.refuses(*command)


def test_a_foreign_or_newer_file_is_left_alone(staff):
    staff.path.write_text("name\nAda\n")
    assert "not a staff game file" in staff.refuses("term", "open")
    staff.path.unlink()
    with closing(sqlite3.connect(staff.path)) as other:
        other.execute("create table journal (id)")
    assert "not a staff game file" in staff.refuses("term", "open")
    staff.path.unlink()
    staff.create()
    with closing(sqlite3.connect(staff.path)) as newer:
        newer.execute("pragma user_version = 4")
    assert "Install the newer staff" in staff.refuses("term", "open")


@pytest.mark.parametrize("command", [("serve",), ("demo", "--serve")])
def test_a_busy_port(staff, command):
    staff.create()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in staff.refuses(*command, "--port", taken.getsockname()[1])


def test_a_bad_roster_or_deck_creates_nothing(staff):
    (staff.folder / "deck.csv").write_text("id,effect\n1,red ++\n")
    assert "row 2" in staff.refuses("new", "--roster", FIXTURES / "roster.csv", "--deck", "deck.csv")
    assert "no file nobody.csv" in staff.refuses("new", "--roster", "nobody.csv")
    assert "10 to 1000" in staff.refuses("new", "--players", 9)


def test_the_roster_is_not_lost_under_the_results(staff):
    staff.create()
    (staff.folder / "roster.csv").write_text("name\nAda\n")
    assert "kept as roster-old.csv" in staff("export", "roster.csv")
    assert "kept" not in staff("export", "roster.csv")
    assert (staff.folder / "roster-old.csv").read_text() == "name\nAda\n"


def test_a_choice_is_never_asked_for_without_a_terminal(staff):
    staff.create()
    staff.play(("drift", "noblue"))
    staff.open(("repeal", "idle"))
    staff.count()
    assert "--choose repeal=VALUE" in staff.refuses("enact", stdin=None, input="drift\n")
