"""When a voter's phone is sent what each candidate is worth."""

import pytest

from staff.election.routes.feed import ElectionFeed
from staff.election.rules import entries as e
from staff.journal import store
from staff.web.theme import BOARD_SETTING
from tests.support import party, teams
from tests.support.commands import done


def page(staff, player):
    feed = ElectionFeed(staff.path)
    feed.refresh()
    return feed.snapshot_for(player)


def told(staff, player=10):
    """Whether they have the figures, and whether those are called a lesson."""
    sent = page(staff, player)
    return bool(sent["me"]["advice"]), sent["lesson"]


def to_the_second_vote(staff):
    bots = tuple(each.number for each in staff.game.remaining if each.bot)[:5]
    party.voting(staff, candidates=bots)
    staff.record(e.NameWinners("a test", 1, bots[:2]), e.Enact(1))
    party.voting(staff, ("up", "idle"), candidates=bots)


def test_they_are_a_lesson_in_term_1_and_then_not_sent_until_the_winners_are_known(staff):
    party.started(staff)
    party.voting(staff)
    assert told(staff) == (True, True)
    party.cast(staff, party.BALLOTS)
    staff.record(e.CloseVote(1), e.Enact(1))
    party.voting(staff, ("shift", "cash"))
    sent = page(staff, 10)
    assert (sent["me"]["advice"], sent["me"]["outlook"], sent["lesson"]) == (None, None, False)
    assert sent["candidates"][0]["colours"] == [(0, 4), ()]
    party.cast(staff, party.BALLOTS)
    staff.record(e.CloseVote(2))
    assert page(staff, 10)["me"]["outlook"]
    staff.game_file.undo()
    assert told(staff) == (False, False)


def test_on_paper_staff_decide_for_the_whole_game_and_can_go_back(staff):
    staff.create(dealt=True)
    for by_default in ((True, True), (False, False)):
        staff.open(("up", "idle"))
        for word, expected in (("on", (True, False)), ("off", (False, False)), ("auto", by_default)):
            done(staff, f"board advice {word}", "board theme light")
            assert told(staff) == expected
        staff.count()
        done(staff, "enact")


@pytest.mark.parametrize(("people", "shown"), [(1, True), (2, False)])
def test_one_person_among_bots_always_has_them(staff, people, shown):
    party.started(staff, people, bots=11 - people)
    to_the_second_vote(staff)
    assert told(staff, 11) == (shown, False)


@pytest.mark.parametrize(("size", "shown"), [(1, True), (2, False)])
def test_one_team_among_bots_is_one_person_only_if_it_has_one_member(staff, size, shown):
    teams.create(staff)
    teams.seat(staff, 1, size)
    done(staff, "start --fill")
    to_the_second_vote(staff)
    assert sum(not each.bot for each in staff.game.remaining) == 1
    assert told(staff, 1) == (shown, False)


@pytest.mark.parametrize(("stored", "expected"), [(True, (True, True)), (False, (False, False))])
def test_an_older_file_keeps_only_what_somebody_chose(staff, stored, expected):
    staff.create(dealt=True)
    staff.open(("up", "idle"))
    with store.opened(staff.path, write=True) as file:
        file.set_setting(BOARD_SETTING, {"theme": "light", "advice": stored})
    assert told(staff) == expected
    done(staff, "board top 3")
    assert told(staff) == expected


def test_the_hand_appraises_no_cards_but_ones_own(staff, serve):
    paths = party.started(staff, deck="standard")
    party.voting(staff, ("32", "51"), ("12", "15"), others=("12", "15"))
    phone = party.Phone(serve(), paths[10])
    held = {card["id"]: card["copies"] for card in phone.call("/api/hand")[1]["cards"]}
    one, other, *_ = (card for card, copies in held.items() if copies == 1)
    assert not {"32", "51"} & held.keys()

    def appraised(*cards):
        hand = phone.call("/api/hand?" + "&".join(f"card={card}" for card in cards))[1]
        return bool(hand["pair"]), bool(hand["talking_points"])

    assert (appraised(one, other), appraised(one)) == ((True, True), (False, True))
    for cards in (("32", "51"), ("32",), (one, "32"), (one, one), ("no-such-card",), tuple(held)):
        assert appraised(*cards) == (False, False)
