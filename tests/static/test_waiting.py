"""The board, the desk and the phones while a paperless game waits for someone."""

import random
import re

from playwright.sync_api import expect

from staff.election.paperless.questions import for_the_host
from staff.election.paperless.waiting import waiting_for
from staff.election.rules import entries as e
from staff.journal.question_ids import QuestionIds
from tests.support import party, playing
from tests.support.awaiting import CONTENTIOUS, answer, awaited_by_the_lists
from tests.support.commands import done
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
    expect(voter.page.locator("#awaited")).to_have_text("Waiting for an answer from #5 P1")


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


WORDS = {"pledge": "Still choosing pledges:", "ballot": "Still to vote:", "janken": "Rock-paper-scissors:"}


def line_for(kind, awaited):
    if kind == "ballot" and len(awaited) > 3:
        return "Waiting for the votes"
    names = ", ".join(f"#{player.number} {player.name}" for player in awaited[:3])
    line = f"{WORDS.get(kind, 'Waiting for an answer from')} {names}{' and others' * (len(awaited) > 3)}"
    return line if awaited else "Waiting for the host"


def test_every_phone_names_whom_the_game_is_waiting_for_at_every_step(staff, serve, visit):
    paths = party.started(staff, deck=CONTENTIOUS, seed=4)
    server, rng, ids, met = serve(), random.Random(4), QuestionIds(staff.game_file), set()
    pages = {player: playing.open_phone(server, visit, paths[player]).page for player in (1, 10)}
    while not staff.game.finished:
        now, asked = staff.game_file.read_party(), ids.open()
        listed = list(for_the_host(now, asked).items())
        kind, awaited = listed[0][1].kind, awaited_by_the_lists(now, asked)
        met.add(kind)
        in_order = [player for player in waiting_for(now).players if player.number in awaited]
        assert len(in_order) == len(awaited)
        if now.game.phase in ("janken", "elected"):
            playing.put_up(staff, "count")
        for player, page in pages.items():
            is_asked = player in awaited and kind != "janken"
            expect(page.locator("#awaited")).to_have_text("" if is_asked else line_for(kind, in_order))
            if is_asked:
                expect(page.locator("body")).to_have_attribute("data-screen", re.compile("choose|ballot|decide"))
        answer(staff, rng, *(listed[0] if kind == "ballot" else rng.choice([q for q in listed if q[1].kind == kind])))
    assert met >= {"open_term", "pledge", "open_vote", "ballot", "close_vote", "order", "choice", "enact", "finish"}
    expect(pages[1].locator("#awaited")).to_be_hidden()


def test_a_phone_names_those_who_tie_but_not_while_the_board_is_counting(staff, serve, visit):
    paths = party.started(staff)
    party.voting(staff)
    me = playing.open_phone(serve(), visit, paths[10])
    me.sees("ballot")
    me.tab("score")
    line = me.page.locator("#awaited")
    expect(line).to_have_text("Waiting for the votes")
    party.cast(staff, {6: 1, 7: 1, 8: 1, 9: 2, 10: 3})
    staff.record(e.CloseVote(1))
    playing.put_up(staff, "count", age=-60)
    expect(line).to_be_hidden()
    playing.put_up(staff, "count")
    expect(line).to_have_text("Rock-paper-scissors: #2 P2, #3 P3")


def test_a_phone_does_not_go_back_to_counting_after_a_janken_but_does_for_a_new_vote(staff, serve, visit):
    paths = party.started(staff)
    party.voting(staff)
    me = playing.open_phone(serve(), visit, paths[3])
    party.cast(staff, {6: 1, 7: 1, 8: 1, 9: 2, 10: 3})
    staff.record(e.CloseVote(1))
    playing.put_up(staff, "count")
    me.sees("janken")
    staff.record(e.Janken(1, (2, 3)))
    playing.put_up(staff, "count", age=-60)
    expect(me.view).to_contain_text(me.word("you_lost"))
    done(staff, "undo", "undo")
    me.sees("voted_on")
    staff.record(e.CloseVote(1))
    playing.put_up(staff, "count", age=-60)
    me.sees("counting")
