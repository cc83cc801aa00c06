"""Listening to the board, on a clock that stands still until the test moves it."""

import time
from datetime import datetime

from playwright.sync_api import expect

from staff.election.board.settings import read_show
from tests.support.processes import until

# The page takes the server's clock to be its own. Every oscillator is real, and is noted as it starts.
_WIRETAP = """{
  Date.now = () => Number(sessionStorage.now ??= START);
  const parse = JSON.parse;
  JSON.parse = (text) => (text.startsWith('["clock"') ? ["clock", Date.now() / 1000] : parse(text));
  window.pitches = [];
  window.OscillatorNode = class extends OscillatorNode {
    constructor(context, options) {
      super(context, options);
      this.start = (at) => { pitches.push(options.frequency); super.start(at); };
    }
  };
}"""
TUNES = "await import('/static/sound/tunes.js')"
_NAME_THE_TUNES = f"""async () => {{
  const {{ TUNES }} = {TUNES};
  const notes = pitches.splice(0).map((hertz) => 69 + 12 * Math.log2(hertz / 440));
  const longestFirst = Object.entries(TUNES).sort(([, one], [, other]) => other.length - one.length);
  const names = [];
  while (notes.length) {{
    const comesNext = ([, tune]) => tune.every(({{ pitch }}, at) => Math.abs(pitch - notes[at]) < 0.01);
    const [name, tune] = longestFirst.find(comesNext);
    names.push(name);
    notes.splice(0, tune.length);
  }}
  return names;
}}"""
_TICK = "(now) => { sessionStorage.now = now; return new Promise((done) => setTimeout(done, 260)) }"
# Less than a sound may be late by, and than the gap that a page takes for having slept.
_LONGEST_STEP = 1.9


class Listener:
    """Entries and controls are made in this process, at the page's time."""

    def __init__(self, staff, monkeypatch):
        self.staff, self.now, self.page = staff, float(int(time.time())), None
        monkeypatch.setattr("staff.journal.ledger._now", lambda: datetime.fromtimestamp(self.now).astimezone())

    def open(self, visit, server, **options):
        wiretap = _WIRETAP.replace("START", str(self.now * 1000))
        self.page = visit(server, before=lambda page: page.add_init_script(wiretap), reduced_motion="reduce", **options)
        self.click()
        return self.page

    def click(self):
        self.page.locator("#masthead .live").click()
        expect(self.page.locator(".trouble")).to_be_empty()

    def control(self, change, *arguments):
        """Returns once the page has been sent the change."""
        frames = self.states()
        self.staff.stage(lambda show: change(show, *arguments))
        self.wait_for_a_state(frames)

    def states(self):
        return sum('"state"' in frame[:12] for frame in self.page.frames_received)

    def wait_for_a_state(self, after):
        until(lambda: self.page.evaluate("0") or self.states() > after)

    def heard(self, seconds=0):
        """The tunes since the last call, once the page is up to date and this much more time has passed."""
        stage, end = self.page.locator("#stage"), self.now + seconds
        show = read_show(self.staff.game_file)
        expect(stage).to_have_attribute("data-revision", str(show.times.revision))
        expect(stage).to_have_attribute("data-scene", show.shot_at(self.now).scene)
        while True:
            self.now = min(end, self.now + _LONGEST_STEP)
            self.page.evaluate(_TICK, self.now * 1000)
            if self.now == end:
                return self.page.evaluate(_NAME_THE_TUNES)
