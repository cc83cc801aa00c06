"""The host's page off the plain path: undo, a scribe beside it, a dead server, and stray taps."""

import pytest
from playwright.sync_api import expect

from staff.election.phones.links import host_path
from tests.support.hosting import LAPTOP, PHONE, commits_held, open_host, revision
from tests.support.marks import first_is_quick
from tests.support.processes import until

VOTES = (6, 5, 2, 1, 1)


@pytest.fixture
def campaign(staff):
    staff.create(dealt=True)
    staff.open(("up", "up"))


def type_hands(thumb):
    thumb.lead()
    thumb.enter(*VOTES)
    expect(thumb.page.locator(".total")).to_have_text("15 of 15 hands✓ Adds up")


@pytest.mark.long
def test_saved_is_shown_only_once_it_is_on_disk_even_through_a_crash(staff, serve, visit, campaign):
    server, before = serve(), revision(staff)
    thumb = open_host(staff, server, visit)
    type_hands(thumb)
    with commits_held(staff) as wait_for_a_write:
        thumb.go()
        wait_for_a_write()
        expect(thumb.latest).to_have_text("Saving…")
        server.stop()
    expect(thumb.latest).to_contain_text("Not saved yet")
    assert revision(staff) == before
    serve(port=server.port)
    thumb.saved()
    assert (revision(staff), tuple(staff.game.terms[0].votes.values())) == (before + 1, VOTES)
    expect(thumb.main).to_have_text("Enact")


def test_an_answer_whose_reply_is_lost_is_recorded_once(staff, serve, visit, campaign):
    thumb, before = open_host(staff, serve(), visit), revision(staff)
    thumb.page.route("**/api/answer", lambda route: (route.fetch(), route.abort()), times=1)
    type_hands(thumb)
    thumb.go()
    expect(thumb.latest).to_contain_text("Not saved yet")
    thumb.saved()
    assert revision(staff) == before + 1
    expect(thumb.problem).to_be_empty()


def test_saved_does_not_stand_over_the_next_entry(staff, serve, visit):
    staff.create()
    thumb = open_host(staff, serve(), visit)
    thumb.lead()
    thumb.saved()
    thumb.lead()
    expect(thumb.latest).to_contain_text("Latest Term 1: opened")


@first_is_quick("size", [PHONE, LAPTOP])
def test_a_scribes_entry_spares_what_is_being_typed_unless_it_settles_it(staff, serve, visit, campaign, size):
    thumb = open_host(staff, serve(), visit, size)
    if size == PHONE:
        thumb.lead()
    thumb.enter(6, 5)
    staff("pledge", 3, "zero", "zero")
    thumb.catch_up(staff)
    expect(thumb.body.locator(".cell")).to_have_text(["6", "5", "", "", ""])
    staff("count", *VOTES)
    expect(thumb.problem).to_contain_text("Someone else")
    expect(thumb.latest).to_contain_text("votes for #1 P1: 6")


@pytest.mark.long
def test_a_host_who_is_overtaken_can_go_straight_on_with_the_next_question(staff, serve, visit):
    staff("new", "--players", 20)
    staff("term", "open")
    thumb = open_host(staff, serve(), visit)
    thumb.lead()
    staff("count", *VOTES)
    expect(thumb.problem).to_contain_text("Someone else")
    thumb.enter(11, 84)
    thumb.save()
    assert list(staff.game.terms[0].pledges.values()) == [("11", "84")]


@first_is_quick("size", [PHONE, LAPTOP])
def test_the_word_that_a_scribe_was_first_is_calm_and_goes_when_the_game_moves_on(staff, serve, visit, campaign, size):
    thumb = open_host(staff, serve(), visit, size)
    if size == PHONE:
        thumb.lead()
    thumb.enter(6)
    staff("count", *VOTES)
    expect(thumb.problem).to_contain_text("Someone else")
    expect(thumb.problem).to_have_class("calm")
    for command in (("rename", 9, "Kai"), ("enact",), ("term", "open")):
        staff(*command)
        thumb.catch_up(staff)
        expect(thumb.problem).to_be_empty()


def test_undo_says_what_it_takes_back_and_never_takes_anything_else(staff, serve, visit, campaign):
    thumb = open_host(staff, serve(), visit)
    thumb.press("undo")
    expect(thumb.body).to_contain_text("#2 P2 pledges")
    staff("rename", 9, "Kai")
    thumb.go()
    expect(thumb.problem).to_contain_text("nothing was recorded")
    expect(thumb.body).to_contain_text("Kai")
    thumb.save()
    assert (staff.game.player(9).name, len(staff.game.terms[0].pledges)) == ("P9", 2)
    thumb.to_the_desk()
    thumb.press("redo")
    thumb.save()
    assert staff.game.player(9).name == "Kai"


@pytest.mark.long
def test_a_double_tap_does_not_press_what_the_first_tap_brought_up(staff, serve, visit, campaign):
    held = "{ window.time = 0; performance.now = () => window.time }"
    thumb = open_host(staff, serve(), visit, before=lambda page: page.add_init_script(held))
    page, before = thumb.page, revision(staff)

    def touch(target, after_ms):
        box = target.bounding_box()
        page.evaluate(f"window.time += {after_ms}")
        if after_ms > 400:
            expect(target).not_to_have_css("pointer-events", "none")
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def only_after_a_pause(label):
        expect(thumb.main).to_have_text(label)
        expect(thumb.main).to_be_enabled()
        touch(thumb.main, 150)
        # A tap that was taken would have changed this line at once.
        assert (thumb.main.text_content(), thumb.main.get_attribute("inert")) == (label, None)
        seen = revision(staff)
        touch(thumb.main, 500)
        return seen

    expect(page.locator("#steps .primary")).to_be_visible()
    touch(page.locator("#dock .leading"), 500)
    page.keyboard.type("6 5 2 2 2")
    touch(thumb.main, 500)
    assert only_after_a_pause("Accept it as it is") == before
    assert only_after_a_pause("Enact") == before + 1
    expect(page.locator("#dock .leading")).to_have_text("Open term 2")
    touch(page.locator("#dock .leading"), 150)
    expect(thumb.latest).to_contain_text("pledges enacted")
    assert revision(staff) == before + 2


def test_a_chosen_colour_is_named_in_the_games_language(staff, serve, visit):
    staff.create(language="ja")
    staff.open(("pick", "idle"))
    staff.count()
    thumb = open_host(staff, serve(), visit)
    thumb.lead()
    thumb.pick("green")
    thumb.saved()
    expect(thumb.latest).to_contain_text("緑")


def test_a_card_is_found_by_its_words(staff, serve, visit, campaign):
    thumb = open_host(staff, serve(), visit)
    thumb.press("cards")
    thumb.pick(3)
    for words in ("red becomes", "no blue"):
        thumb.press("search")
        thumb.body.locator("input").fill(words)
        thumb.tap(thumb.body.locator(".paper", has_text=words))
    thumb.save()
    assert staff.game.terms[0].pledges[3] == ("zero", "noblue")


def test_a_clicker_steps_the_show_and_a_keyboard_works_the_pad(staff, serve, visit):
    staff.create()
    thumb = open_host(staff, serve(), visit, LAPTOP)
    page, scene = thumb.page, thumb.page.locator("#script h2 span")
    expect(scene).to_have_text("Welcome")
    for key, name in (("PageDown", "The chips"), ("PageUp", "Welcome"), ("ArrowRight", "The chips")):
        page.keyboard.press(key)
        expect(scene).to_have_text(name)
    # In a field the arrows are the caret's.
    thumb.more("join")
    page.keyboard.type("Ki")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("a")
    expect(thumb.body.locator("input").first).to_have_value("Kai")
    assert revision(staff) == 1

    for _ in range(2):
        page.keyboard.press("Escape")
    expect(scene).to_have_text("The chips")
    thumb.save()
    page.keyboard.type("6 5 2 1 1\n")
    until(lambda: staff.game.terms[0].votes)
    assert tuple(staff.game.terms[0].votes.values()) == VOTES


def test_a_page_whose_link_is_renewed_says_so_and_can_enter_nothing(staff, serve, visit, campaign):
    server, before = serve(), revision(staff)
    thumb = open_host(staff, server, visit)
    type_hands(thumb)
    staff("links", "--host", "--renew")
    expect(thumb.page.locator("#alert")).to_contain_text("staff links --host")
    thumb.go()
    expect(thumb.problem).to_contain_text("no longer works")
    assert revision(staff) == before
    thumb.page.goto(server.url + host_path(staff.game_file))
    # The count is still there.
    thumb.save()
    assert tuple(staff.game.terms[0].votes.values()) == VOTES
