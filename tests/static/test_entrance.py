"""The code form on the public page."""

from playwright.sync_api import expect

from staff.election.phones.links import player_passes


def test_a_half_typed_code_outlives_turning_the_phone_and_changing_language(staff, serve, visit):
    staff.create()
    code = player_passes(staff.game_file)[7].printed_code
    page = visit(serve(), "/", (844, 390), has_touch=True, is_mobile=True)
    field = page.locator("#code")
    expect(field).to_be_in_viewport(ratio=1)
    field.fill(code[:3])
    page.set_viewport_size({"width": 390, "height": 844})
    page.get_by_role("button", name="日本語").tap()
    expect(page.get_by_label("コードを入力")).to_have_value(code[:3])
    field.press("End")
    field.press_sequentially(code[3:])
    page.get_by_role("button", name="開く").tap()
    expect(page.locator("#hero h2")).to_have_text("7P7")
