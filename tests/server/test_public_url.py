"""The server behind a real nginx."""

import http.client
import json
import socket
import ssl
from contextlib import ExitStack, closing
from itertools import count

import pypdfium2
import pytest
import websocket

from staff.core.text import Misuse
from staff.election.phones.links import player_passes
from staff.formats.qr import qr_squares
from staff.web.public_url import public_origin
from staff_server.door import WRONG_CODES_AT_ONCE
from staff_server.gate import Gate
from tests.support.processes import until

HANDSHAKE = "/socket.io/?EIO=4&transport=polling"
WRONG = {"code": "AAA AAA"}


def guess_directly(server, source, claimed):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, 30, (source, 0))) as connection:
        headers = {"Content-Type": "application/json", "X-Forwarded-For": claimed}
        connection.request("POST", "/api/code", json.dumps(WRONG), headers)
        return connection.getresponse().status


def is_stopped(guess):
    """Whether guessing is refused within twice the tries of one client."""
    return 429 in (guess(number) for number in range(2 * WRONG_CODES_AT_ONCE))


def test_every_qr_code_and_link_has_the_public_address(staff, proxied, serve):
    staff.create()
    nginx = proxied()
    join = json.loads(nginx.ask(f"/api/state{nginx.server.room}").text)["board"]["join"]
    assert join["url"] == f"{nginx.url}/{nginx.server.room}"
    assert [[square == "1" for square in row] for row in join["squares"]] == qr_squares(join["url"])
    assert f"leads to {nginx.server.url}" in " ".join(nginx.server.output.split())
    assert nginx.url + player_passes(staff.game_file)[7].path in staff("links", 7)
    staff("print", "kit", "--only", "phones")
    (slips,) = (staff.folder / "kit").glob("*.pdf")
    assert nginx.url in "".join(pypdfium2.PdfDocument(slips)[0].get_textpage().get_text_range().split())

    nginx.server.stop()
    assert serve().url in staff("links")


@pytest.mark.parametrize("bare", [False, True])
def test_only_the_public_origin_is_let_in(staff, proxied, bare):
    staff.create()
    nginx = proxied(bare=bare)
    foreign = ("https://other.localhost", nginx.url.replace("https", "http"), "https://vote.localhost", "null")
    for path in ("/", f"/api/state{nginx.server.room}", HANDSHAKE):
        assert nginx.ask(path, Origin=nginx.url).status == 200
        assert {nginx.ask(path, Origin=origin).status for origin in foreign} == {403}
    assert nginx.url.replace("https", "wss") in nginx.ask("/").getheader("Content-Security-Policy")
    if not bare:
        assert nginx.ask("/", Host="other.localhost", **{"X-Forwarded-Host": "vote.localhost"}).status == 403


@pytest.mark.long
def test_each_client_of_the_proxy_has_its_own_limit_whatever_it_claims(staff, proxied):
    staff.create()
    nginx = proxied()
    guesses = ({"code": f"A{number:05}"} for number in count())
    assert is_stopped(
        lambda n: nginx.ask("/api/code", next(guesses), "127.0.0.2", **{"X-Forwarded-For": f"127.1.0.{n}"}).status
    )
    right = {"code": player_passes(staff.game_file)[7].printed_code}
    until(lambda: [nginx.ask("/api/code", code, "127.0.0.2").status for code in (next(guesses), right)] == [429, 429])
    assert nginx.ask("/api/code", right, "127.0.0.3").status == 200


def test_forwarded_headers_count_only_with_a_public_url(staff, serve):
    staff.create()
    plain, public = serve(), serve("--public-url", "https://vote.localhost")
    assert is_stopped(lambda n: guess_directly(plain, "127.0.0.1", f"127.1.0.{n}"))
    assert not is_stopped(lambda n: guess_directly(public, "127.0.0.1", f"127.1.{n // 250}.{n % 250}"))
    assert is_stopped(lambda n: guess_directly(public, "127.0.0.1", f"2001:db8::{n}"))


@pytest.mark.parametrize(("peer", "client"), [("127.0.0.1", "10.0.0.9"), ("192.168.1.8", "192.168.1.8")])
def test_a_phone_that_comes_straight_over_the_lan_cannot_name_its_own_address(peer, client):
    gate = Gate(lambda environ, _: environ["REMOTE_ADDR"], "https://vote.localhost")
    request = {"REMOTE_ADDR": peer, "HTTP_HOST": "vote.localhost", "HTTP_X_FORWARDED_FOR": "10.0.0.9"}
    with socket.socket() as connection:
        assert gate({**request, "werkzeug.socket": connection}, None) == client


@pytest.mark.long
def test_many_addresses_together_cannot_guess_without_limit(staff, serve):
    staff.create()
    server = serve("--public-url", "https://vote.localhost")
    assert 429 in (guess_directly(server, "127.0.0.1", f"127.1.{n // 250}.{n % 250}") for n in range(5000))


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("HTTPS://Vote.Example.org:443/", "https://vote.example.org"),
        (" ｈｔｔｐ://vote.example.org:8080 ", "http://vote.example.org:8080"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
        ("http://[2001:db8::1]", "http://[2001:db8::1]"),
    ],
)
def test_an_address_is_read_as_a_browser_would_name_it(typed, origin):
    assert public_origin(typed) == origin


@pytest.mark.parametrize("typed", ["", "vote.example.org", "ftp://a", "https://a:b", "https://u@a", "https://a; b"])
def test_anything_else_is_refused(typed):
    with pytest.raises(Misuse):
        public_origin(typed)


def test_a_path_is_refused_with_the_address_that_would_do(staff):
    staff.create()
    for command in (["serve"], ["run"], ["links"], ["print", "kit"]):
        assert "at https://vote.localhost," in staff.refuses(
            *command, "--public-url", "https://vote.localhost/a", code=2
        )


def test_the_manuals_nginx_carries_300_phones_and_logs_no_private_link(staff, proxied):
    staff.create()
    nginx, own = proxied(), player_passes(staff.game_file)[7]
    address = f"wss://127.0.0.1:{nginx.port}/socket.io/?EIO=4&transport=websocket"
    options = {"host": nginx.url.removeprefix("https://"), "origin": nginx.url, "sslopt": {"cert_reqs": ssl.CERT_NONE}}
    with ExitStack() as phones:
        for _ in range(300):
            phone = websocket.create_connection(address, timeout=30, **options)
            phones.callback(phone.shutdown)
            assert phone.recv().startswith("0{")
        assert nginx.ask(own.path).status == 200
    nginx.server.stop()
    assert nginx.ask(own.path).status == 502
    logs = [each.read_text() for each in nginx.folder.glob("*.log")]
    assert len(logs) == 2 and own.key not in "".join(logs)


def test_a_tunnel_with_a_new_name_tells_phones_what_to_do(staff, proxied):
    staff.create()
    refused = proxied().ask("/join", Host="another.example")
    assert (refused.status, "--public-url" in refused.text, "ホスト" in refused.text) == (403, True, True)
