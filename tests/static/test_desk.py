import re

import pytest
from playwright.sync_api import expect

from staff.election.phones.links import mc_path
from staff.election.rules import entries as e
from tests.support.pages import PHONE, press


def test_the_mc_runs_a_term_and_the_controls_survive_a_restart(staff, serve, visit):
    staff.create(dealt=True)
    server = serve()
    board, desk = visit(server), visit(server, mc_path(staff.game_file), PHONE)
    expect(desk.locator("#script")).to_contain_text("There are 20 of you")
    expect(desk.locator("#heading")).to_contain_text(re.compile(r"Ends about \d+:\d\d"))
    press(desk, "Next")
    expect(board.locator(".rule.lit")).to_contain_text("You own chips")

    staff.play(("rise", "idle"))
    staff.open(("fall", "idle"))
    expect(desk.locator("#notices")).to_contain_text("abolishes the law")
    expect(desk.locator("#upcoming .badge")).to_have_text([str(player) for player in staff.game.upcoming[0]])
    press(desk, "3 P3")
    expect(board.locator(".speaker .name")).to_have_text("P3")
    expect(desk.locator("#timer b")).to_have_text(re.compile(r"0:[345]\d"))
    press(desk, "Pause")
    expect(desk.get_by_role("button", name="Start")).to_be_visible()
    paused = desk.locator("#timer b").inner_text()
    press(desk, "Light")
    expect(board.locator("html")).to_have_attribute("data-theme", "light")
    press(desk, "Freeze")
    expect(desk.get_by_role("button", name="Show the standings")).to_be_visible()

    server.stop()
    press(desk, "Next")
    expect(desk.locator("#alert")).to_contain_text("Connection lost")
    restarted = serve(port=server.port)
    expect(visit(restarted).locator(".speech .timer")).to_have_text(paused)
    assert (restarted.state()["frozen"], restarted.state()["board"]["theme"]) == (True, "light")
    expect(desk.locator("#alert")).to_be_empty()
    press(desk, "Next")
    expect(board.locator(".speaker .name")).to_have_text("P4")
    assert desk.evaluate("document.documentElement.scrollWidth") == PHONE[0]


@pytest.mark.long
def test_the_mc_sees_the_true_result_and_reveals_it_in_the_games_language(staff, serve, visit):
    staff.create(dealt=True, language="ja")
    gifts = (e.Adjust("test", player, e.Goods(points=player)) for player in range(1, 21))
    staff.record(e.Rename(20, "東海林", "しょうじ"), *gifts, e.EndEarly(), e.Finish())
    server = serve()
    board, desk = visit(server), visit(server, mc_path(staff.game_file), PHONE)
    expect(desk.locator("tbody tr").first).to_contain_text("東海林120")
    expect(board.locator("#stage")).to_contain_text("結果発表")

    # The question is dismissed, so a stray press gives nothing away.
    press(desk, "表彰台")
    desk.get_by_label("1人ずつ発表する順位").select_option("1")
    expect(desk.get_by_label("1人ずつ発表する順位").locator("option[selected]")).to_have_text("1")
    assert server.state()["standings"] == []
    for line in ("20位から2位まで", "優勝は、20番、東海林（しょうじ）さん", "おめでとうございます"):
        press(desk, "次へ")
        expect(desk.locator("#script")).to_contain_text(line)
    expect(board.locator(".rank-1")).to_contain_text("東海林")


def test_a_replaced_link_says_so(staff, serve, visit):
    staff.create()
    server = serve()
    desk = visit(server, mc_path(staff.game_file), PHONE)
    expect(desk.locator("#script")).to_be_visible()
    staff("links", "--renew")
    expect(desk.locator("#alert")).to_contain_text("no longer works")
    desk.reload()
    expect(desk.locator("main")).to_contain_text("needs its private link")
