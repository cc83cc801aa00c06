"""Ten people play two terms, by pages alone. Each step waits for its view, and nobody else writes meanwhile."""

import re

from playwright.sync_api import expect

from tests.support.hosting import LAPTOP, Thumb
from tests.support.organiser import NAMES, SIGN_UPS
from tests.support.playing import Player

PEOPLE = (*NAMES[:2], *NAMES[3:11])
# One of these has cancelled.
ROSTER = "".join(SIGN_UPS.splitlines(keepends=True)[:12])
VOTES = (3, 2, 0, 0, 0)
# The winners' cards with the full kit, by term. In the simple deck, 1 to 6 raise a colour by 3, and 21 to 26 by 5.
CARDS = (((1, 2), (21, 3)), ((1, 22), (4, 5)))
PRICES = (21, 18, 13, 13, 13, 10)


def chips_of(player):
    return (player - 1, 0, 0, 0, 1, 10 - player)


def make_it_short(mouse):
    """On the form of a new evening. The page picks the seed, and with this deck any seed asks the same questions."""
    mouse.click("details.extras summary")
    mouse.page.locator("#deck").select_option("simple")
    mouse.page.locator("#candidacies").fill("1")


class Host(Thumb):
    """On a laptop, where the open question is always beside the desk."""

    def __init__(self, page):
        super().__init__(page)
        page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})

    def is_asked(self, kind):
        expect(self.page.locator("body")).to_have_attribute("data-sheet", kind)
        expect(self.page.locator("#dock")).not_to_have_attribute("inert", "")

    def records(self, act):
        host = self.page.locator("#host")
        before = host.get_attribute("data-revision")
        act()
        expect(host).not_to_have_attribute("data-revision", before)
        self.saved()

    def confirms(self, kind):
        self.is_asked(kind)
        self.records(self.go)

    def types(self, *numbers):
        self.enter(*numbers)
        self.records(self.go)

    def finishes(self):
        self.confirms("finish")
        expect(self.latest).to_contain_text("The game is finished")


def on_paper(host, way):
    for winners_cards in CARDS:
        host.confirms("open_term")
        host.is_asked("count")
        host.types(*VOTES)
        for cards in winners_cards:
            host.is_asked("pledge")
            if way == "kit":
                host.types(*cards)
            else:
                for place in (0, 1):
                    host.tap(host.body.locator("[data-value]").nth(place))
                host.records(host.go)
        host.confirms("enact")
    for player in range(1, len(PEOPLE) + 1) if way == "kit" else ():
        host.is_asked("chips")
        if player < len(PEOPLE):
            host.pick(player)
        host.types(*chips_of(player))
    host.finishes()


def join(page, name):
    """`page` is at the way in."""
    phone = Player(page)
    phone.join(name)
    phone.sees("lobby")
    return phone


def on_phones(host, phones):
    """`phones` joined in this order."""
    by_number = dict(enumerate(phones, start=1))
    host.is_asked("start")
    expect(host.main).to_have_text("Start")
    host.go()
    for term in (1, 2):
        if term > 1:
            host.confirms("open_term")
        expect(host.title).to_have_text("Pledges")
        rows = host.body.locator(".people [data-value]")
        expect(rows).to_have_count(len(VOTES))
        candidates = [int(row.get_attribute("data-value")) for row in rows.all()]
        for phone in map(by_number.get, candidates):
            phone.sees("choose")
            for _ in range(2):
                phone.view.locator('[data-card][aria-pressed="false"]').first.tap()
            phone.press("pledge_these")
            phone.is_told("pledge_saved", term=term)
        expect(host.body.locator(".state.good")).to_have_count(len(VOTES))
        host.confirms("open_vote")
        ballots = [each for each, votes in zip(candidates, VOTES, strict=True) for _ in range(votes)]
        for voter, candidate in zip(sorted(by_number.keys() - candidates), ballots, strict=True):
            by_number[voter].sees("ballot")
            by_number[voter].vote(candidate)
            by_number[voter].is_told("vote_saved")
        expect(host.title).to_have_text(re.compile(r"5 of 5"))
        host.confirms("close_vote")
        host.confirms("enact")
    host.finishes()
