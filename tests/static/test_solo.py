"""One person in one window: the board, the host's page and their own phone."""

import pytest
from playwright.sync_api import expect

from staff.election.phones.links import host_path, mc_path, player_passes
from staff.election.rules import entries as e
from staff.locale import catalogue
from tests.support import hosting, party, phones
from tests.support.processes import until

# Whatever lies outside the window, or is not filled by its page.
_MISFITS = """() => [...document.querySelectorAll("iframe, #guide p")].filter((each) => {
  const [box, place] = [each, each.parentElement].map((one) => one.getBoundingClientRect());
  const gap = Math.abs(box.width - place.width) + Math.abs(box.height - place.height);
  return (each.tagName === "IFRAME" && gap > 3) || box.right > innerWidth || box.bottom > innerHeight;
}).map((each) => each.name ?? each.textContent)"""


def solo_path(staff):
    return host_path(staff.game_file).replace("/host", "/solo")


def test_one_person_joins_starts_votes_and_enacts_by_following_the_guide(staff, serve, visit):
    party.create(staff, bots=19, deck="standard")
    page = visit(serve(), solo_path(staff), hosting.LAPTOP, hosting.without_the_guard)
    board, host, me = (page.frame_locator(f"[name={name}]") for name in ("board", "host", "player"))

    def is_told(words, where):
        expect(page.locator("#guide p")).to_contain_text(words)
        expect(page.locator(".due")).to_have_id(where)

    is_told("Type your name", "player")
    expect(board.locator(".way-in")).to_contain_text("Your phone is on this page")
    me.locator("#name").fill("Aki")
    me.locator("#name").press("Enter")
    expect(board.locator(".roll")).to_contain_text("Aki")
    is_told("Start", "host")
    host.locator("#dock .leading").click()
    is_told("open the vote", "host")
    host.get_by_role("button", name="Open the vote").click()
    is_told("Vote for", "player")
    expect(host.get_by_role("button", name="Change a ballot")).to_be_visible()

    page.reload()
    candidate = staff.game.player(staff.game.terms[0].candidates[0])
    me.locator("main").get_by_text(candidate.name).click()
    is_told("Close the vote", "host")
    host.get_by_role("button", name="Close the vote").click()
    is_told("Enact", "host")
    host.locator("#sheet-foot").get_by_role("button", name="Enact").click()
    is_told("open the next term", "host")
    assert staff.game.terms[0].ballots[20] == candidate.number

    for width, height in ((1366, 640), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("[name=host]")).to_be_visible()
        page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert page.evaluate(_MISFITS) == []


# By the guide's step. The host's others take one tap on the dock.
_CONFIRMED_BY = {"close": "Close the vote", "elected": "Enact", "tally": "Finish the game"}
_WHAT_IS_UP = """() => {
  const { revision } = frames.board.document.querySelector("#stage")?.dataset ?? {};
  const { step } = document.querySelector("#guide").dataset;
  const where = document.querySelector(".due")?.id;
  return step && [step, where, step === "won" && revision];
}"""
# One step in the page, since the button is disabled for good as soon as the podium arrives.
_TAP_NEXT = """(next) => {
  next.click();
  return parent.document.querySelector("#guide").dataset.step !== "finished";
}"""


def follow_the_guide(screen, step):
    if step == "join":
        screen.locator("#name").fill("Aki")
        screen.locator("#name").press("Enter")
    elif step == "pledge":
        for _ in range(2):
            cards = screen.locator('[data-card][aria-pressed="false"]')
            cards.first.wait_for()
            min(cards.all(), key=lambda card: card.get_attribute("data-card")).click()
        screen.locator("#dock .primary").click()
    elif step == "vote":
        screen.locator("button[data-player]").first.click()
    elif step == "won":
        screen.locator(".option:enabled").first.click()
        screen.locator("#dock .primary").click()
    elif step == "finished":
        until(lambda: screen.locator("#steps .primary").evaluate(_TAP_NEXT))
    elif step in ("receipt", "sheet"):
        screen.locator("#sheet-foot .leave").click()
    elif step not in ("counting", "first"):
        press_on(screen, _CONFIRMED_BY.get(step))


def press_on(host, words):
    """To the dock's leading button, and then to the one with these words."""
    expect(host.locator("#dock")).not_to_have_attribute("inert", "")
    if not host.locator("body.entering").count():
        host.locator("#dock .leading").click()
    if words:
        host.locator("#sheet-foot .primary", has_text=words).click()


@pytest.mark.long
def test_the_readmes_game_is_played_to_the_podium_by_following_only_the_guide(staff, serve, visit):
    party.create(staff, bots=19, deck="standard", seed=1)
    page = visit(serve(), solo_path(staff), hosting.LAPTOP, hosting.without_the_guard, reduced_motion="reduce")
    seen = [None]
    while (up := until(lambda: (now := page.evaluate(_WHAT_IS_UP)) != seen[-1] and now))[0] != "podium":
        seen.append(up)
        follow_the_guide(page.frame_locator(f"[name={up[1]}]"), up[0])
    assert staff.game.finished
    assert {step for step, *_ in seen[1:]} >= {"join", "pledge", "vote", "won", "tally", "finished"}
    assert any(step.made and step.abolished for term in staff.game.terms for step in term.steps)


@pytest.mark.long
def test_the_guide_names_another_person_who_is_awaited_and_does_not_say_that_you_won(staff, serve, visit):
    paths = party.started(staff)
    party.voting(staff, ("pick", "idle"))
    server = serve()
    page = visit(server, paths[10], hosting.LAPTOP)
    expect(page.locator("body")).to_have_attribute("data-screen", "ballot")
    page.goto(server.url + solo_path(staff))
    guide = page.locator("#guide p")
    expect(guide).to_contain_text("Vote for")
    party.cast(staff, {10: 2, 9: 2, 8: 1, 7: 1})
    expect(guide).to_contain_text("Still to vote: #6 P6")
    party.cast(staff, {6: 1})
    staff.record(e.CloseVote(1))
    expect(guide).to_contain_text("Waiting for an answer from #1 P1")
    expect(page.locator(".due")).to_have_id("host")


@pytest.mark.long
def test_the_guide_names_no_button_that_is_covered(staff, serve, visit):
    party.started(staff)
    pledges = {1: ("rise", "idle"), 2: ("fall", "idle"), **dict.fromkeys((3, 4, 5), ("idle", "idle"))}
    staff.record(e.Deal(tuple(e.Share(*each) for each in pledges.items())), e.OpenTerm(1, tuple(pledges)))
    server, passes = serve(), player_passes(staff.game_file)
    for player, cards in pledges.items():
        party.Phone(server, passes[player].path).pledge(*cards)
    page = visit(server, solo_path(staff), hosting.LAPTOP, hosting.without_the_guard)
    host, guide = page.frame_locator("[name=host]"), page.locator("#guide p")
    host.get_by_role("button", name="More").click()
    expect(guide).to_contain_text("Close the open panel")
    host.locator("#sheet-foot .leave").click()
    host.get_by_role("button", name="Open the vote").click()
    expect(host.locator("#sheet-body .warning")).to_contain_text("contradicts")
    party.cast(staff, party.BALLOTS)
    expect(guide).to_contain_text("Close the vote")
    expect(host.get_by_role("button", name="Close the vote")).to_be_in_viewport()

    host.locator("#sheet-foot .leave").click()
    host.get_by_role("button", name="More").click()
    host.get_by_role("button", name=catalogue("host_pages")["host_join"]["en"]).click()
    host.locator("#sheet-body input").first.fill("Kai")
    host.locator("#sheet-foot .primary").click()
    host.get_by_role("button", name="Save", exact=True).click()
    expect(guide).to_contain_text("press Done")
    host.get_by_role("button", name="Done").click()
    expect(guide).to_contain_text("Kai")


@pytest.mark.long
def test_the_last_enactment_leaves_next_uncovered(staff, serve, visit):
    party.started(staff)
    while len(staff.game.upcoming) > 1:
        party.play(staff)
    term = party.voting(staff).term_number
    party.cast(staff, party.BALLOTS)
    staff.record(e.CloseVote(term))
    thumb = hosting.open_host(staff, serve(), visit)
    thumb.lead()
    thumb.save()
    expect(thumb.page.locator("#dock .leading")).to_have_text("Finish the game")
    expect(thumb.page.locator("#steps .primary")).to_be_visible()
    expect(thumb.page.locator("body.entering")).to_have_count(0)


def test_it_takes_the_hosts_key_and_only_its_own_pages_may_be_framed(staff, serve):
    party.create(staff)
    server, desk = serve(), mc_path(staff.game_file)

    def policy(path):
        return phones.call(server, path).headers["Content-Security-Policy"]

    assert [phones.call(server, path).status for path in ("/solo", desk.replace("/mc", "/solo"))] == [403, 403]
    assert "frame-src 'self'" in policy(solo_path(staff))
    assert "frame-src" not in policy("/")
    for path in ("/", "/join", host_path(staff.game_file)):
        assert "frame-ancestors 'self';" in policy(path)
    for path in (solo_path(staff), desk):
        assert "frame-ancestors 'none';" in policy(path)


def test_a_game_on_paper_gets_the_hosts_page(staff, serve, visit):
    staff.create()
    server = serve()
    assert visit(server, solo_path(staff)).url == server.url + host_path(staff.game_file)


def test_back_closes_the_hosts_sheet_a_view_at_a_time_also_after_a_reload(staff, serve, visit):
    party.create(staff, bots=19)
    page = visit(serve(), solo_path(staff), hosting.LAPTOP, hosting.without_the_guard)
    host, me = (page.frame_locator(f"[name={name}]") for name in ("host", "player"))
    title = host.locator("#sheet-title")
    host.get_by_role("button", name="More").click()
    host.get_by_role("button", name=catalogue("host_pages")["host_join"]["en"]).click()
    host.locator("#sheet input").first.fill("Kai")
    # The frame beside it moves on to another page meanwhile, and Back must leave it there.
    me.locator("#name").fill("Aki")
    me.locator("#name").press("Enter")
    expect(me.locator("body")).to_have_attribute("data-screen", "lobby")
    page.evaluate("history.back()")
    expect(title).to_have_text("More")
    expect(me.locator("body")).to_have_attribute("data-screen", "lobby")

    host.get_by_role("button", name=catalogue("host_pages")["host_join"]["en"]).click()
    host.locator("#sheet input").first.fill("Kai")
    page.reload()
    expect(host.locator("#sheet input").first).to_have_value("Kai")
    page.evaluate("history.back()")
    expect(title).to_have_text("More")
    page.evaluate("history.back()")
    expect(title).to_be_hidden()
    expect(me.locator("body")).to_have_attribute("data-screen", "lobby")
