"""The board's sound: one switch, a tune for each moment, and none twice."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from staff.election.board import controls
from staff.election.board.room_data import Sound
from staff.election.board.show import CARD_SECONDS, COUNT_SECONDS
from staff.election.phones.links import mc_path
from staff.election.rules import enactment
from staff.election.rules import entries as e
from tests.support.listening import TUNES, Listener
from tests.support.pages import PHONE

_PEAKS = f"""async () => {{
  const {{ TUNES, playTune }} = {TUNES};
  const peaks = {{}};
  for (const name in TUNES) {{
    const context = new OfflineAudioContext(1, 5 * 22050, 22050);
    playTune(context, name);
    const samples = (await context.startRendering()).getChannelData(0);
    peaks[name] = samples.reduce((peak, level) => Math.max(peak, Math.abs(level)));
  }}
  return peaks;
}}"""


@pytest.fixture
def ear(staff, monkeypatch):
    return Listener(staff, monkeypatch)


@pytest.fixture
def listen(staff, ear, serve, visit):
    def start(**options):
        staff("board", "sound", "on")
        return ear.open(visit, serve(), **options)

    return start


def enact(staff):
    staff.record(enactment.plan(staff.game)[0])


def test_the_board_is_silent_until_the_switch_is_on_and_again_once_it_is_off(staff, ear, serve, visit):
    staff.create()
    server = serve()
    ear.open(visit, server)
    desk = visit(server, mc_path(staff.game_file), PHONE)
    switch = desk.get_by_role("switch", name="Sound from the board")

    def flip(to):
        states = ear.states()
        switch.click()
        expect(switch).to_be_checked(checked=to)
        ear.wait_for_a_state(states)

    expect(switch).not_to_be_checked()
    staff.open()
    assert ear.heard() == []
    flip(True)
    assert ear.heard() == []
    ear.click()
    staff.count()
    assert ear.heard() == ["count"]
    flip(False)
    enact(staff)
    assert ear.heard(COUNT_SECONDS + 1) == []


def test_the_desk_says_when_the_board_needs_its_click(staff, serve, visit):
    staff.create()
    staff("board", "sound", "on")
    server = serve()
    desk = visit(server, mc_path(staff.game_file), PHONE)
    expect(desk.locator("#heading")).to_contain_text("No sound yet")
    expect(desk.locator("#sound")).to_contain_text("Click the board once")
    # Playwright's own looks at a page count as touches, so the browser's refusal is put back.
    untouched = """window.AudioContext = class extends AudioContext {
      get state() { return this.isAllowed ? super.state : "suspended"; }
      resume() { this.isAllowed = true; return super.resume(); }
    }"""
    board = visit(server, before=lambda page: page.add_init_script(untouched))
    expect(board.locator(".trouble")).to_have_text("Click this screen once for sound")
    board.locator("#stage").click()
    expect(board.locator(".trouble")).to_be_empty()
    expect(desk.locator("#heading")).not_to_contain_text("No sound yet")


def test_a_phone_that_shows_the_board_never_sounds(staff, ear, listen):
    staff.create()
    listen(size=PHONE)
    staff.open()
    assert ear.heard() == []


def test_every_sound_has_a_tune_that_can_be_heard_and_does_not_clip(staff, serve, visit):
    staff.create()
    peaks = visit(serve()).evaluate(_PEAKS)
    assert set(peaks) == set(get_args(Sound))
    assert {name: peak for name, peak in peaks.items() if not 0.15 < peak < 1} == {}


@pytest.mark.long
def test_a_speech_has_a_warning_and_a_bell_and_a_paused_one_has_neither(staff, ear, listen):
    staff.create(speech_seconds=8)
    listen()
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    assert ear.heard() == ["call"]
    ear.control(controls.step, 1, ear.now)
    assert [ear.heard(5.5), ear.heard(1), ear.heard(1), ear.heard(1)] == [[], ["warning"], [], ["bell"]]
    ear.control(controls.set_timer, "start", ear.now, 3)
    ear.control(controls.set_timer, "pause", ear.now)
    assert ear.heard(3.5) == []
    ear.control(controls.set_timer, "start", ear.now)
    assert ear.heard(3) == ["warning", "bell"]


@pytest.mark.long
def test_a_tie_its_verdict_and_each_card_have_their_sounds(staff, ear, listen):
    staff.create()
    staff.open(("up", "crash"), ("shift", "noblue"))
    listen()
    staff.count(5, 5, 3, 1, 1)
    assert ear.heard() == ["tie"]
    staff.record(e.Janken(1, (1, 2)))
    assert ear.heard() == ["elected"]
    enact(staff)
    assert ear.heard(COUNT_SECONDS) == ["swing"]
    assert [ear.heard(CARD_SECONDS) for _ in range(3)] == [["law"], ["rise"], ["fall"]]


@pytest.mark.long
def test_the_reveal_sounds_each_step_once_however_the_mc_goes_back_and_forth(staff, ear, listen):
    staff.create(dealt=True)
    gifts = [e.Adjust("test", player, e.Goods(points=player)) for player in range(1, 21)]
    staff.game_file.enter(lambda _: [*gifts, e.EndEarly()])
    staff("board", "top", 2)
    listen()
    staff.record(e.Finish())
    heard = [ear.heard()]
    for by in (1, 1, -1, 1, 1, 1):
        ear.control(controls.step, by, ear.now)
        heard.append(ear.heard(0.5))
    assert heard == [["curtain"], ["sweep"], ["place"], [], [], ["winner"], ["podium"]]


def test_the_end_of_a_break_chimes_and_a_speaker_keeps_their_time(staff, ear, listen):
    staff.create()
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    board = listen()
    began = ear.now - 59
    ear.control(controls.set_timer, "start", began, 60)
    ear.control(controls.call_break, 1, began + 0.5)
    assert ear.heard(2) == ["break_over"]
    ear.control(controls.call_break, 0, ear.now)
    expect(board.locator(".timer")).to_have_text("1:00")


def test_nothing_replays_after_a_reconnection_or_a_reload(staff, ear, listen):
    """The clock stands still, so each sound is as fresh on the second meeting as on the first."""
    staff.create()
    board = listen()
    staff.open()
    assert ear.heard() == ["call"]
    states = ear.states()
    board.evaluate("dispatchEvent(new Event('online'))")
    ear.wait_for_a_state(states)
    assert ear.heard() == []
    board.reload()
    ear.click()
    assert ear.heard() == []
    staff.count()
    assert ear.heard() == ["count"]


@pytest.mark.long
def test_what_happened_while_the_server_was_away_stays_silent(staff, ear, serve, visit):
    staff.create()
    staff("board", "sound", "on")
    server = serve()
    board = ear.open(visit, server)
    server.stop()
    expect(board.locator(".trouble")).to_contain_text("Connection lost")
    staff.open()
    serve(port=server.port)
    assert ear.heard() == []
    staff.count()
    assert ear.heard() == ["count"]


@pytest.mark.long
@pytest.mark.parametrize("reloaded", [False, True])
def test_nothing_replays_after_a_correction(staff, ear, listen, reloaded):
    """A reloaded page remembers nothing, so there the silence is the server's doing."""
    staff.create()
    staff.open(("up", "idle"), ("crash", "idle"))
    board = listen()
    staff.count()
    assert ear.heard() == ["count"]
    staff("undo")
    if reloaded:
        board.reload()
        ear.click()
    assert ear.heard() == []
    staff.count(9, 5, 1, 0, 0)
    assert ear.heard() == []
    enact(staff)
    assert ear.heard(COUNT_SECONDS) == ["fall"]
    staff("amend", "count", 1, 8, 6, 1, 0, 0, "--yes")
    assert ear.heard() == []
    staff("undo")
    staff("undo")
    assert ear.heard() == []
    enact(staff)
    assert ear.heard(CARD_SECONDS + 1) == []
