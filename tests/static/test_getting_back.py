"""The room code and finding one's seat again, in browsers (P1, P4)."""

import pytest
from playwright.sync_api import expect

from staff.election.phones.links import host_path, player_passes
from staff.journal.codes import printed, room_code
from staff.locale import catalogue
from tests.support import party
from tests.support.commands import done
from tests.support.hosting import FAULTS, SHORT, Thumb, without_the_guard
from tests.support.hurrying import looking_often
from tests.support.marks import first_is_quick
from tests.support.playing import open_phone


def word(key, **facts):
    return catalogue("door_pages")[key]["en"].format(**facts)


def press(page, key, **facts):
    page.get_by_role("button", name=word(key, **facts)).click()


def type_code(page, code):
    page.get_by_label(word("door_code_label")).fill(code)
    page.keyboard.press("Enter")


def hosting(staff, server, visit):
    return Thumb(visit(server, host_path(staff.game_file), SHORT, without_the_guard))


def ask_back(server, visit, name):
    phone = open_phone(server, visit, before=looking_often)
    phone.press("had_a_seat")
    phone.page.locator("#names").get_by_text(name, exact=True).tap()
    press(phone.page, "door_ask_for", name=name)
    phone.sees("waiting")
    return phone


@first_is_quick("game", ["new --paperless", "woberg new Zenobia Bo", "bus new Zenobia Bo"])
def test_a_board_asks_for_the_code_shows_it_and_asks_again_once_it_is_renewed(staff, relayed, visit, game):
    staff(*game.split())
    if "paperless" in game:
        party.seat(staff, "Zenobia")
    page = visit(relayed(), before=without_the_guard)
    type_code(page, "AAA AAA")
    expect(page.locator("#door")).to_contain_text(word("door_code_wrong"))
    expect(page.locator("#door")).to_have_css("position", "fixed")
    expect(page.locator("#door > div")).to_be_in_viewport(ratio=1)
    assert "Zenobia" not in str(page.frames_received)
    for _ in range(2):
        type_code(page, code := printed(room_code(staff.path)))
        expect(page.locator(".room-code b")).to_have_text(code)
        expect(page.locator("body")).to_contain_text("Zenobia")
        staff("links", "--room", "--renew")
        expect(page.locator("body")).not_to_contain_text("Zenobia")


def test_the_joining_page_takes_the_rooms_code_or_a_players_and_a_key_needs_neither(staff, relayed, visit):
    party.create(staff)
    relay = relayed()
    first, second = open_phone(relay, visit), open_phone(relay, visit, "/join?room=AAAAAA")
    type_code(first.page, room_code(staff.path).lower())
    first.join("Aki")
    first.sees("lobby")
    type_code(second.page, player_passes(staff.game_file)[1].code)
    second.sees("lobby")
    staff("links", "--room", "--renew")
    first.page.goto(f"{relay.url}/")
    expect(first.page.locator(".roll")).to_contain_text("Aki")
    first.page.goto(f"{relay.url}/join")
    first.sees("lobby")
    solo = visit(relay, host_path(staff.game_file).replace("/host", "/solo"))
    expect(solo.frame_locator('[name="board"]').locator(".roll")).to_contain_text("Aki")
    expect(solo.frame_locator('[name="player"]').locator("#name")).to_be_visible()


@pytest.mark.long
def test_a_second_ben_is_asked_whether_he_is_the_first(staff, serve, visit):
    party.create(staff)
    server = serve()
    first, again, another = (open_phone(server, visit, before=looking_often) for _ in range(3))
    first.join("Ben")
    first.sees("lobby")
    for phone in (again, another):
        phone.join("ben")
        phone.sees("namesake")
    assert len(staff.game.players) == 1
    press(again.page, "door_same_yes")
    again.sees("waiting")
    thumb = hosting(staff, server, visit)
    thumb.lead()
    thumb.tap('[data-meaning="door bell"]')
    expect(thumb.body).to_contain_text(again.page.locator(".ticket").inner_text().split()[1])
    expect(thumb.body).to_contain_text(word("door_in_use"))
    thumb.pick("true")
    again.sees("lobby")
    expect(first.view).to_contain_text(word("door_link_dead"))

    press(another.page, "door_same_no", name="ben")
    press(another.page, "door_rename")
    another.page.get_by_label(another.word("your_name")).fill("Ben K")
    press(another.page, "door_rename_save")
    expect(another.view.locator(".who")).to_have_text("Ben K")
    assert [player.name for player in staff.game.remaining] == ["Ben", "Ben K"]


@pytest.mark.long
def test_in_mid_vote_at_a_new_address_the_host_sees_who_is_gone_and_gives_all_back_with_a_tap(staff, serve, visit):
    party.started(staff)
    party.voting(staff)
    server = serve()
    thumb = hosting(staff, server, visit)
    thumb.lead()
    row = thumb.body.locator('[data-value="7"]')
    expect(row).to_contain_text(word("door_phone_gone"))
    party.Phone(server).join(name="Kai")
    expect(thumb.body).to_contain_text("Let in: 1")
    done(staff, "lobby close")
    phones = [ask_back(server, visit, name) for name in ("P7", "P8")]
    thumb.tap('[data-meaning="door bell"]')
    assert thumb.page.evaluate(FAULTS) == []
    press(thumb.page, "door_give_all", count=2)
    for phone in phones:
        phone.sees("ballot")
    thumb.pick("false")
    expect(row).to_have_text("7P7")
    phones[0].page.close()
    expect(row).to_contain_text(word("door_phone_gone"))


@pytest.mark.long
def test_a_seat_comes_back_after_the_finish(staff, serve, visit):
    party.started(staff)
    party.play(staff)
    done(staff, "end --yes", "finish --yes")
    mistaken = ask_back(server := serve(), visit, "P2")
    press(mistaken.page, "door_withdraw")
    mistaken.sees("over")
    phone, thumb = ask_back(server, visit, "P3"), hosting(staff, server, visit)
    press(thumb.page, "door_seats_wanted", count=1)
    thumb.pick("true")
    expect(phone.page.locator("#purse .who")).to_have_text("P3")


@pytest.mark.long
def test_someone_removed_in_the_lobby_is_brought_back_from_the_hosts_page(staff, serve, visit):
    party.create(staff)
    server = serve()
    me, thumb = open_phone(server, visit), hosting(staff, server, visit)
    me.join("Aki")
    thumb.lead()
    thumb.pick(1, "seat_remove")
    thumb.save()
    me.sees("out")
    expect(thumb.body).to_contain_text(word("door_removed"))
    thumb.pick(1, "seat_back")
    thumb.save()
    me.sees("lobby")


@pytest.mark.long
def test_a_released_latecomer_can_ask_for_the_seat_again(staff, serve, visit):
    party.started(staff)
    me = open_phone(serve(), visit, before=looking_often)
    me.join("Kai")
    me.sees("waiting")
    done(staff, "admit")
    me.sees("deal")
    done(staff, "release Kai")
    me.sees("roster")
    me.page.get_by_role("button", name="Kai").tap()
    me.press("join_as", name="Kai")
    press(me.page, "door_same_yes")
    me.sees("waiting")
    done(staff, "admit Kai")
    expect(me.page.locator("#purse .who")).to_have_text("Kai")
    assert len(staff.game.players) == 11


def test_with_the_lobby_closed_the_board_and_the_host_can_still_show_the_way_back(staff, serve, visit):
    party.create(staff)
    done(staff, "lobby close")
    server = serve("--address", "127.0.0.1")
    board, thumb, code = visit(server), hosting(staff, server, visit), printed(room_code(staff.path))
    expect(board.locator(".way-back")).to_contain_text(code)
    done(staff, "start --fill", "term open", "board scene lobby")
    expect(board.locator(".lobby .room-code b")).to_have_text(code)
    thumb.more("seats")
    press(thumb.page, "door_title")
    expect(thumb.body.locator(".seat-code b")).to_have_text(code)
