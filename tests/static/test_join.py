"""The way into a paperless game, in a browser (P1, P2, P4)."""

import pytest
from playwright.sync_api import expect

from staff.election.phones.links import player_passes
from tests.support import party
from tests.support.commands import done
from tests.support.hosting import Client
from tests.support.hurrying import looking_often
from tests.support.playing import open_phone

MARKUP = '<img src=x onerror="alert(1)">{name}'


def names(staff):
    return [player.name for player in staff.game.players.values()]


def test_a_name_is_text_and_a_lost_reply_a_reload_or_a_second_scan_keeps_one_seat(staff, serve, visit):
    party.create(staff)
    server = serve()
    me = open_phone(server, visit)
    me.sees("name")
    me.loses_a_reply("join")
    me.join(MARKUP)
    expect(me.page.locator("#problem")).to_contain_text("Try again")
    me.page.reload()
    me.sees("lobby")
    path = me.page.url
    for again in ("/join", "/me"):
        me.page.goto(server.url + again)
        me.sees("lobby")
        assert me.page.url == path
    expect(me.view.locator(".who")).to_have_text(MARKUP)
    assert (names(staff), me.page.locator("img").count()) == ([MARKUP], 0)


@pytest.mark.long
def test_a_name_on_the_roster_goes_to_one_phone_until_the_host_frees_it(staff, serve, visit):
    party.create(staff, roster=["Ada", MARKUP])
    server = serve()
    first, second = (open_phone(server, visit, before=looking_often) for _ in range(2))
    for phone in (first, second):
        phone.page.get_by_role("button", name=MARKUP).tap()
    # The second phone's list is as it was before the first one joined.
    stale = party.Phone(server).call("/api/join")[1]
    second.page.route("**/api/join", lambda route: route.fulfill(json=stale))
    first.press("join_as", name=MARKUP)
    first.sees("lobby")
    second.press("join_as", name=MARKUP)
    second.sees("namesake")
    second.page.unroute_all()
    second.page.get_by_role("button", name="Back").tap()
    expect(second.page.locator("#names .who")).to_have_text(["Ada"])

    done(staff, "release 2")
    expect(first.view).to_contain_text("no longer works")
    second.page.get_by_role("button", name=MARKUP).first.tap()
    second.press("join_as", name=MARKUP)
    second.sees("lobby")
    first.page.get_by_role("button", name="Ada").tap()
    first.press("join_as", name="Ada")
    expect(first.view.locator(".words .who")).to_have_text("Ada")


@pytest.mark.long
def test_a_latecomer_waits_for_the_lobby_and_then_for_the_host_who_may_say_no(staff, serve, visit):
    party.started(staff)
    done(staff, "lobby close")
    server = serve()
    host, me = Client(staff, server), open_phone(server, visit, before=looking_often)
    me.sees("closed")
    done(staff, "lobby open")
    me.join("Kai")
    me.sees("waiting")
    host.answer(host.question("admit"), False)
    me.sees("refused")
    me.press("ask_again")
    me.join("Kai")
    me.sees("waiting")
    me.page.reload()
    me.sees("waiting")
    host.answer(host.question("admit"), True)
    me.sees("deal")
    assert names(staff)[10:] == ["Kai"]


def test_a_seats_code_opens_it_on_another_phone(staff, serve, visit):
    party.started(staff)
    me = open_phone(serve(), visit)
    me.press("have_code")
    me.page.get_by_label(me.word("code_label")).fill(player_passes(staff.game_file)[4].printed_code)
    me.page.keyboard.press("Enter")
    expect(me.page.locator("#purse .who")).to_have_text("P4")
