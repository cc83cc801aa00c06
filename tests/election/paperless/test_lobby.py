"""Getting into a paperless game (P1 to P4)."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from staff.election.paperless import joining as door
from staff.election.routes.paperless import JOINS_AT_ONCE
from tests.support import party
from tests.support.commands import done, refusal
from tests.support.hosting import Client
from tests.support.party import Phone


def test_players_are_numbered_as_they_join_and_a_repeat_joins_once(staff, serve):
    party.create(staff)
    server = serve()
    first, second = Phone(server), Phone(server)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: first.join(name=" Kai "), range(4)))
    assert answers == [(200, {"player": 1, "path": first.path})] * 4
    assert second.join(name="Kai")[1]["player"] == 2
    assert first.join(name="Another name") == answers[0]
    assert [each["name"] for each in staff.json("players")["players"]] == ["Kai", "Kai"]
    assert first.id.encode() not in staff.path.read_bytes()


def test_a_name_is_text_and_what_is_no_name_is_refused(staff, serve):
    party.create(staff)
    server = serve()
    for name in ("", " \u3000", "12", "x" * 500, "\u200b"):
        before = staff.contents()
        status, body = Phone(server).join(name=name)
        assert (status, staff.contents()) == (409, before), name
        assert "`" not in body["error"]
    for name in ("<b>Kai</b>", "=1+1", "'; drop table journal; --", "山田\x1b[31m\n太郎"):
        assert Phone(server).join(name=name)[0] == 200
    assert [each.name for each in staff.game.remaining][:3] == ["<b>Kai</b>", "=1+1", "'; drop table journal; --"]
    assert "\x1b" not in staff("players") + staff("log")


@pytest.mark.parametrize(
    "body", ["", "[]", '{"name": "Kai"}', '{"id": "", "name": "Kai"}', '{"id": "a", "player": "1"}']
)
def test_a_malformed_join_is_told_so(staff, serve, body):
    party.create(staff)
    assert Phone(serve()).call("/api/join", body)[0] == 400


def test_a_name_on_the_roster_is_picked_once_until_the_host_releases_it(staff, serve):
    party.create(staff, roster=["Aki", "Ben"])
    server = serve()
    rivals = [Phone(server) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(lambda phone: phone.join(player=2)[0], rivals)) == [200, 409, 409, 409]
    (wrong,), right = [phone for phone in rivals if phone.path], Phone(server)
    assert [each["name"] for each in right.call("/api/join")[1]["vacant"]] == ["Aki"]
    assert right.join(player=3)[0] == 409

    done(staff, "release Ben")
    assert wrong.call("/api/questions")[0] == 403
    assert right.join(player=2)[0] == 200
    assert (right.call("/api/questions")[0], right.path != wrong.path) == (200, True)
    assert wrong.join(player=2)[0] == 409
    assert [each.number for each in staff.game.remaining if each.checked_in] == [2]


def test_a_closed_lobby_keeps_those_who_are_in(staff, serve):
    party.create(staff)
    early, late = Phone(server := serve()), Phone(server)
    joined = early.join(name="Aki")
    done(staff, "lobby close")
    assert (early.join(name="Aki"), late.join(name="Ben")[0]) == (joined, 409)
    done(staff, "lobby open")
    assert late.join(name="Ben")[0] == 200


def test_a_number_that_passes_on_after_an_undo_does_not_take_its_key_along(staff, serve):
    party.create(staff)
    first, second = Phone(server := serve()), Phone(server)
    first.join(name="Aki")
    done(staff, "undo")
    assert second.join(name="Ben")[1]["player"] == 1
    assert first.call("/api/questions")[0] == 403
    assert first.join(name="Aki")[1]["player"] == 2


def test_the_start_plans_and_deals_for_those_who_came(staff):
    party.create(staff, roster=["Absent"], deck="standard")
    party.seat(staff, *"ABCDEFG")
    assert "`staff start --fill`" in refusal(staff, "start")
    for line in ("term open", "end", "finish", "hands"):
        assert "`staff start`" in refusal(staff, line)
    done(staff, "start --fill")
    game, hands = staff.game, staff.json("hands")["hands"]
    assert [each.bot for each in game.remaining] == [False] * 7 + [True] * 3
    assert all("(bot)" in each.name for each in game.remaining if each.bot)
    assert sorted(player for lineup in game.schedule for player in lineup) == sorted([*range(2, 12)] * 2)
    assert {(sum(each.holding.chips), len(hands[str(each.number)])) for each in game.remaining} == {(10, 12)}
    refusal(staff, "start")
    done(staff, "undo", "start --fill")
    assert staff.game == game


def test_a_latecomer_waits_for_the_host_and_then_has_all_that_the_others_have(staff, serve):
    party.started(staff)
    party.play(staff)
    late, unwanted, host = Phone(server := serve()), Phone(server), Client(staff, server)
    assert [phone.join(name=name)[0] for phone, name in ((late, "Kai"), (late, "Kai"), (unwanted, "X"))] == [202] * 3
    first, second = (each for each in host.questions() if each["kind"] == "admit")
    assert [host.answer(first, True)[0], host.answer(first, True)[0], host.answer(first, False)[0]] == [200, 200, 409]
    assert host.answer(second, False)[0] == 200
    assert (late.join(name="Kai")[1]["player"], unwanted.join(name="X")[0]) == (11, 409)
    game = staff.game
    assert (len(game.players), sum(game.player(11).holding.chips), len(game.terms_of(11))) == (11, 10, 2)
    assert len(late.question("pledge")["options"]) == 12


def test_a_scribe_lets_a_latecomer_in_by_name(staff, serve):
    party.started(staff)
    late = Phone(serve())
    assert "staff join" in refusal(staff, "admit")
    late.join(name="Kai")
    assert "Kai" in done(staff, "lobby")
    assert "Kai" in refusal(staff, "admit Bo")
    done(staff, "admit ka")
    assert late.join(name="Kai")[0] == 200


def test_a_seat_released_in_mid_game_keeps_its_hand_and_needs_no_second_yes(staff, serve):
    paths = party.started(staff)
    old, new = Phone(server := serve(), paths[7]), Phone(server)
    question = old.question("pledge")
    done(staff, "release 7")
    assert old.answer(question, *(each["value"] for each in question["options"][:2]))[0] == 403
    assert new.join(player=7)[0] == 200
    assert new.question("pledge") == question


def test_the_queue_is_limited_and_a_room_behind_one_address_is_not(staff, serve):
    party.started(staff)
    with staff.game_file.ledger.writing() as writing:
        for number in range(door.MOST_WAITING):
            door.join(writing, str(number), "Kai")
    phone = Phone(serve())
    answers = [phone.join(name="Kai") for _ in range(JOINS_AT_ONCE)]
    assert {status for status, _ in answers} == {409}
    assert "100 people are waiting" in answers[0][1]["error"]
    assert 429 in (phone.join(name="Kai")[0] for _ in range(JOINS_AT_ONCE))


def test_nobody_joins_a_game_on_paper(staff, serve):
    staff.create()
    assert Phone(serve()).join(name="Kai")[0] == 409
    assert "on paper" in refusal(staff, "lobby")


def test_nobody_joins_after_the_last_term(staff, serve):
    party.started(staff)
    party.play(staff)
    waiting = Phone(serve())
    assert waiting.join(name="Kai")[0] == 202
    done(staff, "end --yes")
    assert "too late" in waiting.join(name="Kai")[1]["error"]
