"""The host's page under the browser's own Back and Reload, and with dealt hands."""

import pytest
from playwright.sync_api import expect

from staff.election.decks import built_in_deck
from staff.election.rules import entries as e
from staff.election.rules.hands import hand_of
from staff.locale import catalogue
from tests.support import games, party
from tests.support.commands import done
from tests.support.hosting import LAPTOP, PHONE, SHORT, open_host, revision
from tests.support.marks import first_is_quick
from tests.support.processes import until

HAND = ("up", "cash", "crash", "zero", "double", "shift")
OPEN_TERM = e.OpenTerm(1, (1, 2, 3, 4, 5))
GOES_ON = "#sheet-foot .primary:enabled:visible"
# All that the sheet shows, and holds.
SHEET = """() => [
  document.querySelector("#sheet").innerText,
  [...document.querySelectorAll("#sheet input")].map((input) => input.value),
]"""


def cells(thumb):
    return thumb.body.locator(".cell")


def deal(staff, *players):
    staff.record(e.Deal(tuple(e.Share(player, (*HAND, *games.IDLE)) for player in players)))


def survives_a_reload(thumb):
    before = thumb.page.evaluate(SHEET)
    thumb.page.reload()
    until(lambda: thumb.page.evaluate(SHEET) == before)


@pytest.fixture
def host(staff, serve, visit):
    return lambda size=PHONE: open_host(staff, serve(), visit, size)


def test_back_closes_one_view_at_a_time_and_leaves_only_from_the_desk(staff, host):
    staff.create()
    thumb = host()
    page = thumb.page

    def takes_two_steps_back_from_a_form():
        thumb.more("speeches")
        page.evaluate("history.back()")
        expect(thumb.title).to_have_text("More")
        page.evaluate("history.back()")
        expect(thumb.title).to_be_hidden()

    takes_two_steps_back_from_a_form()
    # A view that was closed by its button or by saving costs no extra Back inside the sheet.
    thumb.more("speeches")
    thumb.leave()
    thumb.press("speeches")
    thumb.keys("30")
    thumb.go()
    thumb.save()
    thumb.to_the_desk()
    takes_two_steps_back_from_a_form()
    for _ in range(page.evaluate("history.state.depth") + 1):
        page.go_back()
    assert page.url == "about:blank"


@pytest.mark.long
def test_the_page_never_steps_back_by_itself(staff, host):
    staff.create()
    thumb = host()
    spy = "history.go = history.back = () => (sessionStorage.stepped = true); undefined"
    thumb.page.add_init_script(spy)
    thumb.page.evaluate(spy)
    thumb.more("speeches")
    thumb.leave()
    thumb.page.reload()
    thumb.catch_up(staff)
    assert thumb.page.evaluate("sessionStorage.stepped") is None


@pytest.mark.long
@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_a_reload_keeps_half_a_count_while_its_question_is_open(staff, host, size):
    staff.create()
    staff.open()
    thumb = host(size)
    if size == PHONE:
        thumb.lead()
    thumb.keys("65")
    thumb.page.reload()
    expect(cells(thumb)).to_have_text(["6", "5", "", "", ""])
    thumb.keys("2")
    expect(cells(thumb)).to_have_text(["6", "5", "2", "", ""])

    staff.count()
    staff.game_file.undo()
    thumb.catch_up(staff)
    thumb.page.reload()
    thumb.catch_up(staff)
    expect(cells(thumb)).to_have_text([""] * 5)


@pytest.mark.long
def test_a_reload_keeps_a_card_picked_from_a_hand(staff, host):
    staff.create()
    deal(staff, 1)
    staff.record(OPEN_TERM)
    staff.count()
    thumb = host()
    thumb.lead()
    thumb.pick("cash")
    thumb.page.reload()
    thumb.pick("up")
    thumb.save()
    assert staff.game.terms[0].pledges[1] == ("cash", "up")


def test_a_reload_keeps_a_card_that_was_typed(staff, host):
    staff.create(deck=built_in_deck(20))
    staff.record(OPEN_TERM)
    thumb = host()
    thumb.press("cards")
    thumb.pick(3)
    thumb.keys("314")
    thumb.page.reload()
    expect(thumb.title).to_contain_text("P3")
    thumb.keys("8")
    thumb.save()
    assert staff.game.terms[0].pledges[3] == ("31", "48")


@pytest.mark.long
def test_a_reload_keeps_a_paperless_count_by_hands(staff, host):
    party.started(staff)
    party.voting(staff)
    thumb = host()
    thumb.more("by_hands")
    thumb.keys("32")
    thumb.page.reload()
    expect(cells(thumb)).to_have_text(["3", "2", "", "", ""])


@first_is_quick("has_arrived", [False, True])
def test_an_entry_that_is_not_saved_yet_is_recorded_once_after_a_reload(staff, host, has_arrived):
    staff.create()
    staff.open()
    thumb, before = host(), revision(staff)
    thumb.page.route("**/api/answer", lambda route: (has_arrived and route.fetch(), route.abort()))
    thumb.lead()
    thumb.enter(6, 5, 2, 1, 1)
    thumb.go()
    expect(thumb.latest.locator(".retrying")).to_be_visible()
    thumb.page.evaluate("() => { window.fetch = () => new Promise(() => {}) }")
    thumb.page.unroute_all(behavior="wait")
    thumb.page.reload()
    thumb.saved()
    assert (revision(staff), staff.game.terms[0].votes[1]) == (before + 1, 6)


@first_is_quick("language", ["en", "ja"])
def test_a_dealt_hand_leaves_the_result_in_sight(staff, host, language):
    staff.create(language=language)
    deal(staff, 1, 2)
    staff.record(OPEN_TERM)
    thumb = host(SHORT)
    thumb.lead()
    thumb.enter(6, 5, 2, 1, 1)
    thumb.save()
    for winner, votes in ((1, "6"), (2, "5")):
        expect(thumb.title).to_contain_text(f"P{winner}")
        expect(thumb.title).to_contain_text(votes)
        for name in ("P1", "P2"):
            expect(thumb.page.locator("#script p", has_text=name)).to_be_in_viewport(ratio=1)
        thumb.pick("up", "cash")
        thumb.save()


@first_is_quick("reloads", [True, False])
def test_a_recount_that_makes_a_new_winner_offers_their_hand(staff, host, reloads):
    staff.create()
    deal(staff, 1, 2, 3)
    staff.play(votes=(6, 5, 2, 1, 1))
    thumb = host()
    thumb.more("recount")
    thumb.pick(1)
    thumb.enter(6, 2, 5, 1, 1)
    thumb.go()
    thumb.tap(thumb.body.get_by_text("Change the winners"))
    thumb.press("give_cards")
    expect(thumb.body.locator(".card-id")).to_have_text(hand_of(staff.game, 3))
    thumb.pick("up")
    if reloads:
        survives_a_reload(thumb)
    thumb.pick("cash")
    thumb.go()
    thumb.save()
    assert staff.game.terms[0].pledges[3] == ("up", "cash")


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_a_reload_keeps_each_step_of_a_ruling_and_the_way_back(staff, host, size):
    staff.create()
    thumb, before = host(size), revision(staff)
    thumb.more("cash")
    thumb.pick(2, 7)
    thumb.body.locator("input").fill("P1")
    survives_a_reload(thumb)
    thumb.go()
    thumb.keys(["4", "5", "sign"])
    survives_a_reload(thumb)
    thumb.go()
    thumb.body.locator("input").fill("Spilt the tea")
    thumb.go()
    expect(thumb.main).to_be_enabled()
    survives_a_reload(thumb)
    assert revision(staff) == before
    thumb.page.evaluate("history.back()")
    expect(thumb.body.locator("input")).to_have_value("Spilt the tea")
    thumb.go()
    thumb.save()
    assert [player.number for player in staff.game.players.values() if player.cash == -45] == [2, 7]
    thumb.to_the_desk()
    survives_a_reload(thumb)


def test_a_reload_keeps_every_form_under_more(staff, host):
    staff.create(deck=built_in_deck(20))
    staff.record(OPEN_TERM, e.Pledge(1, 1, ("31", "48")))
    staff.count()
    thumb, before = host(), revision(staff)

    def has_a_preview():
        expect(thumb.body).not_to_contain_text(catalogue("host_pages")["host_looking"]["en"])
        return thumb.body.locator(".note, .warning").count() > 0

    thumb.press("more")
    for place in range(thumb.body.locator("button").count()):
        thumb.body.locator("button").nth(place).click()
        # Fill in whatever comes, as far as the preview.
        while not has_a_preview():
            if thumb.page.locator("#sheet .pad").count():
                thumb.keys("12")
            elif thumb.body.locator("label input").count():
                thumb.body.locator("label input").first.fill("Kai")
            elif thumb.body.locator(".row").count():
                thumb.body.locator(".row").first.click()
            is_last = has_a_preview() or not thumb.page.locator(GOES_ON).count()
            survives_a_reload(thumb)
            if is_last:
                break
            thumb.go()
        thumb.to_the_desk()
        thumb.press("more")
    assert place > 12 and revision(staff) == before


def test_a_reload_records_nothing_where_a_button_that_asked_first_no_longer_would(staff, host):
    party.started(staff)
    party.voting(staff)
    thumb = host()
    thumb.lead()
    thumb.go()
    address = thumb.page.url
    thumb.page.goto("about:blank")
    party.cast(staff, party.BALLOTS)
    thumb.page.goto(address)
    thumb.catch_up(staff)
    expect(thumb.main).to_have_text("Close the vote")
    assert thumb.page.evaluate("JSON.parse(sessionStorage.unsaved).request") is None
    assert staff.game.is_voting


def test_a_receipt_stays_until_it_is_closed_through_a_scribes_entry_and_a_reload(staff, host):
    staff.create(dealt=True, deck=games.deck_with(reds="proposer gets 4 red"))
    staff.play(("reds", "idle"))
    thumb = host()
    thumb.press("undo")
    thumb.save()
    take_back = thumb.body.locator(".warning", has_text="take back")
    expect(take_back).to_contain_text("P1")
    survives_a_reload(thumb)
    # This settles the question that lies under the receipt.
    done(staff, "enact")
    thumb.catch_up(staff)
    expect(take_back).to_be_visible()
    survives_a_reload(thumb)
    thumb.press("done")
    thumb.page.reload()
    thumb.catch_up(staff)
    expect(thumb.latest).not_to_be_empty()
    expect(take_back).to_have_count(0)
