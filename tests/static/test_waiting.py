"""The board, the desk and the phones while a paperless game waits for someone."""

from playwright.sync_api import expect

from staff.election.rules import entries as e
from tests.support import party, playing
from tests.support.games import laws
from tests.support.hosting import open_host
from tests.support.pages import board_and_desk, put_up, scene


def test_all_name_the_people_who_are_awaited_and_never_a_bot(staff, serve, visit):
    paths = party.started(staff, people=8, bots=4)
    party.voting(staff, ("pick", "idle"), candidates=(5, 6, 7, 8, 9))
    server = serve()
    board, desk = board_and_desk(staff, server, visit)
    party.cast(staff, {10: 5, 11: 5})
    expect(desk.locator(".awaiting")).to_have_text("Still to vote: #12 P8")
    expect(board.locator(".roll .badge")).to_have_text(["12"])
    voter = playing.open_phone(server, visit, paths[12])
    voter.vote(6)
    expect(desk.locator(".awaiting")).to_be_hidden()
    expect(board.locator(".awaited > p")).to_be_visible()

    staff.record(e.NameWinners("why", 1, (5, 6)))
    playing.put_up(staff, "count", 1)
    expect(desk.locator(".awaiting")).to_have_text("Waiting for an answer from #5 P1")
    expect(scene(board, "count").locator(".source .badge")).to_have_text(["5"])
    expect(voter.view).to_contain_text("Waiting for an answer from #5 P1")


def test_a_winners_question_stays_whatever_picture_of_the_count_comes_up(staff, serve, visit):
    paths = party.started(staff)
    party.voting(staff, ("pick", "idle"))
    party.cast(staff, party.BALLOTS)
    staff.record(e.CloseVote(1))
    playing.put_up(staff, "count")
    me = playing.open_phone(serve(), visit, paths[1])
    me.sees("decide")
    me.choose("green")
    for part in (1, 0):
        playing.put_up(staff, "count", part, age=-60)
        staff("board", "message", f"picture {part}")
        expect(me.page.get_by_text(f"picture {part}")).to_be_visible()
        me.sees("decide")
        expect(me.view.locator('[data-value="green"]')).to_have_attribute("aria-pressed", "true")


def test_the_host_may_overrule_the_topics_either_way_before_enacting(staff, serve, visit):
    party.started(staff)
    party.play(staff, ("rise", "noblue"))
    party.voting(staff, ("fall", "idle"))
    party.cast(staff, party.BALLOTS)
    staff.record(e.CloseVote(2))
    put_up(staff, "count")
    thumb = open_host(staff, serve(), visit)
    thumb.lead()
    for taps in (["Let both stand"], ["Name two that contradict", "if you hold no blue", "green down"]):
        thumb.press("judge")
        for words in taps:
            thumb.tap(thumb.body.get_by_role("button", name=words))
        thumb.save()
    thumb.save()
    assert laws(staff.game) == ["rise", "fall"]
