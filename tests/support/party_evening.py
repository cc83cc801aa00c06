"""A paperless evening through every scene of the board and every view of the host's page."""

import re
import secrets
import time
from itertools import cycle, islice

from playwright.sync_api import expect

from staff.core.text import Text
from staff.election.board import controls
from staff.election.board.show import Shot
from staff.election.cards.base import CardSpec
from staff.election.decks import built_in_deck
from staff.election.paperless import joining as door
from staff.election.paperless import sending
from staff.election.paperless.questions import posts_wanted_of
from staff.election.rules import enactment
from staff.election.rules import entries as e
from staff.election.rules.hands import hand_of
from staff.election.setup import lobby
from staff.locale import say
from tests.support import evening, party
from tests.support.hosting import TABLET

BOTS = 3
OF_PAPER = re.compile(
    r"(?<!-)\bpapers?\b(?!,)|envelope|\bscribe|\bslips?\b|score sheet|\btally|hands up|your hand for|\blevy|\bbank\b"
    r"|用紙|封筒|書記|書記|出馬指定用紙|手を挙げ|徴収|銀行",
    re.IGNORECASE,
)
# Two whose order matters; one that asks for a colour, and a law that has backers draw.
WINNING_CARDS = (("31", "51"), ("48", "8"))


def names(language, count, awkward):
    ordinary, long = cycle(say(Text("demo.names"), language).split("/")), cycle(evening.LONG_NAMES[language])
    return [next(long if awkward and seat % 2 == 0 else ordinary) for seat in range(count)]


def create(staff, language, bots=0, roster=()):
    party.create(staff, bots, roster, deck=(*built_in_deck(34), CardSpec("idle", "pink +0", 1)), language=language)


def set_lobby(staff, is_open):
    with staff.game_file.ledger.writing() as writing:
        door.set_lobby(writing, is_open)


def knock(staff, *latecomers):
    with staff.game_file.ledger.writing() as writing:
        for name in latecomers:
            door.join(writing, secrets.token_hex(), name)


def choose(staff, player, *cards):
    """As their phone would. By default, the first two of the hand."""
    if cards:
        party.holding(staff, player, *cards)
    with staff.game_file.ledger.writing() as writing:
        asked = posts_wanted_of(writing.party, player)
        [id] = (id for id, question in asked.items() if question.kind == "pledge")
        sending.answer(writing, player, id, cards or hand_of(writing.party.game, player)[:2])


def people_voting(staff):
    game = staff.game
    return [voter for voter in sorted(game.voters(game.terms[-1])) if not game.player(voter).bot]


def scenes(staff, players, awkward):
    """Play a game of `create`, putting up each kind of picture in turn and giving its name."""

    def put_up(scene, part=0):
        staff.stage(lambda show: controls.cued(show, Shot(scene, part), time.time() - 12))
        return scene

    guests = iter(names(staff.game.setup.language, players, awkward))
    yield "lobby-empty"
    for count in sorted({1, 10, min(21, players), players}):
        party.seat(staff, *islice(guests, count - len(staff.game.players)))
        if count == 1:
            staff.record(*map(e.Join, lobby.bots(BOTS, 2, staff.game.setup.language)))
        yield f"lobby-{count}"
    set_lobby(staff, False)
    yield "lobby-closed"
    set_lobby(staff, True)
    for part in (1, 2, 3):
        yield f"{put_up('lobby', part)}-rules-{part}"
    staff.game_file.enter(lobby.start)
    candidates = (1, 5, 6, 7, 2)
    staff.record(e.OpenTerm(1, candidates))
    for player, cards in zip(candidates, WINNING_CARDS, strict=False):
        choose(staff, player, *cards)
    yield put_up("call")
    yield put_up("speeches", 1)
    yield put_up("speeches", 6) + "-choosing"
    yield put_up("speeches", 2) + "-bot"
    yield put_up("speeches") + "-all"
    for player in (6, 7):
        choose(staff, player)
    staff.record(e.OpenVote(1))
    yield "vote"
    voters = people_voting(staff)
    ballots = dict(zip(voters, cycle((1, 1, 5)), strict=False))
    party.cast(staff, {voter: ballots[voter] for voter in voters[3:]})
    yield "vote-late"
    party.cast(staff, {**ballots, 3: 1, 4: 1})
    yield "vote-complete"
    staff.record(e.CloseVote(1))
    yield put_up("count")
    yield put_up("count", 1) + "-questions"
    staff.record(e.PickOrder(1, 1, False))
    staff.record(enactment.plan(staff.game, choices=[("48", "green")])[0])
    party.voting(staff, candidates=(8, 9, 10, 11, 12))
    party.cast(staff, {1: 8, 5: 8, 6: 9, 2: 8, 3: 8, 4: 9})
    game = staff.record(e.CloseVote(2), e.Enact(2))
    yield put_up("count") + "-missed"
    yield put_up("enactment", next(n for n, step in enumerate(game.terms[1].steps) if step.draws)) + "-draw"
    yield put_up("standings")
    staff.record(e.EndEarly())
    yield put_up("standings") + "-last"
    staff.record(e.Finish())
    yield put_up("curtain")
    yield put_up("podium")


def host_steps(staff, thumb, awkward):
    """Take a game of `create` with a roster of two through every paperless view of the host's page."""
    is_phone, body = thumb.page.viewport_size["width"] < TABLET[0], thumb.body
    guests = names(thumb.language, 14, awkward)

    def lead():
        if is_phone and not thumb.page.locator("body.entering").count():
            thumb.lead()

    def sees(selector, count=None):
        found = body.locator(selector)
        expect(found.first).to_be_visible() if count is None else expect(found).to_have_count(count)

    party.seat(staff, *guests[:4])
    thumb.catch_up(staff)
    yield "desk"
    lead()
    sees(".people .row", 6)
    yield "lobby"
    thumb.pick(1)
    yield "seat"
    thumb.pick("seat_link")
    sees(".qr")
    yield "link"
    thumb.leave()
    thumb.pick("seat_release")
    sees(".note")
    yield "release"
    thumb.to_the_desk()
    party.seat(staff, *guests[4:12])
    thumb.catch_up(staff)
    lead()
    yield "lobby-full"
    thumb.go()
    expect(thumb.page.locator("#candidates button")).to_have_count(5)
    thumb.saved()
    first, second, *others = staff.game.terms[0].candidates
    for player, cards in zip((first, second), WINNING_CARDS, strict=True):
        choose(staff, player, *cards)
    knock(staff, *guests[12:])
    expect(thumb.page.locator("#dock .calling")).to_be_visible()
    yield "call"
    thumb.tap("#dock .calling")
    yield "latecomers"
    thumb.to_the_desk()
    lead()
    sees(".state.good", 2)
    yield "pledges"
    thumb.pick(others[0])
    for place in (2, 1):
        thumb.tap(body.locator(".paper").nth(place))
    yield "hand"
    thumb.save()
    for player in others[1:]:
        choose(staff, player)
    expect(thumb.main).to_be_enabled()
    yield "pledges-in"
    thumb.save()
    voters = people_voting(staff)
    party.cast(staff, dict(zip(voters[3:], cycle((first, second)), strict=False)))
    sees(".people .row", 3)
    yield "vote"
    thumb.pick(voters[0])
    sees(f'[data-value="{first}"]')
    yield "ballot"
    thumb.pick(first)
    sees(".people .row", 2)
    thumb.go()
    yield "close"
    thumb.leave()
    thumb.press("by_hands")
    thumb.enter(4, 2, *[0] * len(others))
    yield "hands"
    thumb.go()
    sees(".warning")
    yield "hands-wrong"
    thumb.tap(body.locator(".row"))
    expect(thumb.main).to_be_enabled()
    thumb.save()
    thumb.to_the_desk()
    yield "count"
    for value in ("green", "51"):
        lead()
        sees(f'[data-value="{value}"]')
        yield f"answer-{value}"
        thumb.pick(value)
        thumb.saved()
    yield "enact"
    thumb.save()
    thumb.to_the_desk()
    party.voting(staff, candidates=(first, second, *others))
    staff.count()
    thumb.catch_up(staff)
    lead()
    thumb.pick(*voters[:2])
    yield "backers"
    thumb.save()
    # Two are fewer than the winners' votes, and the page says so.
    thumb.press("done")
    thumb.save()
    thumb.to_the_desk()
    thumb.press("more")
    yield "more"
    thumb.press("fit")
    thumb.keys("300")
    thumb.go()
    sees("button.row")
    yield "plans"
    thumb.to_the_desk()
    thumb.more("join")
    body.locator("input").first.fill("Kai")
    thumb.go()
    sees(".note")
    yield "latecomer"
    thumb.to_the_desk()
    thumb.more("end")
    sees(".note")
    yield "end"
    thumb.save()
    thumb.to_the_desk()
    lead()
    yield "finish"
