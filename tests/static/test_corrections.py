"""What the scribe corrects reaches the MC and the room, frozen or not."""

import pytest
from playwright.sync_api import expect

from staff.election.board.settings import BOARD_SETTING
from staff.election.rules import entries as e
from staff.journal import store
from tests.support.games import IDLE
from tests.support.marks import first_is_quick
from tests.support.pages import board_and_desk, put_up, scene


def store_the_freeze_as_a_picture(staff):
    """As format 1 has it."""
    with store.opened(staff.path, write=True) as file:
        stage = file.setting(BOARD_SETTING)
        file.set_setting(BOARD_SETTING, {key: stage[key] for key in ("moment", "cue", "frozen", "top", "theme")})


@first_is_quick("as_picture", [False, True])
def test_frozen_standings_follow_corrections_but_not_later_terms(staff, serve, visit, as_picture):
    staff.create(dealt=True)
    staff.play(("cash", "idle"))
    staff("board", "freeze")
    if as_picture:
        store_the_freeze_as_a_picture(staff)
    staff.play(("up", "idle"))
    board = visit(serve())

    def leads(name, score):
        staff("board", "scene", "standings")
        expect(scene(board, "standings").locator(".row .name").first).to_have_text(name)
        expect(board.locator(".row .score").first).to_have_text(score)
        expect(board.locator(".note.alarm")).to_have_text("Frozen since term 1")

    leads("P1", "110")
    staff("rename", 1, "Ada")
    leads("Ada", "110")
    staff("amend", "pledge", 1, 2, "cash", "cash", "--yes")
    leads("P2", "120")
    staff("undo")
    leads("Ada", "110")


def test_a_frozen_term_that_is_undone_and_typed_again_shows_its_new_leader(staff, serve, visit):
    staff.create(dealt=True)
    staff.play(("cash", "idle"))
    staff("board", "freeze")
    board = visit(serve())
    staff.game_file.undo()
    staff("board", "scene", "standings")
    expect(board.locator(".row .score").first).to_have_text("100")
    staff.game_file.undo()
    staff.count(0, 4, 10, 1, 0)
    staff.game_file.undo()
    staff.record(e.Pledge(1, 2, ("cash", "cash")))
    staff.count()
    staff.record(e.Enact(1))
    staff.play(("up", "idle"))
    put_up(staff, "standings")
    expect(board.locator(".row").first).to_have_text("1P2#2120")


@pytest.mark.long
def test_a_correction_that_moves_a_price_or_a_law_is_announced_until_cards_next_play(staff, serve, visit):
    staff.create(dealt=True)
    staff.play(("up", "noblue"))
    staff.open()
    board, desk = board_and_desk(staff, serve(), visit)
    scene(board, "speeches")
    expect(board.locator("#news")).to_be_hidden()

    staff("amend", "pledge", 1, 1, "zero", "idle", "--yes")
    expect(desk.locator("#notices")).to_contain_text("A correction to the prices: red is 0, not 20.")
    expect(desk.locator("#notices")).to_contain_text("“At the end: +15 points if you hold no blue” is not the law")
    expect(desk.get_by_role("link", name="To announce: 2")).to_be_in_viewport()
    expect(board.locator("#news")).to_have_text("CorrectionRed20→0Law noblue is not in force")
    staff.game_file.undo()
    expect(board.locator("#news")).to_have_text("CorrectionRed0→20Law noblue is in force")
    staff.game_file.redo()
    expect(board.locator("#news")).to_contain_text("Red20→0")

    staff.count()
    staff.record(e.Enact(2))
    expect(board.locator("#news")).to_be_hidden()
    expect(desk.locator("#notices")).to_be_empty()
    staff("rule", "price", "blue", 3, "--reason", "misread")
    expect(board.locator("#news")).to_have_text("ChangeBlue10→3")
    expect(desk.locator("#notices")).to_contain_text("misread")


def test_new_slips_are_announced_with_the_terms_that_the_game_now_has(staff, serve, visit):
    staff.create(dealt=True)
    before = staff.play(IDLE)
    board, desk = board_and_desk(staff, serve(), visit)
    board.set_viewport_size({"width": 390, "height": 844})
    staff("leave", *before.upcoming[0][:3])
    after = staff.game
    moved = [p.number for p in after.remaining if after.terms_of(p.number) != before.terms_of(p.number)]
    assert moved
    expect(board.locator("#news .badge")).to_have_text([str(player) for player in moved])
    terms = ", ".join(str(term) for term in after.terms_of(moved[0]) if term > 1)
    expect(board.locator("#news .person b").first).to_contain_text(terms)
    expect(desk.locator("#notices")).to_contain_text(f"#{moved[0]} P{moved[0]}")
    expect(desk.locator("#notices")).to_contain_text("see the scribe about your slips")
