"""What a phone's figures say, and what it tells of a candidate who left, an undone trade, a namesake or a tiebreak."""

import pytest
from playwright.sync_api import expect

from staff.election.phones.links import player_passes
from staff.election.rules import entries as e
from tests.support import party
from tests.support.commands import done
from tests.support.games import chips
from tests.support.hosting import SHORT, open_host
from tests.support.playing import open_phone, put_up
from tests.support.processes import until


@pytest.fixture
def server(staff, serve):
    """Everyone has 5 red and 5 blue."""
    paths = party.started(staff)
    staff.game_file.enter(lambda _: [e.CountChips(player, chips(red=5, blue=5)) for player in paths])
    return serve()


@pytest.fixture
def seated(staff, server, visit):
    def open_page(player):
        phone = open_phone(server, visit, player_passes(staff.game_file)[player].path)
        # Until they have looked round, the page shows them their chips.
        for tab in ("score", "now"):
            phone.tab(tab)
        return phone

    return open_page


def counted(staff):
    party.cast(staff, party.BALLOTS)
    done(staff, "vote close")
    put_up(staff, "count")


def trading(staff, law="idle"):
    party.play(staff, ("trade", law))
    put_up(staff, "standings")


@pytest.mark.long
def test_a_ballot_leaves_out_the_laws_and_the_winners_are_one_figure_that_then_comes(staff, seated):
    done(staff, "board advice on")
    party.play(staff, ("drift", "idle"))
    party.voting(staff, ("double", "idle"), ("up", "idle"))
    me = seated(6)
    expect(me.view).to_contain_text(me.word("advice_key"))
    expect(me.view.locator(".gain")).to_contain_text(["+55", "+50", "±0", "±0", "±0"])
    counted(staff)
    me.sees("counted")
    expect(me.view.locator(".gain")).to_have_text(["Your score: +160"])
    done(staff, "enact")
    put_up(staff, "standings")
    expect(me.view.locator(".swing .gain")).to_have_text("+160")


@pytest.mark.long
def test_a_winner_sees_the_prices_that_their_card_will_find_and_what_each_answer_brings(staff, seated):
    party.voting(staff, ("pick", "idle"), ("up", "idle"))
    counted(staff)
    me = seated(1)
    red, green = (me.view.locator(f'[data-value="{colour}"]') for colour in ("red", "green"))
    expect(red).to_contain_text("5 held, at 20 Your score: +94")
    expect(green).to_contain_text("0 held, at 10 Your score: +64")
    me.choose("red")
    me.press("confirm")
    me.sees("counted")
    done(staff, "enact")
    put_up(staff, "standings")
    expect(me.view.locator(".swing .gain")).to_have_text("+94")


def test_with_paper_the_winners_are_one_figure_too(staff, serve, visit):
    staff.create(dealt=True)
    staff.open(("double", "idle"), ("up", "idle"))
    page = visit(serve(), player_passes(staff.game_file)[7].path, SHORT)
    expect(page.locator(".gain")).to_have_text(["+40", "+40"])
    staff.count()
    expect(page.locator(".gain")).to_have_text(["+120"])


def test_a_trade_counts_the_laws_for_the_end_and_both_hear_when_it_is_undone_and_redone(staff, seated):
    trading(staff, "baron")
    done(staff, "rename 6 Ben", "rename 7 Ben")
    me, partner = seated(6), seated(7)
    me.tab("room")
    me.set_offer(7, "Red", "Blue")
    expect(me.page.locator("#sheet .primary")).to_contain_text("Your score: −30")
    me.press("send_offer")
    expect(me.view.locator(".offer .gain")).to_contain_text("−30")
    expect(partner.view.locator(".gain")).to_contain_text("±0")
    partner.press("accept")
    me.is_told("offer_accepted_mine", name="#7 Ben")
    expect(me.page.locator("#purse .stat").last).to_contain_text("100")
    for change, word in (("undo", "offer_undone"), ("redo", "offer_back")):
        done(staff, change, answers=["1"])
        me.is_told(word, name="#7 Ben")
        partner.is_told(word, name="#6 Ben")


def test_an_amount_is_sent_as_it_was_typed_or_not_at_all(staff, seated):
    trading(staff)
    staff.record(e.Adjust("a prize", 6, e.Goods(cash=15)))
    me = seated(6)
    me.tab("room")
    me.set_offer(7, "Cash", "Blue")
    cash, send = me.page.get_by_label("Cash: how much"), me.page.locator("#sheet .primary")
    for typed, problem in (("100", "you have only 15"), ("1o", "whole number")):
        cash.fill(typed)
        cash.blur()
        expect(me.page.locator("#sheet .problem")).to_contain_text(problem)
        expect(cash).to_have_value(typed)
        expect(send).to_be_disabled()
    cash.fill("１２")
    send.tap()
    until(lambda: staff.game_file.read_party().mail.offers)
    assert [offer.gives.cash for offer in staff.game_file.read_party().mail.offers.values()] == [12]


@pytest.mark.long
def test_a_voter_whose_candidate_leaves_is_told_and_asked_again(staff, seated):
    party.voting(staff)
    me, other = seated(6), seated(7)
    for phone, candidate in ((me, 3), (other, 2)):
        phone.vote(candidate)
        phone.is_told("vote_saved")
    me.tab("score")
    done(staff, "leave 3")
    me.sees("ballot")
    me.is_told("candidate_left")
    expect(other.view.locator(".candidate")).to_have_count(4)
    other.is_told("vote_saved")
    me.vote(1)
    me.is_told("vote_saved")


def test_the_script_has_the_room_vote_again_when_a_candidate_leaves(staff, server, visit):
    party.voting(staff)
    script = open_host(staff, server, visit).page.locator("#script")
    expect(script).to_contain_text("The vote is open!")
    done(staff, "leave 3")
    expect(script).to_contain_text("Off the ballot: number 3 P3. If that was your choice, vote again now!")
    done(staff, "undo")
    expect(script).to_contain_text("The vote is open!")


def test_a_score_from_before_the_last_cards_is_not_shown_under_the_final_results(staff, seated):
    party.voting(staff, ("up", "idle"))
    counted(staff)
    me = seated(6)
    score = me.page.locator(".stat b").last
    expect(score).to_have_text("100")
    # So that it sees nothing in between.
    url = me.page.url
    me.page.goto("about:blank")
    staff.record(e.Enact(1), e.EndEarly(), e.Finish())
    put_up(staff, "curtain", age=-60)
    me.page.goto(url)
    me.sees("curtain")
    expect(score).to_have_text("…")
    put_up(staff, "curtain")
    expect(score).to_have_text("150")


@pytest.mark.long
def test_namesakes_are_numbered_a_tiebreak_is_explained_and_the_evening_adds_up(staff, server, seated, visit):
    done(staff, "rename 1 Ben", "rename 2 Ben")
    party.play(staff, ("up", "idle"), ("crash", "idle"))
    staff.record(e.Adjust("a prize", 1, e.Goods(points=7)), e.Adjust("a prize", 2, e.Goods(points=7)))
    staff.record(e.EndEarly(), e.Finish())
    put_up(staff, "place", 2)
    board, second = visit(server, "/", (1280, 720)), seated(2)
    # The winner is still a secret.
    second.sees("result")
    expect(second.view.locator(".parted")).to_have_count(0)
    put_up(staff, "place", 1)
    expect(board.locator(".hero-tiebreak")).to_contain_text("Level with #2 Ben")
    expect(board.locator(".ladder .number:visible")).to_have_text(["#1", "#2"])
    put_up(staff, "podium")
    expect(board.locator(".rank-1 .winners")).to_have_text("Ben #1")
    expect(board.locator(".rank-1 .parted")).to_have_text("on votes")
    expect(second.view.locator(".parted")).to_have_text("Level on points with #1 Ben, and behind on votes: 2 to 3.")
    expect(second.view.locator(".account .points")).to_have_text(["100", "+50", "−125", "+7", "32"])
    expect(seated(1).view.locator(".parted")).to_contain_text("with #2 Ben, and ahead on votes: 3 to 2.")
