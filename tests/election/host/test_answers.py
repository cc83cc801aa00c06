"""`/api/questions` and `/api/answer` on a real server: once each, beside a scribe, and through a crash."""

import http.client
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from staff.election.rules import entries as e
from tests.support.games import ENVELOPE
from tests.support.hosting import Client, commits_held, revision
from tests.support.phones import call, listening
from tests.support.processes import until
from tests.support.terminal import CLEAR, ENTER

VOTES = (6, 5, 2, 1, 1)


@pytest.fixture
def host(staff, serve):
    """In term 1, with players 1 to 5 on stage."""
    staff.create()
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    return Client(staff, serve())


def refusal(staff, send, status=409):
    """Its words, having checked that nothing changed."""
    before = staff.contents()
    given, reply = send()
    assert (given, staff.contents()) == (status, before), reply
    return reply["error"]


def test_each_kind_of_question_is_asked_and_answered_as_the_manual_says(staff, host):
    def answer(kind, options, *values, player=None):
        question = host.question(kind, player)
        assert set(question) - {"card"} == {"id", "kind", "player", "text", "options"}
        assert options is None or [each["value"] for each in question["options"]] == options
        status, reply = host.answer(question, *values)
        assert (status, reply.get("revision")) == (200, revision(staff)), reply
        return question

    answer("pledge", None, "up", "zero", player=1)
    answer("count", [1, 2, 3, 4, 5], 6, 4, 4, 1, 0)
    answer("janken", [2, 3], 3, 2)
    answer("pledge", None, "pick", "idle", player=3)
    assert answer("choice", ["red", "yellow", "green", "blue", "white", "pink"], "blue", player=3)["card"] == "pick"
    answer("order", ["up", "zero"], "zero", player=1)
    answer("enact", [])
    assert (staff.game.terms[0].winners, staff.game.prices) == ((1, 3), (10, 10, 10, 14, 10, 10))
    answer("open_term", [])
    staff("undo")
    staff.record(e.EndEarly(), *(e.CountChips(player, ENVELOPE) for player in range(2, 21)))
    staff.record(e.CountChips(3, (4, 0, 3, 1, 3, 0)))
    answer("chips", None, 1, 2, 3, 4, 0, 0, player=1)
    answer("finish", [])
    assert staff.game.finished
    assert staff.game.player(1).holding.chips == (1, 2, 3, 4, 0, 0)


def test_an_answer_sent_many_times_at_once_is_recorded_once(staff, host):
    count = host.question("count")
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: host.answer(count, *VOTES), range(8)))
    assert {(status, reply["revision"]) for status, reply in replies} == {(200, 3)}
    staff("rename", 9, "Kai")
    assert (host.answer(count, *VOTES)[0], revision(staff)) == (200, 4)


def test_a_late_answer_changes_nothing_and_says_why(staff, host):
    count, pledge = host.question("count"), host.question("pledge", 1)
    staff("pledge", 1, "up", "up")
    assert "#1 P1 pledges" in refusal(staff, lambda: host.answer(pledge, "zero", "zero"))
    # The scribe's entry left this question open, so its id holds.
    assert host.answer(count, *VOTES)[0] == 200
    assert "another answer" in refusal(staff, lambda: host.answer(count, 15, 0, 0, 0, 0))
    staff("undo")
    assert "taken back" in refusal(staff, lambda: host.answer(count, *VOTES))
    assert host.answer(host.question("count"), *VOTES)[0] == 200


def test_a_wrong_sum_is_refused_until_it_is_accepted(staff, host):
    count = host.question("count")
    assert "2 too many" in refusal(staff, lambda: host.answer(count, 8, *VOTES[1:]))
    assert host.answer(count, 8, *VOTES[1:], accept=True)[0] == 200
    assert staff.game.terms[0].votes[1] == 8


def test_an_answer_of_the_wrong_shape_is_refused_in_words(staff, host):
    count = host.question("count")
    assert "whole numbers" in refusal(staff, lambda: host.answer(count, *map(str, VOTES)))
    for values in ((), VOTES[:4], (-1, 16, 0, 0, 0), (True, 14, 0, 0, 0), (None,) * 5):
        assert refusal(staff, lambda values=values: host.answer(count, *values))
    for body in ("{", {"question": count["id"]}, []):
        assert "docs/api.md" in refusal(staff, lambda body=body: host.call("/api/answer", body), 400)


def test_an_action_is_done_once_and_only_as_it_was_previewed(staff, host):
    ruling = {"type": "adjust", "players": [7], "cash": 5, "reason": "a fine speech"}
    before = staff.contents()
    shown = host.preview(**ruling)[1]
    assert staff.contents() == before
    assert "changed since" in refusal(staff, lambda: host.act(shown["id"], **{**ruling, "cash": 50}))
    assert [host.act(shown["id"], **ruling)[0] for _ in range(2)] == [200, 200]
    assert revision(staff) == 3

    undo = host.preview("undo")[1]
    assert undo["lines"] == shown["lines"]
    staff("rename", 9, "Kai")
    assert "Kai" in refusal(staff, lambda: host.act(undo["id"], "undo"))


def test_a_host_and_a_console_that_race_for_a_question_record_one_answer(staff, host, terminal):
    console = terminal("run")
    for player in range(1, 6):
        question = host.question("pledge", player)
        console.shows(f"#{player} P{player} >").type(CLEAR, "up up").shows("> up up")
        # Each gets a head start in turn, and then neither.
        if player == 1:
            console.type(ENTER).shows("#1 P1 pledges")
        if player > 2:
            console.type(ENTER)
        status, reply = host.answer(question, "zero", "zero")
        if player == 2:
            console.shows("From another terminal").type(ENTER)
        if status == 200:
            console.shows("nothing was recorded")
        else:
            assert status == 409
            assert f"#{player} P{player} pledges cards up, up" in reply["error"]
        assert revision(staff) == 2 + player
        assert staff.game.terms[0].pledges[player] == (("zero", "zero") if status == 200 else ("up", "up"))
        assert player > 2 or status == (409, 200)[player - 1]


def unanswered(host, question, values):
    """Sends an answer, and never reads the reply."""
    connection = http.client.HTTPConnection("127.0.0.1", host.server.port)
    body = json.dumps({"question": question["id"], "answer": values})
    connection.request("POST", "/api/answer", body, {"Authorization": f"Bearer {host.key}"})
    return closing(connection)


@pytest.mark.long
@pytest.mark.parametrize("is_committed", [False, True])
def test_a_server_killed_in_mid_answer_loses_and_doubles_nothing(staff, serve, host, is_committed):
    term = [("count", VOTES), ("pledge", ("up", "up")), ("pledge", ("up", "up")), ("enact", ())]
    for before, (kind, values) in enumerate(term, start=2):
        question = host.question(kind)
        if is_committed:
            with unanswered(host, question, values):
                until(lambda before=before: revision(staff) > before)
                host.server.stop()
        else:
            with commits_held(staff) as wait_for_a_write, unanswered(host, question, values):
                wait_for_a_write()
                host.server.stop()
        host.server = serve()
        assert revision(staff) == before + is_committed
        assert [host.answer(question, *values)[0] for _ in range(2)] == [200, 200]
        assert revision(staff) == before + 1
    assert staff.game.prices[0] == 50
    staff("check")


def test_renewing_the_link_shuts_out_the_old_one_and_no_other(staff, host):
    before, count = staff.json("links"), host.question("count")
    with listening(host.server, namespace="/host", auth={"key": host.key}) as (page, _):
        after = staff.json("links", "--host", "--renew")
        until(lambda: not page.namespaces)
    assert {name for name in before if after[name] != before[name]} == {"host"}
    refusal(staff, lambda: host.answer(count, *VOTES), 403)
    assert [call(host.server, links["host"]).status for links in (before, after)] == [403, 200]
    assert Client(staff, host.server).answer(count, *VOTES)[0] == 200
