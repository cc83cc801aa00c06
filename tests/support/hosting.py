"""The host: as a program on the routes, and as one thumb on the page."""

import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import expect

from staff.election.phones.links import host_path
from staff.election.rules import entries as e
from staff.locale import catalogue
from tests.support import phones
from tests.support.processes import until

# A small phone, less its browser's bars; then whole screens.
SHORT, PHONE, LARGE, TABLET, LAPTOP = (360, 640), (360, 740), (390, 844), (768, 1024), (1366, 768)

# What is out of the screen, too small for a thumb, or worded for a terminal.
FAULTS = """() => {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  for (const control of document.querySelectorAll("#host :is(button, input), #steps button")) {
    if (!control.checkVisibility()) continue;
    const box = control.getBoundingClientRect();
    const isInSight = control.closest("#sheet-body") || (box.top >= 0 && box.bottom <= innerHeight + 1);
    if (!isInSight || box.left < 0 || box.right > innerWidth + 1) faults.push(`out of sight: ${control.textContent}`);
    const least = control.closest(".tight") ? 32 : 44;
    if (Math.min(box.width, box.height) < least) faults.push(`small: ${control.textContent}`);
  }
  const text = document.querySelector("#host").innerText;
  return [...faults, ...(text.match(/`|undefined|\\bnull\\b|\\{\\w+\\}|^!/gm) ?? [])];
}"""


class Client:
    """Each call gives the status and the JSON."""

    def __init__(self, staff, server):
        self.server, self.key = server, phones.key_of(host_path(staff.game_file))

    def call(self, path, body=None):
        response = phones.call(self.server, path, body, self.key)
        return response.status, json.loads(response.text)

    def questions(self):
        return self.call("/api/questions")[1]["questions"]

    def question(self, kind, player=None):
        return next(each for each in self.questions() if each["kind"] == kind and player in (None, each["player"]))

    def answer(self, question, *values, **more):
        return self.call("/api/answer", {"question": question["id"], "answer": values, **more})

    def preview(self, type, **fields):
        return self.call("/api/preview", {"action": {"type": type, **fields}})

    def act(self, id, type, **fields):
        return self.call("/api/act", {"id": id, "action": {"type": type, **fields}})


@contextmanager
def commits_held(staff):
    """A reader's lock lets a write begin, and not end. It gives a function that waits for one to be stuck so."""
    with closing(sqlite3.connect(staff.path, isolation_level=None)) as reader:
        reader.execute("begin")
        reader.execute("select count(*) from journal").fetchall()
        yield lambda: until(Path(f"{staff.path}-journal").exists)


def revision(staff):
    staff.game_file.read()
    return staff.game_file.history.revision


def without_the_guard(page):
    """For `before`. Every control is old enough at once, so that a test need not wait for each."""
    page.add_init_script("{ let now = 0; performance.now = () => (now += 1000) }")


class Thumb:
    """Works the page as a person would, and counts the taps."""

    def __init__(self, page, language="en"):
        self.page, self.language, self.taps = page, language, 0
        self.title, self.body, self.problem = (page.locator(id) for id in ("#sheet-title", "#sheet-body", "#problem"))
        self.latest, self.main = page.locator("#latest-text"), page.locator("#sheet-foot .primary")

    def tap(self, target):
        self.taps += 1
        (self.page.locator(target) if isinstance(target, str) else target).click()

    def press(self, word, **facts):
        """The button with this wording of `host_pages`."""
        name = catalogue("host_pages")[f"host_{word}"][self.language].format(**facts)
        self.tap(self.page.locator("#host").get_by_role("button", name=name, exact=True))

    def lead(self):
        self.tap("#dock .leading")

    def leave(self):
        self.tap("#sheet-foot .leave")

    def pick(self, *values):
        for value in values:
            self.tap(f'#sheet-body [data-value="{value}"]')

    def keys(self, keys):
        for key in keys:
            self.tap(f'.pad [data-key="{key}"]')

    def enter(self, *values):
        """One in each row, with Next only where the pad has not moved on by itself."""
        for row, value in enumerate(values):
            self.keys(str(value))
            if row < len(values) - 1 and self.body.locator(".row").nth(row).get_attribute("aria-current") == "true":
                self.keys(["next"])

    def go(self):
        self.tap(self.main)

    def saved(self):
        """Waits until the page has gone on from its entry."""
        expect(self.latest.locator(".saved")).to_be_visible()
        expect(self.page.locator("#dock")).not_to_have_attribute("inert", "")

    def save(self):
        self.go()
        self.saved()

    def more(self, action):
        self.press("more")
        self.press(action)

    def to_the_desk(self):
        # Beside the desk, the view that the sheet returns to has no way out.
        while self.page.locator("body.entering #sheet-foot .leave").is_visible():
            self.leave()

    def catch_up(self, staff):
        """Waits for what was entered behind the page's back."""
        expect(self.page.locator("#host")).to_have_attribute("data-revision", str(revision(staff)))


def open_host(staff, server, visit, size=PHONE, before=without_the_guard):
    page = visit(server, host_path(staff.game_file), size, before, has_touch=True)
    thumb = Thumb(page, staff.game.setup.language)
    thumb.catch_up(staff)
    return thumb


def steps(staff, thumb):
    """Take a game of `evening.create` with counted chips through every view of the page, naming each in turn."""
    is_phone = thumb.page.viewport_size["width"] < TABLET[0]

    def lead():
        if is_phone:
            thumb.lead()

    def previewed():
        expect(thumb.body.locator(".note, .warning").first).to_be_visible()

    expect(thumb.latest).not_to_be_empty()
    yield "opening"
    thumb.press("door_short")
    thumb.pick(1, 2, 4)
    yield "door"
    thumb.go()
    previewed()
    yield "door-preview"
    thumb.save()
    thumb.to_the_desk()
    thumb.more("join")
    thumb.body.locator("input").first.fill("Kai")
    yield "latecomer"
    thumb.go()
    previewed()
    yield "latecomer-seat"
    thumb.to_the_desk()

    thumb.lead() if is_phone else thumb.go()
    thumb.saved()
    thumb.tap("#steps .primary")
    expect(thumb.page.locator("#candidates [aria-pressed=true]")).to_be_visible()
    yield "speeches"
    candidates, voters = staff.game.terms[-1].candidates, len(staff.game.voters(staff.game.terms[-1]))
    thumb.press("cards")
    yield "whose-cards"
    thumb.pick(candidates[0])
    thumb.enter(17)
    yield "cards"
    thumb.press("search")
    thumb.body.locator("input").fill("red")
    expect(thumb.body.locator(".paper").first).to_be_visible()
    yield "search"
    thumb.leave()
    thumb.keys(["erase"] * 2)
    thumb.to_the_desk()

    lead()
    thumb.enter(voters - 7, 3, 3)
    yield "hands"
    thumb.keys(["next", "1"])
    thumb.keys(["next", "2"])
    thumb.go()
    expect(thumb.page.locator(".risky")).to_be_visible()
    yield "hands-wrong"
    thumb.keys(["erase", "0"])
    thumb.save()
    yield "janken"
    thumb.pick(candidates[1])
    thumb.saved()
    expect(thumb.body.locator(".slot").first).to_be_visible()
    thumb.enter(48, 84)
    thumb.save()
    thumb.enter(31, 51)
    yield "winner-cards"
    thumb.save()
    yield "order"
    thumb.pick("51")
    thumb.saved()
    yield "choice"
    thumb.pick("green")
    thumb.saved()
    yield "enact"
    thumb.save()
    thumb.to_the_desk()
    yield "enacted"
    thumb.press("undo")
    previewed()
    yield "undo"
    thumb.leave()

    thumb.press("more")
    yield "more"
    thumb.press("recount")
    thumb.pick(1)
    thumb.enter(0, 3, 3, voters - 6, 0)
    thumb.go()
    previewed()
    yield "recount"
    thumb.to_the_desk()
    thumb.more("fit")
    thumb.keys(str(2 * len(staff.game.players) + 5))
    yield "fit"
    thumb.go()
    previewed()
    yield "plans"
    thumb.tap(thumb.body.locator(".row").last)
    expect(thumb.main).to_be_enabled()
    yield "plan"
    thumb.to_the_desk()
    thumb.more("speeches")
    thumb.keys("40")
    yield "speech-length"
    thumb.to_the_desk()
    thumb.more("away")
    thumb.pick(6)
    thumb.go()
    previewed()
    yield "steps-out"
    thumb.to_the_desk()
    thumb.more("leave")
    thumb.pick(5, 6, 7)
    thumb.go()
    previewed()
    yield "leaves"
    thumb.save()
    yield "left"
    thumb.to_the_desk()
    thumb.more("cash")
    thumb.pick(2)
    thumb.go()
    thumb.keys(["5", "sign"])
    yield "ruling"
    thumb.go()
    yield "reason"
    thumb.go()
    previewed()
    yield "ruling-preview"
    thumb.to_the_desk()
    thumb.more("end")
    previewed()
    yield "end"
    thumb.save()
    thumb.to_the_desk()

    phones.claim(staff, 2, (2, 2, 2, 2, 1, 1))
    phones.claim(staff, 3, (13, 1, 2, 1, 2, 1))
    thumb.press("reports_waiting", count=2)
    yield "reports"
    thumb.leave()
    lead()
    yield "tally"
    thumb.pick(1)
    thumb.enter(3, 1, 2, 0)
    yield "chips"
    thumb.to_the_desk()
    counts = [e.CountChips(n, (n % 7, 1, 2, 1, 6 - n % 7, 0)) for n in (each.number for each in staff.game.remaining)]
    staff.game_file.enter(lambda _: counts)
    thumb.catch_up(staff)
    lead()
    yield "finish"
    thumb.save()
    thumb.to_the_desk()
    yield "results"
    lead()
    yield "final-tie"
    thumb.to_the_desk()
    thumb.tap("#steps .primary")
    expect(thumb.page.locator("#steps button").first).to_be_enabled()
    yield "reveal"
