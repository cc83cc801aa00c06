"""A player on the pages of a paperless game, and an evening that passes through every state of them."""

import secrets
import time
from itertools import cycle, islice

from playwright.sync_api import expect

from staff.core.text import Text
from staff.election.board import controls
from staff.election.board.show import Shot
from staff.election.paperless import joining as door
from staff.election.phones.links import player_passes
from staff.election.rules import entries as e
from staff.election.setup import lobby
from staff.locale import catalogue, say
from tests.support import party
from tests.support.commands import done
from tests.support.evening import LONG_NAMES
from tests.support.games import chips
from tests.support.hosting import SHORT, without_the_guard

# Of the standard deck.
RED_UP, CHOSEN_UP, CHOSEN_DOUBLES, REPEAL, DRAWS, TRADING = "31", "47", "20", "7", "8", "79"
_PLAYERS = 14


class Player:
    """Works one phone's page as a person would."""

    # A team game has its own wording of some things.
    is_a_member = False

    def __init__(self, page, language="en"):
        self.page, self.language = page, language
        self.view, self.dock, self.notice = (page.locator(id) for id in ("#view", "#dock", "#notice"))

    def word(self, key, **facts):
        words = catalogue("play_pages")
        own = words.get(f"ours_{key}") if self.is_a_member else None
        return (own or words[f"play_{key}"])[self.language].format(**facts)

    def sees(self, screen):
        expect(self.page.locator("body")).to_have_attribute("data-screen", screen)
        expect(self.page.get_by_text(self.word("loading"))).to_have_count(0)
        return screen

    def is_told(self, key, **facts):
        expect(self.page.locator("footer")).to_contain_text(self.word(key, **facts))

    def press(self, key, **facts):
        self.page.get_by_role("button", name=self.word(key, **facts)).first.tap()

    def tab(self, name):
        self.page.locator(f'[data-meaning="tab {name}"]').tap()

    def join(self, name):
        self.page.get_by_label(self.word("your_name")).fill(name)
        self.press("join_button")

    def pick(self, *cards):
        for card in cards:
            self.view.locator(f'[data-card="{card}"][aria-pressed="false"]').first.tap()

    def pledge(self, *cards):
        self.pick(*cards)
        self.press("pledge_these")

    def vote(self, candidate):
        self.view.locator(f'button[data-player="{candidate}"]').tap()

    def choose(self, value):
        self.view.locator(f'[data-value="{value}"]').tap()

    def loses_answers(self):
        """Until `unroute_all`."""
        self.page.route("**/api/answer*", lambda route: route.abort())

    def loses_a_reply(self, route_name):
        """The next thing that is sent there arrives, but the page never hears so."""
        self.page.route(f"**/api/{route_name}?lang=*", lambda route: (route.fetch(), route.abort()), times=1)

    def set_offer(self, partner, gives, gets):
        self.view.locator(f'button[data-player="{partner}"]').tap()
        self.press("give_more", what=gives)
        self.press("get_more", what=gets)


def open_phone(server, visit, path="/join", language="en", size=SHORT, before=without_the_guard):
    return Player(visit(server, path, size, before, has_touch=True, is_mobile=True, reduced_motion="reduce"), language)


def put_up(staff, scene, part=0, age=60):
    """A page takes a picture for new until it is a few seconds old, so a negative `age` holds the suspense."""
    staff.stage(lambda show: controls.cued(show, Shot(scene, part), time.time() - age))


def create(staff, language, awkward=False):
    """With `awkward`, every second name is very long."""
    ordinary, long = cycle(say(Text("demo.names"), language).split("/")), cycle(LONG_NAMES[language])
    names = islice((next(long if awkward and seat % 2 == 0 else ordinary) for seat in range(_PLAYERS)), _PLAYERS)
    party.create(staff, bots=2, roster=list(names), deck="standard", language=language)


def states(staff, server, open_page):
    """Plays a game of `create` as player 1, giving each state's name and the phone that shows it."""
    me = open_page()
    yield from ((state, me) for state in _joining(staff, me))
    late = open_page()
    yield from ((state, late) for state in _coming_late(staff, late))
    late.page.close()
    other = party.Phone(server, player_passes(staff.game_file)[2].path)
    terms = (_as_a_voter(staff, me), _trading(me, other), _as_a_candidate(staff, me), _as_a_backer(staff, me))
    for part in (*terms, _repealing(staff, me), _ending(staff, me)):
        yield from ((state, me) for state in part)


def _joining(staff, me):
    yield me.sees("roster")
    me.press("not_listed")
    yield me.sees("name")
    me.join("7")
    expect(me.page.locator("#problem")).not_to_be_empty()
    yield "not-a-name"
    me.press("have_code")
    yield me.sees("code")
    me.page.reload()
    me.page.locator("#names button").first.tap()
    yield "picked"
    me.dock.locator(".primary").tap()
    yield me.sees("lobby")
    with staff.game_file.ledger.writing() as writing:
        for player in range(2, _PLAYERS + 1):
            door.join(writing, secrets.token_hex(), player=player)
    staff.game_file.enter(lobby.start)
    yield me.sees("deal")
    me.press("see_cards")
    yield me.sees("cards")
    me.tab("now")


def _coming_late(staff, late):
    done(staff, "lobby close")
    late.page.reload()
    yield late.sees("closed")
    done(staff, "lobby open")
    late.page.reload()
    late.join("Kai")
    yield late.sees("waiting")


def _as_a_voter(staff, me):
    pledges = {2: (DRAWS, TRADING), 3: ("12", "84"), 4: ("18", "9"), 5: (CHOSEN_UP, "60"), 15: ("78", "51")}
    staff.record(e.Deal(tuple(e.Share(*each) for each in pledges.items())), e.OpenTerm(1, tuple(pledges)))
    me.sees("speeches")
    yield "call"
    for player in (2, 3):
        staff.record(e.Pledge(1, player, pledges.pop(player)))
    put_up(staff, "speeches", 3, age=0)
    expect(me.view.locator(".pledged")).to_have_count(2)
    yield "listening"
    staff.record(*(e.Pledge(1, *each) for each in pledges.items()), e.OpenVote(1))
    yield me.sees("ballot")
    me.loses_answers()
    me.vote(2)
    me.is_told("vote_unsent")
    yield "unsent"
    me.page.unroute_all()
    me.is_told("vote_saved")
    yield "voted"
    party.cast(staff, {6: 2, 7: 2, 8: 2, 9: 2, 10: 2, 11: 3, 12: 3, 13: 3, 14: 3})
    staff.record(e.CloseVote(1))
    put_up(staff, "count", age=-600)
    yield me.sees("counting")
    put_up(staff, "count")
    yield me.sees("counted")
    staff.record(e.Enact(1))
    yield me.sees("enacting")
    put_up(staff, "standings")
    yield me.sees("between")
    me.tab("score")
    yield me.sees("score")
    staff.record(*(e.CountChips(player, chips(red=3, yellow=2, blue=5, pink=1)) for player in (1, 2)))


def _trading(me, other):
    me.tab("room")
    yield me.sees("room")
    red, blue = (catalogue("pages")[colour][me.language] for colour in ("red", "blue"))
    me.set_offer(2, red, blue)
    yield "offering"
    me.press("send_offer")
    expect(me.view.locator(".offer")).to_be_visible()
    yield "offered"
    other.answer(other.question("trade"), False)
    me.tab("now")
    expect(me.view.locator(".offer")).to_have_count(0)
    me.notice.locator("button").tap()
    other.offer(1, {"chips": chips(red=2, pink=1)}, {"chips": chips(blue=1)})
    yield me.sees("offer")
    me.press("accept")
    me.sees("between")
    yield "traded"
    me.notice.locator("button").tap()


def _as_a_candidate(staff, me):
    others = dict.fromkeys((6, 7, 8, 9), ("12", "15"))
    shares = (e.Share(*each) for each in {1: (CHOSEN_DOUBLES, RED_UP), **others}.items())
    staff.record(e.Deal(tuple(shares)), e.OpenTerm(2, (1, *others)), *(e.Pledge(2, *each) for each in others.items()))
    yield me.sees("choose")
    me.pick(CHOSEN_DOUBLES, RED_UP)
    expect(me.dock.locator(".gain")).to_be_visible()
    yield "chosen"
    me.press("pledge_these")
    me.is_told("pledge_saved", term=2)
    yield me.sees("on_stage")
    done(staff, "board next")
    yield me.sees("speak")
    done(staff, "vote open")
    yield me.sees("voted_on")
    party.cast(staff, {2: 1, 3: 1, 4: 1, 5: 1, 10: 6, 11: 6, 12: 6, 13: 6})
    staff.record(e.CloseVote(2))
    put_up(staff, "count")
    yield me.sees("janken")
    staff.record(e.Janken(2, (1, 6)))
    put_up(staff, "count")
    me.sees("decide")
    me.choose(RED_UP)
    yield "order"
    me.press("confirm")
    me.choose("red")
    yield "colour"
    me.press("confirm")
    me.sees("counted")
    yield "elected"


def _as_a_backer(staff, me):
    done(staff, "enact")
    party.voting(staff, *[("12", "15")] * 2, candidates=(10, 11, 12, 13, 14), others=("12", "15"))
    me.vote(10)
    me.is_told("vote_saved")
    party.cast(staff, {2: 10, 3: 10, 4: 10, 5: 10, 6: 11, 7: 11, 8: 11})
    me.loses_answers()
    me.vote(11)
    me.is_told("vote_unsent")
    staff.record(e.CloseVote(3))
    put_up(staff, "count")
    me.sees("counted")
    me.page.unroute_all()
    me.is_told("earlier_counted")
    yield "late"
    done(staff, "enact")
    put_up(staff, "standings")
    expect(me.view).to_contain_text(me.word("you_drew"))
    yield "drew"


def _repealing(staff, me):
    party.voting(staff, (REPEAL, "9"), ("12", "15"), others=("12", "15"))
    party.cast(staff, {6: 1, 7: 1, 8: 1, 9: 1, 10: 1, 11: 1, 12: 2, 13: 2, 14: 2})
    staff.record(e.CloseVote(4))
    put_up(staff, "count")
    me.choose(DRAWS)
    yield "repeal"
    me.press("confirm")
    me.sees("counted")


def _ending(staff, me):
    done(staff, "enact", "board freeze")
    put_up(staff, "standings")
    me.sees("between")
    me.tab("room")
    expect(me.view).to_contain_text(me.word("room_frozen"))
    me.sees("room")
    yield "frozen"
    me.tab("now")
    staff.record(e.SetPresence((1,), "away"))
    yield me.sees("out")
    staff.record(e.SetPresence((1,), "here"), e.EndEarly(), e.Finish(accepted=True))
    yield me.sees("curtain")
    put_up(staff, "podium")
    yield me.sees("result")
