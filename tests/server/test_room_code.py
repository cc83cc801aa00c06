"""The room code. Another machine is a client on another loopback address."""

import json
from contextlib import closing
from itertools import count

import pytest
import websocket

from staff.election.phones.links import player_passes
from staff.web.launcher import served
from staff_server.door import WRONG_CODES_AT_ONCE
from tests.support import party
from tests.support.commands import done
from tests.support.phones import call, key_of
from tests.support.processes import until

PHONE, OTHER_PHONE = "127.0.0.2", "127.0.0.3"
LAN, PUBLIC = ("--address", "127.0.0.1"), ("--public-url", "https://vote.localhost")
HANDSHAKE = "/socket.io/?EIO=4&transport=polling"
NAME = "Zenobia"


@pytest.fixture(params=["paper", "paperless", "woberg", "bus"])
def game(request, staff):
    if request.param == "paper":
        done(staff, "new --players 10", f"join {NAME} --seat new")
    elif request.param == "paperless":
        party.create(staff)
        party.seat(staff, NAME)
    else:
        staff(request.param, "new", NAME, "Bo")


def code_of(staff, *flags):
    path, _, code = staff.json("links", *flags)["room"].partition("=")
    assert (path, len(code)) == ("/?room", 6)
    return code


def connect(server, query="", **auth):
    socket = websocket.create_connection(
        f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket{query}", 30
    )
    socket.recv()
    socket.send(f"40{json.dumps(auth)}")
    return closing(socket)


def next_state(socket):
    """None if the connection is refused or cut off."""
    while not (frame := socket.recv()).startswith(("41", "44", '42["state"')):
        continue
    return frame if frame.startswith("42") else None


def test_other_machines_need_the_code_and_nothing_else_holds_a_name(staff, serve, game):
    server, code = serve(*LAN), code_of(staff)
    assert f"{code[:3]} {code[3:]}" in server.output and f"/?room={code}" in server.output
    assert NAME in call(server, "/api/state").text
    for path, status in (("/", 200), ("/api/words", 200), ("/api/state", 403), ("/api/join", 403)):
        for query in ("", "?room=", "?room=AAAAAA", "?key=wrong"):
            response = call(server, path + query, source=PHONE)
            assert (response.status, NAME in response.text, code in response.text) == (status, False, False)
    before = staff.contents()
    assert call(server, "/api/join", {"id": "a", "name": "Kai"}, source=PHONE).status == 403
    assert staff.contents() == before
    assert call(server, f"{HANDSHAKE}&room=AAAAAA", source=PHONE).status == 403
    state = call(server, f"/api/state?room={code.lower()}", source=PHONE).text
    assert NAME in state and f'?room={code}"' in state
    assert NAME in call(server, "/api/state", key=key_of(staff.json("links")["host"]), source=PHONE).text
    assert json.loads(call(server, "/api/code", {"code": code}, source=PHONE).text)["path"].endswith(f"?room={code}")


def test_an_unshared_server_needs_none_and_behind_a_proxy_even_the_laptop_does(staff, serve):
    party.create(staff)
    assert call(serve(), "/api/state", source=PHONE).status == 200
    server, code = serve(*PUBLIC), code_of(staff)
    assert [call(server, path).status for path in ("/api/state", f"/api/state?room={code}")] == [403, 200]
    assert call(server, f"/api/join?room={code}", {"id": "a", "name": "Kai"}).status == 200
    assert served(staff.path).on_the_laptop == f"{server.url}/?room={code}"
    assert served(staff.path).on_the_laptop in server.output
    assert call(server, "/api/sound", {"audible": True}).status == 200


def test_renewing_cuts_off_the_sockets_that_came_with_the_old_code_and_no_others(staff, serve, game):
    old, links = code_of(staff), staff.json("links")
    server = serve(*PUBLIC)
    for auth in ({}, {"room": "AAAAAA"}, {"room": [old]}, {"key": {}}):
        with connect(server, **auth) as stranger:
            assert next_state(stranger) is None
    with connect(server, f"&room={old}") as guest, connect(server, key=key_of(links["host"])) as host:
        assert NAME in next_state(guest) and NAME in next_state(host)
        new = code_of(staff, "--room", "--renew")
        assert next_state(guest) is None
        assert new in next_state(host)
    assert [call(server, f"/api/state?room={code}").status for code in (old, new)] == [403, 200]
    assert staff.json("links") == {**links, "room": f"/?room={new}"}
    assert f"?room={new}" in staff("links", "--room")
    server.stop()
    assert call(serve(*PUBLIC), f"/api/state?room={new}").status == 200


def test_a_players_code_or_key_needs_no_room_code_until_they_are_put_out(staff, serve):
    party.create(staff)
    party.seat(staff, "Aki")
    server, own = serve(*PUBLIC), player_passes(staff.game_file)[1]
    assert json.loads(call(server, "/api/code", {"code": own.code}).text) == {"path": own.path}
    with connect(server, key=own.key) as socket:
        assert next_state(socket)
        done(staff, "leave Aki")
        assert next_state(socket) is None
    assert call(server, "/api/join", {"id": "a", "name": "Again"}, own.key).status == 403


def test_a_room_behind_one_address_can_slip_and_a_guesser_is_slowed(staff, serve):
    party.create(staff)
    server, code, guesses = serve(*LAN), code_of(staff), (f"A{number:05}" for number in count())

    def status(code, source=PHONE):
        return call(server, f"/api/join?room={code}", source=source).status

    # Neither a right code nor none at all is counted.
    assert {status(each) for each in (code, "") * 10} == {200, 403}
    assert {status(next(guesses)) for _ in range(WRONG_CODES_AT_ONCE // 2)} == {403}
    typed = {
        call(server, "/api/code", {"code": next(guesses)}, source=PHONE).status for _ in range(WRONG_CODES_AT_ONCE // 2)
    }
    assert typed == {404}
    until(lambda: status(next(guesses)) == 429 and status(code) == 429)
    assert status(code, OTHER_PHONE) == 200
    until(lambda: status(code) == 200)


def test_a_room_that_keeps_showing_the_old_code_does_not_shut_out_the_new_one(staff, serve):
    party.create(staff)
    [(_, path)] = party.seat(staff, "Aki")
    server, old, own = serve(*LAN), code_of(staff), player_passes(staff.game_file)[1]
    new = code_of(staff, "--room", "--renew")

    def with_code(code):
        return call(server, f"/api/join?room={code}", source=PHONE).status

    until(lambda: 429 in [with_code(each) for each in (old, old.lower()) * 50])
    for number in range(5):
        until(lambda: with_code(old) == 429)
        assert (
            call(server, f"/api/join?room={new}", {"id": f"{number}", "name": f"P{number}"}, source=PHONE).status == 200
        )
        assert with_code(new) == 200
        assert json.loads(call(server, "/api/code", {"code": own.code}, source=PHONE).text) == {"path": path}
