"""Every route and event against every role."""

import json
from itertools import count

import pytest
import websocket

from staff.election.phones.links import count_path, host_path, mc_path, member_pass, player_passes
from staff.election.routes.wiring import RoutedFeed
from staff.election.rules import entries as e
from staff_server.app import create_app
from tests.support import party, teams
from tests.support.hosting import Client
from tests.support.phones import call, key_of, listening, report
from tests.support.processes import until

HOLDERS = ("player", "helper", "mc", "host")
ROLES = ("anonymous", "other player", *HOLDERS, *(f"replaced {holder}" for holder in HOLDERS))
# Who gets in. A claim is made for the player.
ROUTES = {
    "GET /": ROLES,
    "GET /static/<path:filename>": ROLES,
    "GET /v/<version>/<path:filename>": ROLES,
    "GET /api/state": ROLES,
    "GET /api/words": ROLES,
    "POST /api/code": ROLES,
    "POST /api/sound": ROLES,
    "GET /mc": ("mc",),
    "POST /api/mc": ("mc", "host"),
    "GET /host": ("host",),
    "GET /api/questions": ("host",),
    "GET /api/cards": ("host",),
    "GET /api/results.csv": ("host",),
    "POST /api/preview": ("host",),
    "POST /api/answer": ("host",),
    "POST /api/act": ("host",),
    "GET /me": ("player", "other player"),
    "GET /api/member": ("player", "other player"),
    "GET /count": ("helper",),
    "POST /api/claim": ("player", "helper"),
    "GET /api/seat": ("host",),
}
PLAYERS = ("player", "other player")
PAPERLESS_ROUTES = {
    "GET /join": ROLES,
    "GET /solo": ("host",),
    "GET /api/join": ROLES,
    "POST /api/join": ROLES,
    "GET /api/questions": ("host", *PLAYERS),
    "GET /api/hand": PLAYERS,
    "GET /api/holdings": PLAYERS,
    "GET /api/evening": PLAYERS,
    "POST /api/appraise": PLAYERS,
    "POST /api/name": PLAYERS,
    "POST /api/team": PLAYERS,
    "POST /api/speaker": PLAYERS,
    "GET /api/online": ("host",),
    "POST /api/offer": PLAYERS,
    "POST /api/withdraw": PLAYERS,
    "POST /api/act": ("host",),
    "GET /api/seat": ("host",),
}
WRITERS = ("POST /api/answer", "POST /api/act")
NAMESPACES = {
    "/": ROLES,
    "/mc": ("mc", "host"),
    "/host": ("host",),
    "/me": ("player", "other player"),
    "/count": ("helper",),
}


def new_keys(staff):
    paths = (
        player_passes(staff.game_file, [7])[7].path,
        count_path(staff.game_file, True),
        mc_path(staff.game_file, True),
        host_path(staff.game_file, True),
    )
    return dict(zip(HOLDERS, map(key_of, paths), strict=True))


@pytest.fixture
def keys(staff):
    staff.create(dealt=True)
    return all_keys(staff)


def all_keys(staff):
    replaced = {f"replaced {role}": key for role, key in new_keys(staff).items()}
    return {"anonymous": "", "other player": player_passes(staff.game_file)[8].key, **replaced, **new_keys(staff)}


def first_state(server, namespace, key, then_send=()):
    """None if the connection is refused."""
    socket = websocket.create_connection(f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket", 30)
    prefix = "" if namespace == "/" else f"{namespace},"
    try:
        socket.recv()
        socket.send(f"40{prefix}{json.dumps({'key': key})}")
        while not (frame := socket.recv()).startswith(("44", f'42{prefix}["state"')):
            continue
        for event in then_send:
            socket.send(f"42{prefix}{json.dumps(event)}")
        return None if frame.startswith("44") else json.loads(frame[2 + len(prefix) :])[1]
    finally:
        socket.shutdown()


def test_the_tables_here_name_every_route_and_event(staff):
    staff.create()
    app = create_app(RoutedFeed(staff.path))
    rules = app.url_map.iter_rules()
    routes = {f"{method} {rule}" for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}}
    assert routes == {*ROUTES, *PAPERLESS_ROUTES}
    server = app.extensions["socketio"].server
    assert (set(server.handlers), server.namespace_handlers) == (set(NAMESPACES), {})
    assert {event for events in server.handlers.values() for event in events} == {"connect", "disconnect"}


def test_each_route_admits_only_its_roles_and_only_the_hosts_write_to_the_game(staff, serve, keys):
    server = serve()
    host, levy = Client(staff, server), {"type": "levy", "each": 1}
    # Each is right when it is sent, so that only the key can stand in its way.
    bodies = {
        "/api/code": lambda: {"code": player_passes(staff.game_file)[7].code},
        "/api/sound": lambda: {"audible": True},
        "/api/mc": lambda: {"action": "freeze"},
        "/api/claim": lambda: report(staff, 7),
        "/api/preview": lambda: {"action": levy},
        "/api/answer": lambda: {"question": host.question("open_term")["id"], "answer": []},
        "/api/act": lambda: {"action": levy, "id": host.preview(**levy)[1]["id"]},
    }
    for route, admitted in ROUTES.items():
        method, rule = route.split()
        path = rule.replace("<version>", "any/static").replace("<path:filename>", "board.js")
        for role in sorted(ROLES, key=lambda role: role in admitted):
            body = bodies[path]() if method == "POST" else None
            before, revision = staff.contents(), server.state()["revision"]
            status = call(server, f"{path}?player=7&key={keys[role]}", body, keys[role]).status
            assert status == (200 if role in admitted else 403), (route, role)
            assert role in admitted or staff.contents() == before
            assert server.state()["revision"] - revision == (route in WRITERS and role == "host"), (route, role)


def test_each_route_of_a_paperless_game_shuts_out_all_but_its_roles(staff, serve):
    party.started(staff)
    keys, server = all_keys(staff), serve()
    for route, admitted in PAPERLESS_ROUTES.items():
        method, path = route.split()
        # An empty body is malformed, and the evening is told only after the finish.
        once_in = 400 if method == "POST" else 409 if path == "/api/evening" else 200
        for role in ROLES:
            before = staff.contents()
            status = call(
                server, f"{path}?player=7&key={keys[role]}", {} if method == "POST" else None, keys[role]
            ).status
            assert status == (once_in if role in admitted else 403), (route, role)
            assert staff.contents() == before


def test_a_member_has_a_players_routes_until_they_are_removed_or_their_link_is_replaced(staff, serve):
    paths, server = teams.started(staff), serve()
    member_pass(staff.game_file, teams.number_of(staff, "B3"), renew=True)
    staff("member", "B4", "--remove")
    routes = [route for route, admitted in PAPERLESS_ROUTES.items() if admitted != ROLES]
    for route in (*routes, "GET /api/member"):
        method, path = route.split()
        for name in ("A3", "B3", "B4"):
            before = staff.contents()
            status = call(server, path, {} if method == "POST" else None, key_of(paths[name])).status
            is_admitted = name == "A3" and "player" in (ROUTES | PAPERLESS_ROUTES)[route]
            assert status in ((200, 400, 409) if is_admitted else (403,)), (route, name)
            assert staff.contents() == before


def test_each_namespace_admits_only_its_roles_and_heeds_no_event(staff, serve, keys):
    server, before = serve(), staff.contents()
    events = [["claim", report(staff, 7)], ["state", {}], ["message", {"action": "freeze"}]]
    for namespace, admitted in NAMESPACES.items():
        for role in ROLES:
            assert bool(first_state(server, namespace, keys[role], events)) == (role in admitted), (namespace, role)
    assert [first_state(server, "/me", keys[role])["me"]["player"] for role in NAMESPACES["/me"]] == [7, 8]
    assert staff.contents() == before


def test_no_key_or_code_reaches_a_page_a_log_an_export_or_the_output(staff, serve, keys):
    server, passes = serve("--address", "127.0.0.1"), player_passes(staff.game_file)
    staff.record(e.EndEarly())
    call(server, passes[7].path)
    call(server, "/api/claim", report(staff, 7), keys["player"])
    staff("claims", "accept")
    states = [first_state(server, namespace, keys[roles[0]]) for namespace, roles in NAMESPACES.items()]
    seen = json.dumps([server.state(), *states]) + staff("log") + staff("export", "-") + server.stop()
    assert "P7" in seen
    secrets = [*filter(None, keys.values()), *(part for each in passes.values() for part in each)]
    assert [secret for secret in secrets if secret in seen] == []


def test_renewing_one_link_cuts_off_its_open_pages_and_no_others(staff, serve, keys):
    server, before = serve(), staff.json("links")
    with (
        listening(server, namespace="/me", auth={"key": keys["player"]}) as (player, _),
        listening(server, namespace="/me", auth={"key": keys["other player"]}) as (_, other_heard),
        listening(server, namespace="/count", auth={"key": keys["helper"]}) as (helper, _),
    ):
        said = staff("links", "P7", "--renew")
        until(lambda: not player.namespaces)
        assert helper.namespaces
        after = staff.json("links", "--count", "--renew")
        until(lambda: not helper.namespaces)
        staff.open()
        until(lambda: other_heard[-1]["phase"] == "campaign")
    renewed = player_passes(staff.game_file)[7]
    assert renewed.printed_code in said and server.url + renewed.path in said
    assert after == {**before, "count": after["count"], "players": {**before["players"], "7": renewed.path}}


def test_a_pass_stays_with_its_person_when_a_join_is_undone(staff, serve):
    staff.create()
    server = serve()
    staff.record(e.Join(e.Entrant(21, "Kai")))
    kai = player_passes(staff.game_file)[21]
    assert call(server, "/api/claim", report(staff, 21), kai.key).status == 200
    staff.game_file.undo()
    assert call(server, kai.path).status == 403
    staff.game_file.redo()
    assert call(server, kai.path).status == 200
    staff.game_file.undo()
    staff.record(e.Join(e.Entrant(21, "Noa")))
    noa = player_passes(staff.game_file)[21]
    assert [call(server, each.path).status for each in (kai, noa)] == [403, 200]
    assert call(server, "/api/code", {"code": kai.code}).status == 404
    assert first_state(server, "/me", noa.key)["me"]["claim"] is None


def test_a_restore_keeps_todays_links(staff):
    staff.create()
    player_passes(staff.game_file)
    staff.play()
    links = staff.json("links", 7, "--renew")
    staff("restore", "--yes")
    assert staff.json("links") == links


def test_a_guesser_is_slowed_and_nobody_else_is(staff, serve):
    staff.create()
    server, own = serve(), player_passes(staff.game_file)[7]
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in own.code.lower())
    for typed in (own.printed_code, f" {wide[:3]}\u3000{wide[3:]}", f"{own.code[:3]}-{own.code[3:]}") * 4:
        assert json.loads(call(server, "/api/code", {"code": typed}).text) == {"path": own.path}
    guesses = (f"A{number:05}" for number in count())
    assert [call(server, "/api/code", {"code": next(guesses)}).status for _ in range(200)] == [404] * 200
    refusal = until(lambda: (r := call(server, "/api/code", {"code": next(guesses)})).status == 429 and r)
    assert refusal.getheader("Retry-After") == "1"
    until(
        lambda: [call(server, "/api/code", {"code": code}).status for code in (next(guesses), own.code)] == [429, 429]
    )
    assert call(server, own.path).status == 200
    assert call(server, "/api/code", {"code": own.code}, source="127.0.0.2").status == 200
