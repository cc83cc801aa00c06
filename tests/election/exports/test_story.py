import html
import re
from datetime import date

from staff.core.colours import Colour
from staff.election.cards.base import CardSpec
from staff.election.exports.chronicle import chronicle
from staff.election.exports.story import story
from staff.election.rules import enactment, referee
from staff.election.rules import entries as e
from tests.support import games
from tests.support.eventful import HOSTILE, eventful


class Evening:
    """A game without a file, for the many shapes that a story must take."""

    def __init__(self, players=20, **options):
        self.entries = [games.setup_for(players, **options)]
        self.game = referee.start(self.entries[0])

    def enter(self, *entries):
        self.entries += entries
        self.game = referee.enter(self.game, *entries)
        return self

    def play(self, first=games.IDLE, second=games.IDLE, votes=()):
        self.enter(*games.campaign(self.game, first, second))
        term = self.game.terms[-1]
        self.enter(e.Count(term.number, term.candidates, votes or games.winning_votes(self.game, term.candidates)))
        if tied := self.game.terms[-1].deciding_tie:
            self.enter(e.Janken(term.number, tied))
        return self.enter(enactment.plan(self.game)[0])

    def finish(self):
        return self.enter(e.EndEarly(), e.Finish(accepted=True))

    def page(self, language="en"):
        return story(chronicle(self.game, self.entries), date(2026, 3, 1), language)


def words(page):
    body = re.sub('<bdi translate="no">(.*?)</bdi>', r"\1", page.partition("<body>")[2])
    return " ".join(html.unescape(re.sub("<.*?>", " ", body)).split())


def test_the_story_tells_the_evening_and_hostile_names_stay_text(staff):
    eventful(staff)
    assert "story of the evening" in staff("export", "story.html")
    page = (staff.folder / "story.html").read_text("utf-8")
    for sentence in (
        "P6 wins the night Scored 133, which is 48 points clear of <script>alert(1)</script>.",
        "Closest race By 1 vote <script>alert(1)</script> took the last seat in term 1 from #N/A, 2 to 1.",
        "Landslide 80% In term 1, =1+1 took 12 of 15 votes.",
        "Biggest swing −21 In term 3, red went from 21 to 0.",
        "Lead changes 1 <script>alert(1)</script> led after 2 of the 3 terms",
        "People's favourite 25 votes",
        "red: 10, 20, 21, 0",
        "▸ red 10 → 20",
        "2 laws were in force at the end.",
        "3 laws that fell",
        "3 rulings",
        "1 6 P6 0 wins, 0 votes 133 1 white at 10 10 9 pink at 12 108 law [noblue]",
        "– 20 P20 0 wins, 0 votes, left 75",
        *HOSTILE,
    ):
        assert sentence in words(page)
    assert not re.search("<(script|img)", page)


def test_before_any_term_nobody_is_on_the_podium():
    page = Evening(dealt=True).page()
    assert "All to play for The game is not finished: this is how it stands after 0 of 8 terms." in words(page)
    assert ('class="podium"' in page, 'id="highlights"' in page, page.count('id="player-')) == (False, False, 20)
    assert "ends without a winner" in words(Evening().finish().page())


def test_without_chips_it_claims_no_score_and_no_lead():
    evening = Evening().play().play()
    text = words(evening.enter(*games.campaign(evening.game, ("up", "cash"))).page())
    assert "P1 tops the polls" in text
    assert "1 2 wins, 20 votes" in text
    assert "This term is still under way." in text
    assert [claim for claim in ("pts", "Lead changes", "wins the night") if claim in text] == []


def test_a_winner_among_uncounted_players_comes_with_a_warning():
    text = words(Evening().play().enter(e.CountChips(9, games.ENVELOPE)).finish().page())
    assert "P9 wins the night" in text
    assert "The chips of 19 players were never counted" in text


def test_an_estimate_is_marked_and_counts_for_no_lead():
    evening = Evening(dealt=True).enter(e.Adjust("prize", 9, e.Goods(points=5))).play(("draw", "idle")).play().play()
    text = words(evening.finish().page())
    assert "Scored ~105, an estimated 5 points clear of P1." in text
    assert "Lead changes" not in text


def test_a_shared_rank_shares_the_headline_and_a_tiebreak_is_named():
    assert "A shared victory: P1, P2, P3, and 17 more" in words(Evening(dealt=True).finish().page())
    text = words(Evening(dealt=True).play(votes=(7, 4, 4, 0, 0)).finish().page())
    assert "Level with P2 on 100, and ahead on votes received, 7 to 4." in text
    assert "Dead heat P2 and P3 had 4 votes each in term 1. Rock-paper-scissors gave P2 the seat." in text
    assert "Biggest win 47%" in text


def test_copies_of_a_law_share_a_line_and_the_lines_still_add_up():
    evening = Evening(dealt=True).play(("noblue", "noblue")).play(("noblue", "idle")).play()
    text = words(evening.enter(e.CountChips(9, games.chips(blue=10))).page())
    assert re.search(r"3 white at 10 30 law \[noblue\][^(]*\(3 copies\) 45 in all, exactly 145", text)
    assert "10 blue at 10 100 3 laws that did not apply 0 in all, exactly 100" in text
    assert "Longest-lived law 2 terms From P1, in force since term 1" in text


def test_a_long_game_says_that_it_looked_at_the_lead_only_now_and_then():
    evening = Evening(130, dealt=True, deck=(CardSpec("idle", "pink +0", 600),))
    for _ in range(52):
        evening.play()
    text = words(evening.page())
    assert "Counting only 26 terms" in text
    assert "Terms 41 to 52" in text


def test_on_a_phone_it_fits_and_asks_for_nothing(tmp_path, chromium):
    evening = Evening(100, dealt=True, names=[*HOSTILE[1:4:2], *["W" * 80, "寿" * 80] * 49])
    evening.play(("up", "drift"), ("cash", "noblue")).enter(e.SetPrice("x" * 200, Colour.RED, -999_999)).play()
    page, requests, complaints = chromium.new_page(viewport={"width": 320, "height": 640}), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    paths = [tmp_path / "en.html", tmp_path / "ja.html"]
    for path in paths:
        path.write_text(evening.page(path.stem), "utf-8")
        page.goto(path.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        # The policy let the stylesheet in.
        assert page.evaluate("getComputedStyle(document.querySelector('.podium')).display") == "flex"
    assert (requests, complaints) == ([path.as_uri() for path in paths], [])
