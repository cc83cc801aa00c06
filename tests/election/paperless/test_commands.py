"""`staff party`, and a paperless game at the console."""

import re
from types import SimpleNamespace

from staff.core.text import Text
from staff.locale import say
from tests.support import party
from tests.support.commands import done
from tests.support.processes import until
from tests.support.terminal import ENTER, QUIT, UNDO


def serving(terminal, *flags):
    running = terminal("party", "--port", 0, *flags).shows("Ctrl-C")
    return running, SimpleNamespace(port=int(re.search(r"127\.0\.0\.1:(\d+)", running.text)[1]))


def test_party_makes_a_game_and_after_a_kill_resumes_it_with_no_new_bots(staff, terminal):
    running, server = serving(terminal, "--bots", 19)
    running.shows("/solo?key=")
    phone = party.Phone(server)
    assert phone.join(name="Kai")[1]["player"] == 20
    running.child.close()
    running, phone.server = serving(terminal, "--bots", 18)
    running.shows("Carrying on", "--bots changed nothing")
    assert (phone.call("/api/questions")[0], len(staff.game.players)) == (200, 20)
    assert "running already" in staff("party")


def test_party_says_that_a_flag_changed_nothing_only_if_the_game_differs_from_it(staff, terminal):
    (staff.folder / "a.csv").write_text("Name\n" + "".join(f"P{number}\n" for number in range(12)))
    (staff.folder / "b.csv").write_text("Name\nKai\n")
    flags = {
        "--minutes": (60, 45),
        "--speech": (40, 50),
        "--bots": (2, 3),
        "--seed": (1, 2),
        "--teams": ("none", 10),
        "--title": ("Quiz", "Ball"),
        "--deck": ("simple", "wild"),
        "--roster": ("a.csv", "b.csv"),
    }
    same, other = ([word for flag, values in flags.items() for word in (flag, values[at])] for at in (0, 1))
    serving(terminal, *map(str, same))
    assert "changed nothing" not in staff("party", "--no-browser", *same)
    unused = re.search("so (.*) changed nothing", staff("party", "--no-browser", *other))[1]
    assert set(unused.split(", ")) == set(flags)
    staff("start", "--fill")
    assert "changed nothing" not in staff("party", "--no-browser", *same)


def test_party_refuses_what_it_cannot_do_before_it_makes_a_file(staff):
    for bots in (-1, 1001):
        assert "--bots takes a number from 0 to 1000" in staff.refuses("party", "--bots", bots, code=1)
    for flag in ("--deck", "--roster"):
        assert "There is no file none.csv" in staff.refuses("party", flag, "none.csv", code=1)
    staff.create()
    assert "`staff run`" in staff.refuses("party")


def test_flags_that_need_paper_or_phones_say_so(staff):
    for flags, advice in (
        ("--paperless --bank 100", "Leave out --bank"),
        ("--paperless --chips counted", "Leave out --chips counted"),
        ("--players 20 --bots 3", "Add --paperless"),
    ):
        said = staff.refuses("new", *flags.split(), code=2)
        assert "paperless game" in said and advice in said


def test_a_scribe_carries_on_at_the_console_with_no_server(staff, terminal):
    party.create(staff, bots=6)
    party.seat(staff, "Aki", "Ben")
    console = terminal("run").shows("fills up with 2 bots").type(ENTER).shows("calls term 1")
    assert console.type(QUIT).exit_code() == 0
    party.holding(staff, 7, "draw", "idle")
    staff("term", "open", 7, 1, 2, 3, 4)
    console = terminal("run")
    console.shows("No pledges yet from #7 Aki").type(ENTER).shows("The vote waits")
    console.type("+7 draw idle", ENTER)
    until(lambda: staff.game.terms[0].pledges)
    console.shows("pledges cards draw").type(ENTER).shows("Still to vote: #8 Ben").type(ENTER).shows("without them?")
    console.type("y", ENTER).shows("1 missing").type(UNDO).shows("Press Enter to close the vote")
    console.type("3 2 0 0 0", ENTER)
    assert until(lambda: staff.game.terms[0].winners) == (7, 1)
    assert console.type(QUIT).exit_code() == 0
    assert "is sound" in done(staff, "check")


def test_a_change_in_the_number_of_terms_is_told(staff):
    party.started(staff, people=15)
    terms = staff.game.term_total
    said = done(staff, "leave 11 12 13 14 15")
    assert staff.game.term_total < terms
    assert say(Text("receipt.term_total", terms=staff.game.term_total, before=terms), "en") in said
