"""A player's page in a paperless game: what it says of an answer is true, however bad the network (P4 to P11)."""

import pytest
from playwright.sync_api import expect

from staff.election.rules import entries as e
from tests.support import party
from tests.support.commands import done
from tests.support.games import chips
from tests.support.playing import open_phone, put_up
from tests.support.processes import until

MARKUP = "<b>{name}</b>"


@pytest.fixture
def seated(staff, serve, visit):
    """Opens a player's page. Everyone has 5 red and 5 blue."""
    paths = party.started(staff)
    staff.game_file.enter(lambda _: [e.CountChips(player, chips(red=5, blue=5)) for player in paths])
    server = serve()
    return lambda player, **options: open_phone(server, visit, paths[player], **options)


def ballot_of(staff, voter):
    staff.game_file.read()
    return staff.game_file.ledger.party.ballot_of(voter)


def hold_next_answer(me, act):
    """Gives the request that `act` makes, which goes no further until the test says."""
    held = []
    me.page.route("**/api/answer*", lambda route: held.append(route), times=1)
    act()
    until(lambda: held or me.page.wait_for_timeout(10))
    return held[0]


def close_the_vote(staff):
    party.cast(staff, {7: 1, 8: 1, 9: 1, 10: 2})
    done(staff, "vote close")
    put_up(staff, "count")


def test_a_vote_is_called_in_only_once_it_is_saved_and_the_last_tap_stands(staff, seated):
    party.voting(staff)
    me = seated(6)
    first = hold_next_answer(me, lambda: me.vote(1))
    me.is_told("sending")
    me.vote(2)
    assert (me.word("vote_saved") in me.dock.inner_text(), ballot_of(staff, 6)) == (False, None)
    # The first arrives, and its reply is lost.
    first.fetch()
    first.abort()
    me.is_told("vote_saved")
    assert ballot_of(staff, 6) == 2
    expect(me.dock.locator(".who")).to_have_text("P2")
    expect(me.page.locator("#spoken")).to_contain_text(me.word("vote_saved"))


@pytest.mark.long
def test_a_vote_that_could_not_be_sent_outlives_a_reload(staff, seated):
    party.voting(staff)
    me = seated(6)
    me.loses_answers()
    me.vote(3)
    me.is_told("vote_unsent")
    me.page.reload()
    me.is_told("vote_unsent")
    me.page.unroute_all()
    me.is_told("vote_saved")
    assert ballot_of(staff, 6) == 3


@pytest.mark.long
def test_a_late_vote_is_called_late_and_an_undo_asks_again(staff, seated):
    party.voting(staff)
    me = seated(6)
    late = hold_next_answer(me, lambda: me.vote(2))
    close_the_vote(staff)
    me.sees("counted")
    late.continue_()
    me.is_told("vote_late")
    me.tab("score")
    done(staff, "undo")
    expect(me.view).to_contain_text(me.word("vote_again"))
    me.vote(2)
    me.is_told("vote_saved")
    close_the_vote(staff)
    me.is_told("vote_counted")


@pytest.mark.long
def test_a_change_that_is_refused_before_the_page_hears_of_the_close_is_still_called_late(staff, seated):
    party.voting(staff)
    party.cast(staff, {6: 2})
    is_deaf, unheard = [], []

    def through_a_slow_socket(page):
        def connect(socket):
            socket.connect_to_server().on_message(
                lambda frame: unheard.append(lambda: socket.send(frame)) if is_deaf else socket.send(frame)
            )

        page.route("**/socket.io/*polling*", lambda route: route.abort())
        page.route_web_socket("**/socket.io/*", connect)

    me = seated(6, before=through_a_slow_socket)
    me.is_told("vote_saved")
    is_deaf.append(True)
    close_the_vote(staff)
    me.vote(1)
    expect(me.notice).to_contain_text("The vote has closed")
    is_deaf.clear()
    for deliver in unheard:
        deliver()
    me.is_told("earlier_counted")


@pytest.mark.long
def test_a_vote_is_cast_by_keyboard_and_the_focus_stays_on_it(staff, seated):
    party.voting(staff)
    me = seated(6)
    me.page.get_by_role("group").get_by_role("button", name="P4").press("Enter")
    me.is_told("vote_saved")
    expect(me.page.get_by_role("button", name="P4", pressed=True)).to_be_focused()
    close_the_vote(staff)
    me.sees("counted")
    expect(me.view.locator("h2")).to_be_focused()


@pytest.mark.long
def test_a_ballot_takes_no_tap_in_the_moment_that_it_appears(staff, seated):
    def hold_the_guards_clock(page):
        page.add_init_script("window.elapsed = 0; performance.now = () => window.elapsed")

    me = seated(6, before=hold_the_guards_clock)
    me.sees("deal")
    party.voting(staff)
    me.sees("ballot")
    first = me.view.locator("button").first
    box = first.bounding_box()
    me.page.touchscreen.tap(box["x"] + 50, box["y"] + 20)
    assert first.get_attribute("aria-pressed") == "false"
    me.page.evaluate("window.elapsed = 1000")
    me.vote(1)
    me.is_told("vote_saved")


def test_cards_show_their_worth_and_can_be_chosen_ahead_and_changed(staff, seated):
    player = staff.game.schedule[0][0]
    party.holding(staff, player, "up", "crash", "cash")
    me = seated(player)
    me.press("see_cards")
    for card, worth in {"up": "+50", "cash": "+10"}.items():
        expect(me.view.locator(f'[data-card="{card}"] .gain').first).to_have_text(f"Your score: {worth}")
    me.pick("up", "cash")
    expect(me.dock.locator(".gain")).to_contain_text("+60")
    me.press("pledge_these")
    me.sees("deal")
    me.is_told("pledge_saved", term=1)

    done(staff, "term open")
    me.press("change_cards")
    me.pledge("crash")
    me.sees("on_stage")
    me.is_told("pledge_saved", term=1)
    done(staff, "board next")
    me.sees("speak")
    expect(me.view.locator(".card-text")).to_have_text(["The proposer gets 10 cash", "Red down 25"])
    me.tab("cards")
    expect(me.view).to_contain_text(me.word("hand_fixed"))


@pytest.mark.long
def test_an_offer_whose_reply_is_lost_is_made_once_and_names_in_it_are_text(staff, seated):
    party.play(staff, ("trade", "idle"))
    done(staff, f"rename 6 '{MARKUP}'")
    put_up(staff, "standings")
    me, partner = seated(6), seated(7)
    me.tab("room")
    me.set_offer(7, "Red", "Blue")
    me.loses_a_reply("offer")
    me.press("send_offer")
    expect(me.page.locator("#sheet .problem")).to_contain_text("Try again")
    me.press("send_offer")
    expect(me.page.locator("#sheet")).to_be_hidden()
    expect(me.view.locator(".offer")).to_have_count(1)
    expect(partner.view.locator(".who")).to_have_text(MARKUP)
    partner.press("decline")
    partner.is_told("offer_declined_theirs", name=MARKUP)
    me.is_told("offer_declined_mine", name="P7")

    me.set_offer(7, "Red", "Blue")
    me.press("send_offer")
    partner.sees("offer")
    me.press("withdraw")
    partner.is_told("offer_withdrawn_theirs", name=MARKUP)
    assert staff.game.players[6].holding.chips == chips(red=5, blue=5)


def test_while_the_board_is_frozen_so_are_other_players_holdings(staff, seated):
    party.play(staff)
    done(staff, "board freeze")
    put_up(staff, "standings")
    staff.record(*(e.Adjust("a prize", player, e.Goods(cash=50)) for player in (6, 7)))
    me = seated(6)
    me.tab("room")
    own, other = (me.view.locator(f'[data-player="{player}"] .handful') for player in (6, 7))
    expect(own).to_have_text("55Cash 50")
    expect(other).to_have_text("55")
    done(staff, "board unfreeze")
    expect(other).to_have_text("55Cash 50")
