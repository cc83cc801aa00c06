"""A repeat records nothing, and a replacement says to both parties what it replaced."""

import pytest

from tests.support import party
from tests.support.commands import done, refusal
from tests.support.hosting import Client, revision


@pytest.fixture
def elected(staff):
    staff.create(dealt=True)
    staff.open(("pick", "idle"), ("up", "double"))
    return staff.count()


@pytest.mark.parametrize(
    "line",
    [
        "pledge 3 up idle",
        "chips 7 4 0 3 0 3 0",
        "rename 7 Kim",
        "title Gala",
        "rule winners 2 1 --reason tie",
        "backers 6 7",
    ],
)
def test_a_repeat_records_nothing(staff, elected, line):
    done(staff, line)
    before = staff.contents()
    assert "Already recorded" in done(staff, line)
    assert staff.contents() == before


def test_a_repeated_pledge_keeps_the_winners_answers(staff, elected, serve):
    host = Client(staff, serve())
    host.answer(host.question("order", 2), "double")
    done(staff, "pledge 2 up double")
    assert staff.game.terms[-1].swapped == {2: True}
    assert host.preview("pledge", player=2, cards=["up", "double"])[1]["id"] is None


def test_the_same_count_after_another_term_is_a_new_count(staff, elected):
    done(staff, "chips 7 4 0 3 0 3 0", "enact --choose pick=red")
    before = revision(staff)
    assert "replaces" not in done(staff, "chips 7 4 0 3 0 3 0")
    assert revision(staff) == before + 1


def test_a_repeat_is_still_refused_where_the_entry_would_be(staff, elected):
    done(staff, "enact --choose pick=red")
    assert "Already recorded" not in refusal(staff, "pledge 2 up double")


@pytest.mark.parametrize(
    ("first", "second", "old"),
    [
        ("pledge 3 up idle", "pledge 3 idle up", "pledges cards up, idle"),
        ("chips 7 4 0 3 0 3 0", "chips 7 3 0 3 0 4 0", "red 4, green 3, white 3"),
        ("backers 6 7", "backers 6 8", "#7 P7"),
    ],
)
def test_a_replacement_is_told_to_the_scribe_and_to_a_console_elsewhere(staff, elected, terminal, first, second, old):
    assert "replaces" not in done(staff, first)
    console = terminal("run").shows("Term 1")
    assert old in done(staff, second).split("It replaces:")[1]
    console.shows("Replaced:", old)


def test_enacting_says_which_saved_answers_it_overrules(staff, elected, serve):
    host = Client(staff, serve())
    host.answer(host.question("order", 2), "up")
    host.answer(host.question("choice"), "blue")
    assert "replaces" not in done(staff, "enact --choose pick=blue")
    replaced = done(staff, "undo", "enact --swap 2 --choose pick=pink").split("It replaces:")[1:]
    assert len(replaced) == 2
    assert "#2 P2" in replaced[0]
    assert "card pick chooses blue" in replaced[1]


def test_staff_are_told_that_a_phone_had_chosen_but_not_what(staff, serve):
    paths = party.started(staff)
    candidate = staff.game.upcoming[0][0]
    party.holding(staff, candidate, "up", "zero", "cash", "idle")
    done(staff, "term open")
    party.Phone(serve(), paths[candidate]).pledge("up", "zero")
    said = done(staff, f"pledge {candidate} cash idle")
    assert "had chosen on their phone" in said
    assert "zero" not in said
