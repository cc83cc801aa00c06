"""The finish waits for whatever could make the results wrong, by every way in, until staff overrule it."""

import pytest

from staff.election.rules import entries as e
from tests.support.commands import done, refusal, typed
from tests.support.games import chips, deck_with
from tests.support.hosting import Client
from tests.support.marks import first_is_quick
from tests.support.phones import claim
from tests.support.terminal import ENTER


def a_slip_for_2(staff):
    done(staff, "end", "chips 10 22 2 2 2 1 1")
    return "#10 P10 is not possible", "chips 10 4 0 3 0 3 0"


def a_manual_card(staff):
    staff.play(("byhand", "idle"))
    done(staff, "end")
    return "byhand is not settled", "settle byhand"


def a_report(staff):
    done(staff, "end")
    claim(staff, 7, chips(blue=10))
    return "#7 P7 is waiting", "claims reject 7"


def unnamed_backers(staff):
    staff.play()
    done(staff, "amend pledge 1 1 reward idle --yes", "end")
    return "backers are not named", "amend backers 1 6 7 --yes"


def chips_in_the_wrong_hands(staff):
    staff.play(("draw", "idle"))
    staff.play()
    done(
        staff,
        "end",
        *(f"chips {player} 4 0 3 0 3 0" for player in range(6, 21)),
        "amend count 2 0 1 10 4 0 --yes --pledge 3=idle,idle --pledge 4=idle,idle",
    )
    return "chips have yet to change hands", None


OBSTACLES = [a_slip_for_2, a_manual_card, a_report, unnamed_backers, chips_in_the_wrong_hands]


@pytest.fixture(autouse=True)
def dealt_game(staff):
    staff.create(dealt=True, deck=deck_with(reward="backers cash +5"))


def was_overruled(staff):
    return staff.game.finished and staff.game_file.history.records[-1].entries == (e.Finish(accepted=True),)


@first_is_quick("obstacle", OBSTACLES)
def test_by_command_only_accept_overrules(staff, obstacle):
    cause, _ = obstacle(staff)
    for flags in ([], ["--yes"]):
        said = staff.refuses("finish", *flags)
        assert cause in said
        assert "`staff finish --accept`" in said
    assert "結果が正しくない" in staff.refuses("--lang", "ja", "finish")
    assert typed(staff.path, "finish --yes", []).code == 1
    staff("finish", "--accept")
    assert was_overruled(staff)


@pytest.mark.parametrize("obstacle", OBSTACLES[:-1])
def test_once_it_is_put_right_nothing_needs_overruling(staff, obstacle):
    _, remedy = obstacle(staff)
    done(staff, remedy, "finish")
    assert staff.game.finished
    assert not was_overruled(staff)


def test_a_terminal_asks_with_the_details_and_enter_cancels(staff):
    a_report(staff)
    assert "#7 P7, blue 10" in refusal(staff, "finish", [""])
    assert "Report not taken in: #7 P7" in done(staff, "finish", answers=["1"])
    assert was_overruled(staff)
    assert "#7 P7" in done(staff, "undo", "claims")


@first_is_quick("obstacle", OBSTACLES)
def test_at_the_console_enter_alone_never_finishes(staff, terminal, obstacle):
    obstacle(staff)
    console = terminal("run").shows("20 of 20").type(ENTER, ENTER, ENTER).shows("Finish anyway?")
    assert not staff.game.finished
    console.type("1", ENTER).shows("Finished")
    assert was_overruled(staff)


def test_the_hosts_answer_needs_accept(staff, serve):
    a_slip_for_2(staff)
    host = Client(staff, serve())
    status, body = host.answer(question := host.question("finish"))
    assert (status, staff.game.finished) == (409, False)
    assert "#10 P10 is not possible" in body["error"]
    assert "staff " not in body["error"]
    assert host.answer(question, accept=True)[0] == 200
    assert was_overruled(staff)


def test_the_hosts_preview_does_not_overrule_a_report_that_came_after_it(staff, serve):
    done(staff, "end")
    host = Client(staff, serve())
    shown = host.preview("finish")[1]
    claim(staff, 7, chips(blue=10))
    assert host.act(shown["id"], "finish")[0] == 409
    assert not staff.game.finished


def test_a_total_that_differs_only_warns_while_every_holding_is_possible(staff):
    staff.play(("draw", "idle"))
    staff.play()
    done(staff, "end", *(f"chips {player} 4 0 3 0 3 0" for player in range(6, 21)), "chips 6 4 0 3 0 3 0 --total 7")
    said = staff("finish")
    assert "14" in said
    assert "#6 P6" in said.split("3rd")[-1]
    assert staff.game.finished
    assert not was_overruled(staff)


def test_a_slip_is_caught_after_a_manual_card_too_once_that_is_settled(staff):
    a_manual_card(staff)
    done(staff, "rule chips 9 red=+2 --reason byhand", "chips 9 6 0 3 0 3 0", "chips 10 22 2 2 2 1 1", "settle byhand")
    said = refusal(staff, "finish")
    assert "#10 P10 is not possible" in said
    assert "P9" not in said


def test_what_is_entered_after_the_finish_is_backed_up(staff):
    done(staff, "end", "finish", "rule points 3 5 --reason late")
    staff.path.unlink()
    done(staff, "restore")
    assert staff.game.player(3).points == 5
