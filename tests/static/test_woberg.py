import json

from playwright.sync_api import expect

from staff.tabletop.cue import set_cue
from staff.woberg.game_file import WobergFile
from staff.woberg.rules import entries as e
from tests.support.projector import SMALL_TEXT, Projectors
from tests.support.side import LONG_NAMES, ask
from tests.support.woberg import at, bots_play, setup_for


def test_the_board_follows_a_game_and_is_sent_no_dial_before_the_reveal(staff, serve, visit):
    desk = WobergFile(staff.path)
    desk.create(setup_for(LONG_NAMES))
    server = serve()
    projectors = Projectors(server, visit)
    page = projectors.english

    projectors.catch_up()
    game = bots_play(staff.path, at("use", round=2))
    projectors.catch_up()
    expect(page.locator("#now")).to_contain_text(game.seat(game.turn.player).name)
    expect(page.locator(".island.campaign")).to_have_attribute("data-region", game.leader)
    expect(page.locator(".action")).to_have_count(5)
    expect(page.locator(".house")).to_have_count(5)
    expect(page.locator(".seat .name").nth(2)).to_have_text("<b>Bo</b>")
    home = game.homes[0]
    expect(page.locator(f'[data-region="{home}"] .party.red b')).to_have_text(str(game.count(0, home)))
    for region in game.board.regions:
        leads = [game.seat(n).colour for n, share in enumerate(game.score(region).shares) if share.rank == 1]
        expect(page.locator(f'[data-region="{region}"] .leads')).to_have_class(
            [f"party {each} leads" for each in leads]
        )
    for value, count in enumerate(game.board.power, start=1):
        card = page.locator(f'.power[data-value="{value}"]')
        expect(card).to_have_text(f"{value}+{count}")
        holders = [f"chip {game.seat(n).colour}" for n in game.players if value in game.power_cards[n]]
        assert card.locator(".chip").evaluate_all("chips => chips.map((each) => each.classList.value)") == holders
    lit = page.locator("[data-region].placeable").evaluate_all("areas => areas.map((each) => each.dataset.region)")
    assert sorted(lit) == sorted(game.placeable)

    # Whichever region is dialled, the page is sent the same thing.
    game = bots_play(staff.path, at("dial"))
    projectors.catch_up()
    player, sent = next(each for each in game.players if game.count(each, "woberg")), []
    for region in game.open_regions[:2]:
        page.frames_received.clear()
        desk.enter(lambda _, region=region: [e.Dial(player, game.round, region)])
        projectors.catch_up()
        states = [json.loads(frame[2:])[1] for frame in page.frames_received if frame.startswith("42")]
        sent.append([{**state, "revision": None} for state in (*states, server.state())])
    assert sent[0] == sent[1] and len(sent[0]) == 2
    expect(page.locator(".dialled")).to_have_count(1)

    game = bots_play(staff.path, at("round", round=3))
    projectors.catch_up()
    expect(page.locator(".line.counted")).to_be_visible()
    set_cue(staff.path, server.state()["revision"], 99)
    expect(page.locator(".line.counted")).to_be_hidden()
    assert region in [dial["region"] for dial in server.state()["board"]["scoring"]["dials"]]
    expect(page.locator(".total span")).to_have_text([f"+{points}" for points in game.scorings[-1].points])

    ask(staff, "board theme light")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")

    bots_play(staff.path, at("bid", round=7))
    projectors.catch_up()
    game = bots_play(staff.path)
    page = projectors.japanese
    projectors.catch_up()
    # The count began a minute ago.
    set_cue(staff.path, server.state()["revision"], 0, hold_seconds=-60)
    expect(page.locator("#now")).to_contain_text("ゲーム終了")
    projectors.catch_up()
    expect(page.locator(".standing.elected .name")).to_contain_text([s.name[:8] for s in game.seats(game.winners)])

    page.locator(".legend").evaluate("legend => { legend.style.fontSize = '15px' }")
    assert len(page.evaluate(SMALL_TEXT)) == 5
