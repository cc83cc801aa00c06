"""The way in is one response, and waits for no look at the file. The room code still guards it."""

import gzip
import html
import json
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from staff.election.routes.wiring import RoutedFeed
from staff.journal.codes import room_code
from staff.locale import catalogue
from staff_server.app import create_app
from staff_server.door import WRONG_CODES_AT_ONCE
from tests.support import party

PUBLIC = "https://vote.localhost"
NAME = "\"></data><b>'Åsa &amp; 葵"


@pytest.fixture
def feed(staff):
    """Nothing watches the file, so it knows only what a request has made it read."""
    party.create(staff)
    party.seat(staff, NAME)
    feed = RoutedFeed(staff.path)
    feed.share(PUBLIC)
    feed.refresh()
    return feed


@pytest.fixture
def phone(feed):
    return create_app(feed, PUBLIC).test_client()


def given(phone, query):
    page = phone.get(f"/join{query}")
    assert page.status_code == 200
    found = json.loads(html.unescape(re.search('<data id="given" value="([^"]*)" hidden></data>', page.text)[1]))
    assert found or "Åsa" not in page.text
    return found


def join(phone, code, name):
    return phone.post(f"/api/join?room={code}", json={"id": name, "name": name}, buffered=True)


def test_it_names_no_other_file_and_has_the_lobby_only_for_the_right_code(phone, feed):
    query = f"?room={feed.room_code}"
    assert given(phone, query) == phone.get(f"/api/join{query}").json
    assert [each["name"] for each in given(phone, query)["seated"]] == [NAME]
    assert [given(phone, each) for each in ("", "?room=", "?key=wrong", "?room=AAAAAA")] == [None, None, None, False]
    page = phone.get(f"/join{query}").text
    assert not re.search('<[^<>]* (href|src)="(?!data:)', page)
    assert gzip.decompress(phone.get(f"/join{query}", headers={"Accept-Encoding": "gzip"}).data).decode() == page


def test_it_has_its_own_words_and_not_the_hosts(phone):
    words = json.JSONDecoder().raw_decode(phone.get("/join").text.partition("pageWords=")[2])[0]
    assert words.keys() >= {
        "play_join_over_text",
        "play_join_closed",
        "door_code_wrong",
        "code_label",
        "other_language",
    }
    assert not words.keys() & catalogue("host_pages").keys()


def test_it_is_no_way_round_the_limit_on_wrong_codes(phone, feed):
    guesses = (f"?room=A{number:05}" for number in count())
    assert None in (given(phone, next(guesses)) for _ in range(2 * WRONG_CODES_AT_ONCE))
    # The allowance grows again, so it is emptied before each try.
    tries = [(given(phone, next(guesses)), given(phone, f"?room={feed.room_code}"))[1] for _ in range(3)]
    assert None in tries


def test_a_code_that_was_replaced_this_moment_seats_nobody_and_learns_no_later_name(staff, phone, feed):
    old, new = feed.room_code, room_code(staff.path, renew=True)
    party.seat(staff, "Later")
    assert "Later" not in phone.get(f"/join?room={old}").text
    before, refused = staff.contents(), join(phone, old, "Kai")
    assert (refused.status_code, refused.json["game"], staff.contents()) == (403, feed.room["game"], before)
    assert join(phone, new, "Kai").status_code == 200
    assert given(phone, f"?room={old}") is False


def test_a_phone_is_seated_while_the_feed_is_busy(staff, phone, feed):
    with ThreadPoolExecutor() as pool, feed.lock:
        assert pool.submit(given, phone, f"?room={feed.room_code}").result(20)
        assert pool.submit(join, phone, feed.room_code, "Kai").result(20).status_code == 200
    assert staff.game.player(2).name == "Kai"
