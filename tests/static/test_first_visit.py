"""A whole room opens its pages at once, so each takes few requests and few bytes."""

from collections import defaultdict
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from staff.election.phones.links import host_path
from tests.support import party
from tests.support.side import ask

MOST_REQUESTS = 8
# On a busy machine a WebSocket may lose its head start, and the page would poll as well.
_NO_HURRY = """{
  const after = setTimeout;
  window.setTimeout = (act, ms, ...rest) => after(act, ms >= 1000 ? 100 * ms : ms, ...rest);
}"""


def check_first_visit(visit, server, path):
    """Each frame is a page of its own. Gives how many there were."""
    requests, responses = defaultdict(list), []

    def listen(page):
        page.add_init_script(_NO_HURRY)
        page.add_init_script("window.sockets = 0; WebSocket = class extends WebSocket { made = sockets++ }")
        page.on("request", lambda request: requests[request.frame].append(urlsplit(request.url).path))
        page.on("response", lambda response: responses.append(response))

    page = visit(server, path, before=listen)
    for frame in page.frames:
        expect(frame.locator("#loading")).to_have_count(0)
    page.wait_for_load_state("networkidle")
    for frame in page.frames:
        # A browser with no window does not ask for the icon.
        asked = [each for each in requests[frame] if not each.endswith("icon.svg")]
        asked += ["the icon", *["a socket"] * frame.evaluate("sockets")]
        assert 2 <= len(asked) <= MOST_REQUESTS, (frame.url, asked)
    files = [each for each in responses if each.request.resource_type != "fetch"]
    assert {each.headers.get("content-encoding") for each in files} == {"gzip"}
    frames = len(page.frames)
    page.close()
    return frames


@pytest.mark.long
def test_the_pages_of_a_game_on_paper(staff, serve, visit):
    staff.create()
    staff.open()
    server, links = serve(), staff.json("links")
    for path in ("/", links["mc"], links["host"], links["count"], links["players"]["1"], "/me", "/count", "/mc"):
        check_first_visit(visit, server, path)


@pytest.mark.long
def test_the_pages_of_a_paperless_game(staff, serve, visit):
    paths = party.started(staff)
    party.voting(staff)
    server, host = serve(), host_path(staff.game_file)
    for path in ("/join", paths[1], paths[6], host):
        check_first_visit(visit, server, path)
    assert check_first_visit(visit, server, host.replace("/host", "/solo")) == 4


@pytest.mark.long
@pytest.mark.parametrize("game", ["woberg", "bus"])
def test_the_pages_of_a_table_game(staff, serve, visit, game):
    ask(staff, f"{game} new Ann Bo Cy")
    server, links = serve(), staff.json("links")
    for path in ("/", links["host"], links["players"]["1"], "/host"):
        check_first_visit(visit, server, path)
