"""What is dear follows the news after a lull, with nobody asking for it, and ends as a fresh page would be."""

from staff.core.colours import Colour, tallied
from staff.election.phones.links import player_passes
from staff.election.routes.feed import ElectionFeed
from staff.election.rules import entries as e
from tests.support import party, phones
from tests.support.processes import until


def headline(page):
    points = page["me"]["talking_points"]
    return points and points["headline"]["en"]


def test_a_winner_hears_the_result_first_and_then_the_figures(staff, serve):
    paths = party.started(staff)
    party.voting(staff, ("pick", "idle"))
    party.cast(staff, party.BALLOTS)
    server, key = serve(), phones.key_of(paths[1])
    with phones.listening(server, namespace="/me", auth={"key": key}) as (_, pages):
        staff.record(e.CloseVote(1))
        result, figures = until(lambda: len(found := [p for p in pages if p["phase"] == "elected"]) > 1 and found)
    [question], [with_gains] = result["play"]["questions"], figures["play"]["questions"]
    assert (result["me"]["outlook"], set(question["gains"].values())) == (None, {None})
    assert question["id"] == with_gains["id"]
    assert all(with_gains["gains"].values())
    with phones.listening(serve(), namespace="/me", auth={"key": key}) as (_, fresh):
        assert (figures["me"], with_gains) == (fresh[0]["me"], fresh[0]["play"]["questions"][0])
    assert figures["me"]["outlook"]


def test_talking_points_follow_a_pledge_outlast_the_next_and_change_with_a_holding(staff, serve):
    staff.create(10, dealt=True)
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    staff.record(*(e.CountChips(voter, tallied([Colour.RED] * 10)) for voter in range(6, 11)))
    key = player_passes(staff.game_file)[1].key
    with phones.listening(serve(), namespace="/me", auth={"key": key}) as (_, pages):
        staff.record(e.Pledge(1, 1, ("up", "idle")))
        until(lambda: headline(pages[-1]))
        since = len(pages) - 1
        staff.record(e.Pledge(1, 2, ("idle", "idle")))
        until(lambda: pages[-1]["candidates"][1]["cards"])
        assert {headline(page) for page in pages[since:]} == {"All 5 voters gain."}
        staff.record(e.CountChips(10, tallied([Colour.BLUE] * 10)))
        until(lambda: headline(pages[-1]) == "4 of 5 voters gain.")


def test_phones_are_told_who_is_missing_only_once_the_ballots_pause(staff, monkeypatch):
    clock = [100.0]
    monkeypatch.setattr("staff.web.feed.time", type("Clock", (), {"monotonic": lambda: clock[0]}))
    party.started(staff)
    party.voting(staff)
    feed, changes = ElectionFeed(staff.path), []
    feed.on_change = changes.append

    def missing(after_seconds):
        clock[0] += after_seconds
        feed.refresh()
        return [each["player"] for each in feed.waiting("/me")["players"]]

    assert missing(0) == []
    for voter in (6, 7, 8):
        party.cast(staff, {voter: 1})
        assert missing(0.1) == []
    changes.clear()
    assert missing(0.3) == missing(1) == [9, 10]
    assert len(changes) == 1
