"""Woberg on a tablet and on phones."""

import json

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from staff.woberg.game_file import WobergFile
from staff.woberg.rules import entries as e
from staff.woberg.rules.board import ACTIONS, POOL
from tests.support.browser import LAYOUT_FAULTS
from tests.support.pages import hold_time
from tests.support.processes import Staff
from tests.support.side import NAMES, ask
from tests.support.table import PHONE, TABLET, Finger, links_to, quick_fingers
from tests.support.woberg import at, bot_entries, bots_play, setup_for
from tests.support.woberg_taps import CONFIRM, area, command_for, taps_for


@pytest.fixture
def hold(visit):
    def open_link(link, size, before=quick_fingers, language="en"):
        # Fewer pixels are cheaper to paint, and the layout is the same.
        options = {"has_touch": True, "device_scale_factor": 0.5}
        return Finger(visit(link.server, f"{link.path}&lang={language}", size, before, **options))

    return open_link


def time_stands_still(page):
    quick_fingers(page)
    hold_time(page)


def taking_the_highest_cards(game):
    """As bots play, but that they take the cards from stack 5 down."""
    while not game.finished:
        entry = next(bot_entries(game))[0]
        entry = replace(entry, stack=game.free_stacks[-1]) if isinstance(entry, e.Take) else entry
        game = WobergFile.rules.entered(game, entry)
        yield entry, game


@pytest.mark.long
def test_a_whole_game_by_taps_equals_the_same_game_by_commands(staff, serve, hold, tmp_path):
    # In this game every action is used, and the pool runs dry.
    piles = ("poll", "poll", "march relocate council", "lure infiltrate recruit", "scandal poll campaign")
    stacks = tuple(tuple(each.split()) for each in piles)
    setup, typed = setup_for(seed=14, members=14, rounds=3, scoring_rounds=(2, 3), stacks=stacks), Staff(tmp_path)
    game = WobergFile(staff.path).create(setup)
    WobergFile(typed.path).create(setup)
    tablet = hold(links_to(staff, serve())[0], TABLET, time_stands_still)
    page, played = tablet.page, []
    for revision, (entry, after) in enumerate(taking_the_highest_cards(game), start=2):
        tablet.tap(*taps_for(game, entry))
        tablet.sees(revision)
        ask(typed, f"woberg {command_for(game, entry)}")
        played.append(entry)
        game = after
        if isinstance(entry, e.Score) and not game.finished:
            tablet.tap(".skip-count")
    assert WobergFile(staff.path).read() == WobergFile(typed.path).read() == game and game.finished
    by_taps, by_commands = ([row["text"] for row in each.json("log")["entries"]] for each in (staff, typed))
    assert by_taps == by_commands
    assert {entry.action for entry in played if isinstance(entry, e.Special)} == set(ACTIONS)
    assert any(move.source != POOL for entry in played if isinstance(entry, e.Replenish) for move in entry.moves)

    scoring = game.scorings[-1]
    scores = [score - points for score, points in zip(game.scores, scoring.points, strict=True)]
    for each in (each for each in scoring.areas if any(share.members for share in each.shares)):
        scores = [score + share.points for score, share in zip(scores, each.shares, strict=True)]
        expect(page.locator("#now .counting")).to_contain_text(each.area, ignore_case=True)
        expect(page.locator(".standing b")).to_have_text([*map(str, scores)])
        assert not page.locator(".elected").count()
        tablet.tap(".next-area")
    expect(page.locator("#now")).to_have_text("Every region is counted.")
    assert page.evaluate(LAYOUT_FAULTS) == []
    tablet.tap(".next-area")
    expect(page.locator("#now")).to_contain_text(f"Elected mayor: \u2068{game.seat(game.winners[0])}")


def test_a_move_is_shown_first_saved_once_and_undone_in_a_tap(staff, serve, hold):
    game = WobergFile(staff.path).create(replace(setup_for(NAMES[:2]), draws="typed"))
    server = serve()
    tablet = hold(links_to(staff, server)[0], TABLET, language="ja")
    page = tablet.page
    for entry, after in bot_entries(game, at("bid")):
        tablet.tap(*taps_for(game, entry))
        game = after
    tablet.tap('[data-value="12"]', CONFIRM)
    expect(page.locator("button.power")).to_have_count(11)
    tablet.tap('[data-value="1"]', CONFIRM, '[data-stack="3"]', CONFIRM)
    expect(page.locator("button[data-region]")).to_have_count(len(game.placeable))
    tablet.tap(area("woberg"), area("woberg"))
    expect(page.locator(".hall .delta")).to_have_text("+2")
    expect(page.locator(".seat.red .changed")).to_have_text("5")
    assert page.evaluate(LAYOUT_FAULTS) == [] and server.state()["players"][0]["woberg"] == 0

    # The server records it, and its reply is lost.
    page.route("**/api/answer*", lambda route: (route.fetch(), route.abort()), times=1)
    tablet.tap(CONFIRM)
    expect(page.locator(".retrying")).to_be_visible()
    expect(page.locator(".saved")).to_be_visible()
    assert server.state()["players"][0]["woberg"] == 2
    expect(page.locator(".undo")).to_contain_text("ヴォーベルフ に2人")
    tablet.tap(".undo")
    expect(page.locator(".hall .party")).to_have_count(0)

    tablet.tap(".phones", "dialog .buttons button:last-child")
    expect(page.locator("dialog a")).to_have_attribute("href", server.url + staff.json("links")["players"]["2"])
    staff("links", "--renew")
    expect(page.locator("#dock.refused")).to_contain_text("staff links")


@pytest.mark.long
def test_a_dial_set_on_a_phone_is_in_nobody_elses_traffic(staff, serve, hold, visit):
    WobergFile(staff.path).create(setup_for())
    game, server = bots_play(staff.path, at("dial")), serve()
    host, *links = links_to(staff, server)
    seat = next(each for each in game.players if game.count(each, "woberg"))
    # At a person's pace, through the tap guard.
    phone, tablet = hold(links.pop(seat), PHONE, None), hold(host, TABLET)
    others = [tablet, hold(links[0], PHONE), Finger(visit(server))]
    requests, heard = [], []
    for other in others:
        other.sees(2)
        other.page.on("request", lambda request: "/socket.io/" in request.url or requests.append(request.url))

    for revision, region in zip((3, 5), game.open_regions, strict=False):
        phone.tap(area(region))
        expect(phone.page.locator(f"{area(region)} .delta")).to_have_text(f"+{game.count(seat, 'woberg')}")
        phone.tap(CONFIRM)
        heard.append([_news(other, revision) for other in others])
        expect(phone.page.locator(".picked")).to_have_count(0)
        ask(staff, "undo")
        for each in (phone, *others):
            each.sees(revision + 1)
    assert heard[0] == heard[1] and requests == []


def _news(finger, revision):
    """All the states with that revision, but for what differs between any two rows."""
    finger.sees(revision)
    events = (frame[frame.index("[") :] for frame in finger.page.frames_received if '["state"' in frame)
    states = [json.loads(each, object_hook=lambda part: {**part, "id": None, "basis": None})[1] for each in events]
    [state] = [{**each, "revision": None} for each in states if each["revision"] == revision]
    return state
