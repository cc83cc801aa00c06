"""What a player's page and the counting page are sent."""

import json
import time

import pytest

from staff.election.board import controls
from staff.election.paperless.passes import COUNTER
from staff.election.routes.feed import ElectionFeed
from staff.election.rules import entries as e
from tests.support.games import ENVELOPE, chips
from tests.support.phones import claim


@pytest.fixture
def sent(staff):
    feed = ElectionFeed(staff.path)

    def snapshot(holder):
        feed.refresh()
        return feed.snapshot_for(holder)

    return snapshot


def advice(snapshot):
    return json.loads(json.dumps(snapshot["me"]["advice"]))


def test_the_advice_is_what_each_candidates_cards_would_do_until_staff_turn_it_off(staff, sent):
    staff.create(dealt=True)
    staff.open(("shift", "noblue"), ("zero", "cash"))
    # 4 red, 3 green and 3 white: 8 - 6 + 15, and 4 red lost.
    assert advice(sent(7)) == {"1": [17, 17, 0, 0], "2": [-40, -40, 0, 0]}
    assert advice(sent(2)) == {"1": [17, 17, 0, 0], "2": [-30, -30, 0, 0]}
    assert "without advice" in staff("board", "advice", "OFF")
    assert advice(sent(7)) is None
    assert sent(7)["candidates"][1]["pledges"][0]["en"] == "Red becomes 0"


def test_the_lines_add_up_to_the_score_in_the_standings(staff, sent):
    staff.create(dealt=True)
    staff.play(("cash", "noblue"), ("shift", "idle"))
    me = sent(1)["me"]
    assert [line["points"] for line in me["lines"]] == [48, 30, 24, 10, 15]
    assert (me["score"], me["cash"], me["rank"]["place"]) == (127, 10, 1)
    assert me["terms"][0] == {"term": 1, "status": "won", "votes": 10}


def test_a_claim_drives_only_its_own_players_page_and_only_while_staff_know_no_better(staff, sent):
    staff.create()
    staff.play(("up", "idle"))
    assert (sent(7)["me"]["score"], sent(7)["me"]["known"]) == (None, "unknown")
    others = sent(8), sent("mc_key")
    claim(staff, 7, chips(red=10))
    assert (sent(7)["me"]["score"], sent(7)["me"]["known"]) == (200, "claimed")
    assert (sent(8), sent("mc_key")) == others
    assert sent(COUNTER)["people"][6].keys() == {"player", "name", "reading", "basis", "status"}
    staff.record(e.CountChips(7, ENVELOPE))
    claim(staff, 7, chips(red=10))
    assert (sent(7)["me"]["score"], sent(7)["me"]["known"]) == (140, "exact")


def test_ranks_are_hidden_by_the_freeze_and_come_only_as_the_reveal_reaches_them(staff, sent):
    def ranked():
        return [player for player in range(1, 21) if sent(player)["me"]["rank"]]

    staff.create(dealt=True)
    staff.play()
    staff.record(*(e.Adjust("test", player, e.Goods(points=1000 * player)) for player in range(1, 21)))
    assert len(ranked()) == 20
    staff.stage(controls.freeze)
    assert ranked() == []
    assert sent(7)["me"]["score"] == 7100
    assert "8100" not in json.dumps([{**sent(7), "game": "", "me": {**sent(7)["me"], "basis": 0}}])
    staff.stage(lambda show: controls.unfreeze(show, 0))
    for entry in (e.EndEarly(), e.Finish()):
        staff.record(entry)
        assert ranked() == []
    for reached in range(15, 21):
        staff.stage(lambda show: controls.step(show, 1, time.time()))
        assert ranked() == list(range(1, reached + 1))


def test_a_player_is_told_why_no_rank_is_coming(staff, sent):
    staff.create()
    staff.record(e.SetPresence((8,), "no_show"))
    staff.play()
    staff.record(e.SetPresence((7,), "left"), e.CountChips(10, ENVELOPE), e.EndEarly())
    assert [sent(player)["me"]["unranked"] for player in (7, 8, 9, 10)] == ["left", "no_show", None, None]
    staff.record(e.Finish(accepted=True))
    assert [sent(player)["me"]["unranked"] for player in (7, 8, 9, 10)] == ["left", "no_show", "uncounted", None]


def test_the_advice_spans_the_winners_choices_and_tells_what_a_law_adds_each_term(staff, sent):
    staff.create(dealt=True)
    staff.open(("pick", "drift"), ("pension", "baron"))
    # Up 4 on a colour of which 0 to 4 are held, and a chip of it for the proposer; then 4 red up 1 each term.
    assert advice(sent(7)) == {"1": [0, 16, 4, 4], "2": [30, 30, 0, 0]}
    assert advice(sent(1))["1"] == [14, 30, 4, 5]
    assert advice(sent(2))["2"] == [30, 30, 3, 3]


def test_a_rivals_grant_of_chips_can_take_away_the_most_of_a_colour(staff, sent):
    staff.create(dealt=True)
    staff.play(("baron", "idle"))
    staff.open(("pick", "idle"))
    staff("board", "advice", "on")
    assert advice(sent(7))["1"] == [16 - 30, 12, 0, 0]


def test_a_grant_of_chips_outdates_a_claim(staff, sent):
    staff.create()
    for player in (1, 7):
        claim(staff, player)
    staff.play(("pick", "idle"), choices=[("pick", "red")])
    assert [sent(player)["me"]["claim"]["verdict"] for player in (1, 7)] == ["stale", "match"]


def test_someone_who_may_hold_the_most_is_counted_although_their_score_is_not_settled(staff, sent):
    staff.create()
    staff.play(("baron", "idle"))
    staff.record(e.CountChips(7, ENVELOPE))
    assert (sent(7)["me"]["known"], sent(7)["me"]["provisional"]) == ("exact", True)
    assert sent(COUNTER)["people"][6]["status"] == "counted"


def test_a_report_with_fewer_of_a_colour_than_before_is_doubtful_when_chips_were_only_drawn(staff, sent):
    staff.create()
    staff.play(("draw", "idle"))
    staff.record(e.CountChips(7, ENVELOPE), e.CountChips(8, ENVELOPE))
    staff.play()
    claim(staff, 7, chips(red=4, green=2, white=3, pink=2))
    claim(staff, 8, chips(red=4, green=3, white=3, pink=1))
    assert [sent(player)["me"]["claim"]["verdict"] for player in (7, 8)] == ["doubtful", "match"]
