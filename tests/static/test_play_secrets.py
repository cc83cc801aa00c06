"""What really reaches a player's browser, by HTTP and by socket, holds nobody else's hand or ballot (P5 to P7)."""

import re

import pytest
from playwright.sync_api import expect

from staff.election.cards.base import CardSpec
from staff.election.rules import entries as e
from staff.election.rules.hands import hand_of
from tests.support import party
from tests.support.commands import done
from tests.support.hosting import without_the_guard
from tests.support.playing import open_phone, put_up

_TIME = re.compile(r"\d{10}\.\d+")


def traffic(server, visit, path):
    """Every body and snapshot that a new phone gets while its owner looks through all the tabs."""
    responses = []

    def listen(page):
        without_the_guard(page)
        page.on("requestfinished", lambda request: "/static/" in request.url or responses.append(request))

    me = open_phone(server, visit, path, before=listen)
    for tab in ("cards", "score", "room"):
        me.tab(tab)
        me.sees(tab)
    expect(me.view.locator(".holder")).to_have_count(10)
    bodies = {request.url: request.response().text() for request in list(responses)}
    assert {"hand", "holdings"} <= set(re.findall(r"/api/(\w+)", " ".join(bodies)))
    polled = [packet for url in list(bodies) if "socket.io" in url for packet in bodies.pop(url).split("\x1e")]
    events = {each for each in (*me.page.frames_received, *polled) if each.startswith("42") and '"clock"' not in each}
    assert events
    me.page.close()
    return {_TIME.sub("0", text) for text in (*bodies.values(), *events)}


def test_a_phone_gets_its_own_cards_and_those_of_a_speaker_and_no_others(staff, serve, visit):
    paths = party.started(staff, deck=[CardSpec(f"secret{n}", f"red +{n}", 1) for n in range(1, 121)])
    server = serve()
    hands = {player: hand_of(staff.game, player) for player in paths}
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    for player in (1, 2, 7):
        assert party.Phone(server, paths[player]).pledge(*hands[player][:2])[0] == 200

    def cards_heard():
        return set(re.findall(r"secret\d+", " ".join(traffic(server, visit, paths[6]))))

    assert cards_heard() == set(hands[6])
    done(staff, "board next")
    assert cards_heard() == {*hands[6], *hands[1][:2]}


@pytest.mark.long
def test_a_phone_gets_the_same_whoever_the_others_voted_for(staff, serve, visit):
    paths = party.started(staff)
    party.voting(staff)
    server = serve()

    def heard_after(ballots):
        party.cast(staff, ballots)
        during = traffic(server, visit, paths[6])
        done(staff, "vote close")
        put_up(staff, "count")
        after = traffic(server, visit, paths[6])
        done(staff, "undo")
        put_up(staff, "ballots")
        return during, after

    party.cast(staff, {6: 1})
    during, after = heard_after({7: 1, 8: 1, 9: 2, 10: 2})
    assert during != after
    assert heard_after({7: 2, 8: 2, 9: 1, 10: 1}) == (during, after)
