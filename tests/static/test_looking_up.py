"""A ballot that leaves the sums to the voter, and a candidate's talking points, in a browser."""

from playwright.sync_api import expect

from staff.election.phones.links import player_passes
from staff.election.rules import entries as e
from tests.support import party
from tests.support.commands import done
from tests.support.games import chips
from tests.support.hosting import SHORT
from tests.support.playing import open_phone


def test_after_the_lesson_a_ballot_has_chips_for_figures_until_the_desk_says_otherwise(staff, serve, visit):
    paths = party.started(staff)
    staff.record(e.CountChips(6, chips(red=7, blue=3)))
    party.voting(staff, ("up", "idle"))
    server = serve()
    me = open_phone(server, visit, paths[6])
    expect(me.view.locator(".lesson")).to_contain_text("term 2")
    expect(me.view.locator(".gain").first).to_contain_text("+70")
    party.cast(staff, party.BALLOTS)
    staff.record(e.CloseVote(1), e.Enact(1))
    party.voting(staff, ("shift", "cash"))
    expect(me.view.locator(".holdings li").first).to_have_text("7 at 20")
    expect(me.view.locator('[data-player="1"] .held-of b')).to_have_text(["7", "0"])
    expect(me.view.locator(".gain, .lesson")).to_have_count(0)

    setting = visit(server, staff.json("links")["mc"], SHORT).get_by_label("Figures on ballots")
    expect(setting).to_have_value("auto")
    for value, figures in (("on", 5), ("auto", 0)):
        setting.select_option(value)
        expect(me.view.locator(".gain")).to_have_count(figures)
    setting.blur()
    done(staff, "board advice off")
    expect(setting).to_have_value("off")


def test_the_talking_points_follow_each_pick_and_go_on_stage(staff, serve, visit):
    paths = party.started(staff)
    party.holding(staff, 1, "up", "noblue")
    held = {6: chips(red=1, blue=1), 7: chips(red=1, blue=1), 8: chips(green=1), 9: chips(blue=1), 10: chips(blue=1)}
    staff.record(*(e.CountChips(*each) for each in held.items()), e.OpenTerm(1, (1, 2, 3, 4, 5)))
    done(staff, "board advice off")
    me = open_phone(serve(), visit, paths[1])
    points = me.page.locator(".talking-points")
    me.pick("up")
    expect(points).to_have_text("2 of 5 voters gain. Speak to those who hold red.")
    me.pledge("noblue")
    me.sees("on_stage")
    done(staff, "board next")
    me.sees("speak")
    expect(points).to_contain_text("3 of 5 voters gain.")
    expect(me.view.locator(".forecast .gain")).to_be_visible()


def test_on_paper_the_page_has_both(staff, serve, visit):
    staff.create(dealt=True)
    staff.play()
    staff.open(("up", "cash"))
    page = visit(serve(), player_passes(staff.game_file)[1].path, SHORT)
    expect(page.locator(".talking-points")).to_contain_text("All 15 voters gain.")
    expect(page.locator(".held-of b").first).to_have_text("4")
    expect(page.locator(".holdings li")).to_have_count(6)
    expect(page.locator(".gain")).to_have_count(0)
