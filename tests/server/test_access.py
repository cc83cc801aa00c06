import http.client
import json
import re
from contextlib import closing
from urllib.parse import urlsplit

import psutil
import pytest

from staff.election.board.settings import read_show
from staff.election.phones.links import mc_path
from staff.election.routes.wiring import RoutedFeed
from staff.formats.qr import in_colour, qr_squares, terminal_qr
from staff.web.launcher import served
from staff_server.app import create_app
from staff_server.listener import hosts_for
from tests.support.marks import first_is_quick
from tests.support.processes import PATIENCE_SECONDS

HANDSHAKE = "/socket.io/?EIO=4&transport=polling"
CONTROLS = [
    {"action": "next", "moment": 2, "scene": "call", "part": 0},
    {"action": "back", "moment": 2, "scene": "ballots", "part": 0},
    {"action": "scene", "scene": "standings"},
    {"action": "speaker", "player": 2},
    *({"action": action} for action in ("pause", "start", "reset", "freeze", "unfreeze")),
    {"action": "top", "places": 3},
    {"action": "theme", "theme": "light"},
    {"action": "advice", "on": False},
]


@pytest.fixture
def server(staff, serve):
    staff.create(dealt=True)
    staff.open()
    return serve()


def ask(server, path, body=None, host="127.0.0.1", **headers):
    with closing(http.client.HTTPConnection(host, server.port, timeout=PATIENCE_SECONDS)) as connection:
        sent = None if body is None else body if isinstance(body, str) else json.dumps(body)
        connection.request(
            "GET" if body is None else "POST", path, sent, {"Content-Type": "application/json", **headers}
        )
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


def bearer(staff):
    return "Bearer " + mc_path(staff.game_file).partition("=")[2]


def test_the_desk_and_each_control_need_the_secret(staff, server):
    assert [ask(server, path).status for path in ("/mc", "/mc?key=", "/mc?key=None", mc_path(staff.game_file))] == [
        403,
        403,
        403,
        200,
    ]
    for control in CONTROLS:
        before = read_show(staff.game_file).stored
        assert [ask(server, "/api/mc", control, **sent).status for sent in ({}, {"Authorization": "Bearer guess"})] == [
            403,
            403,
        ]
        assert read_show(staff.game_file).stored == before
        assert ask(server, "/api/mc", control, Authorization=bearer(staff)).status == 200
        assert read_show(staff.game_file).stored != before


def test_a_press_sent_twice_moves_once_and_a_stale_one_not_at_all(staff, server):
    for _ in range(2):
        ask(server, "/api/mc", CONTROLS[0], Authorization=bearer(staff))
    assert [(shot["scene"], shot["part"]) for shot in server.state()["board"]["timeline"]] == [("speeches", 1)]
    staff.count()
    assert ask(server, "/api/mc", CONTROLS[0], Authorization=bearer(staff)).status == 409


@first_is_quick(
    ("body", "status"),
    [
        ("[]", 400),
        ("[" * 4000, 400),
        ({"action": "top", "places": "3"}, 400),
        ({"action": "speaker", "player": 99}, 409),
        ("x" * 5000, 413),
    ],
    ids=range(5),
)
def test_a_bad_control_is_refused(staff, server, body, status):
    before = read_show(staff.game_file).stored
    assert ask(server, "/api/mc", body, Authorization=bearer(staff)).status == status
    assert read_show(staff.game_file).stored == before


def test_other_origins_and_foreign_hosts_are_refused(staff, server):
    for path in ("/", "/api/state", HANDSHAKE, mc_path(staff.game_file)):
        assert (
            ask(server, path, Host=f"localhost:{server.port}", Origin=f"http://localhost:{server.port}").status == 200
        )
        for headers in ({"Host": f"example.org:{server.port}"}, {"Origin": "http://example.org"}, {"Origin": "null"}):
            assert ask(server, path, **headers).status == 403


def test_pages_may_load_nothing_from_elsewhere_and_only_what_is_hashed_inline(server):
    policy = ask(server, "/").getheader("Content-Security-Policy")
    assert re.match(r"default-src 'none'; (\w+-src 'self'( 'sha256-\S+')+; ){2}img-src", policy)
    assert "unsafe" not in policy


def test_the_secret_is_not_on_the_board_in_the_log_or_in_the_output(staff, server):
    path = mc_path(staff.game_file)
    ask(server, path)
    ask(server, path + "&x=%", Host="example.org")
    public = ask(server, "/api/state").text + ask(server, "/").text + staff("log") + staff("export", "-")
    assert path.partition("=")[2] not in public + server.stop()


def test_only_this_machine_is_served_unless_an_address_is_shared(staff, serve, server):
    # All of 127.x is this machine, but a socket bound to 127.0.0.1 does not answer the rest.
    with pytest.raises(OSError):
        ask(server, "/", host="127.0.0.2")
    assert server.state()["board"]["join"] is None
    shared = serve("--address", "127.0.0.2")
    assert ask(shared, "/", host="127.0.0.2").status == 200
    assert shared.state()["board"]["join"]["url"] == f"http://127.0.0.2:{shared.port}/{shared.room}"
    assert "keeps devices apart" in shared.output


def test_only_an_address_on_a_network_opens_every_adapter(staff, serve, server):
    shared = psutil.Process(serve("--address", "127.0.0.2").process.pid)
    listening = [each.laddr.ip for each in shared.net_connections() if each.status == psutil.CONN_LISTEN]
    assert sorted(listening) == ["127.0.0.1", "127.0.0.2"]
    assert [hosts_for(each) for each in (None, "127.0.0.1", "192.168.1.7")] == [["127.0.0.1"]] * 2 + [["0.0.0.0"]]


def test_the_terminal_shows_the_desks_qr_code(staff, terminal):
    staff.create()
    shown = terminal("serve", "--port", 0, "--address", "127.0.0.2").shows("Ctrl-C stops it", "█▀▀▀▀▀█")
    # Until it answers it is still starting, and Ctrl-C would count as an interruption.
    assert ask(urlsplit(served(staff.path).address), "/").status == 200
    shown.child.sendintr()
    assert shown.exit_code() == 0


def test_a_qr_code_survives_a_narrow_encoding():
    narrow = in_colour(terminal_qr("http://192.168.0.2/"), "cp932")
    rows = [
        [cell.startswith("40m") for cell in line.split("\x1b[")[1:-1]]
        for line in narrow.encode("cp932").decode().split("\n")
    ]
    assert rows[:-1] == qr_squares("http://192.168.0.2/")


def test_the_application_runs_under_flasks_test_client(staff):
    staff.create()
    client = create_app(RoutedFeed(staff.path)).test_client()
    assert client.get("/api/state").json["phase"] == "between"
    assert [client.get(path).status_code for path in ("/", "/mc", mc_path(staff.game_file))] == [200, 403, 200]
    assert client.get("/", headers={"Host": "elsewhere.example"}).status_code == 403
