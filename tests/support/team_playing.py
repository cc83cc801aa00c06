"""A member on the pages of a team game, and an evening that passes through every state that teams add."""

import secrets

from playwright.sync_api import expect

from staff.election.paperless import joining
from staff.election.rules import entries as e
from tests.support import party, playing, teams
from tests.support.commands import done
from tests.support.games import chips
from tests.support.playing import CHOSEN_DOUBLES, RED_UP, TRADING, put_up

NAMES = {
    "en": ("Ada", "Bruno Sala", "Carmen", "Maximiliana Featherstonehaugh-Oyelaran", "Esi"),
    "ja": ("葵", "佐藤 健", "ひなた", "勅使河原 アレクサンドラ 美由紀子", "蓮"),
}
PLAIN = ("12", "15")


class Member(playing.Player):
    is_a_member = True

    def join(self, name, team=None):
        self.page.get_by_label(self.word("your_name")).fill(name)
        self.press("team_next")
        self.pick_team(team)

    def pick_team(self, team):
        self.page.locator(f'[data-team="{team}"]').tap() if team else self.press("team_any")

    def is_in(self, team):
        expect(self.view.locator(".placard h2 b")).to_have_text(str(team))

    def is_shown(self, key, **facts):
        expect(self.view).to_contain_text(self.word(key, **facts))

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")


def open_phone(server, visit, path="/join", language="en", **options):
    return Member(playing.open_phone(server, visit, path, language, **options).page, language)


def seat(staff, team, *names):
    with staff.game_file.ledger.writing() as writing:
        return [joining.join(writing, secrets.token_hex(), name, team=team).path for name in names]


def states(staff, server, me):
    """`me` has /join open in a lobby of twelve empty teams with the standard deck. Gives each state's name."""
    own, mate, *others = NAMES[me.language]
    for team in range(2, 12):
        seat(staff, team, *(f"{others[0]} {team}{place}" for place in range(12 if team == 3 else 2)))
    phone = party.Phone(server, seat(staff, 1, mate, *others)[0])
    # The way in is served from the latest reading of the file, and this asks for a new one.
    server.state()
    me.page.reload()
    yield from _lobby(staff, me, own, mate)
    yield from _voting(staff, me, phone, mate)
    yield from _standing(staff, me, phone, mate)
    yield from _ending(staff, me, own)


def _lobby(staff, me, own, mate):
    yield me.sees("name")
    me.page.get_by_label(me.word("your_name")).fill(mate)
    me.press("team_next")
    yield me.sees("namesake")
    me.page.reload()
    me.press("had_a_seat")
    yield me.sees("seats")
    me.page.reload()
    me.page.get_by_label(me.word("your_name")).fill(own)
    me.press("team_next")
    expect(me.page.locator('[data-team="3"]')).to_be_disabled()
    yield me.sees("teams")
    me.pick_team(None)
    me.is_in(12)
    me.is_shown("team_first")
    yield "alone"
    me.press("team_change")
    expect(me.page.locator('[data-team="1"]')).to_be_visible()
    yield "changing"
    me.pick_team(1)
    me.is_in(1)
    expect(me.page.locator("dialog[open]")).to_have_count(0)
    yield me.sees("team_lobby")
    done(staff, "start")
    yield me.sees("meeting")
    me.tab("team")
    yield me.sees("team")
    me.tab("now")


def _voting(staff, me, phone, mate):
    party.voting(staff, (TRADING, "9"), PLAIN, candidates=(2, 3, 4, 5, 6), others=PLAIN)
    done(staff, "undo")
    put_up(staff, "speeches", 3, age=0)
    me.is_shown("team_is_speaking", name=staff.game.players[3].name, speaker=teams.members(staff)[3][0])
    yield "listening"
    done(staff, "redo")
    yield me.sees("ballot")
    me.loses_answers()
    me.vote(3)
    me.is_told("vote_unsent")
    phone.vote(2)
    me.is_told("team_stale_mate", name=mate)
    me.is_told("team_voted_mate", name=mate)
    me.page.unroute_all()
    yield "stale"
    me.notice.locator("button").tap()
    party.cast(staff, {7: 2, 8: 2, 9: 2, 10: 3, 11: 3})
    done(staff, "vote close", "enact")
    staff.record(e.CountChips(1, chips(red=3, blue=5)))
    put_up(staff, "standings")
    yield me.sees("between")
    phone.offer(2, {"chips": chips(red=1)})
    me.tab("room")
    me.is_shown("team_offered_mate", name=mate)
    yield "offered"
    me.tab("now")


def _standing(staff, me, phone, mate):
    others = dict.fromkeys((7, 8, 9, 10), PLAIN)
    shares = (e.Share(*each) for each in {1: (CHOSEN_DOUBLES, RED_UP), **others}.items())
    staff.record(e.Deal(tuple(shares)), e.OpenTerm(2, (1, *others)), *(e.Pledge(2, *each) for each in others.items()))
    me.is_shown("team_speaks_in", name=mate, term=2)
    yield me.sees("choose")
    phone.pledge(CHOSEN_DOUBLES, RED_UP)
    me.is_told("team_picked_mate", name=mate, term=2)
    me.is_shown("team_stage_mate", name=mate)
    yield "mate_on_stage"
    me.press("team_send_another")
    yield "speakers"
    me.view.locator(".speakers button").last.tap()
    me.is_shown("team_stage_own")
    yield "own_on_stage"
    done(staff, "board next")
    me.is_shown("team_floor_own")
    yield me.sees("speak")
    done(staff, "vote open")
    party.cast(staff, {2: 1, 3: 1, 4: 1, 5: 7, 6: 7, 11: 7})
    staff.record(e.CloseVote(2))
    put_up(staff, "count")
    me.is_shown("team_janken_own")
    yield me.sees("janken")
    staff.record(e.Janken(2, (1, 7)))
    put_up(staff, "count")
    me.sees("decide")
    phone.answer(phone.question("order"), RED_UP)
    me.is_shown("team_put_first_mate", name=mate)
    yield "ordered"
    me.choose("red")
    me.press("confirm")
    me.is_shown("team_chose_own")
    yield "elected"
    done(staff, "enact")
    put_up(staff, "standings")


def _ending(staff, me, own):
    done(staff, f"member {own} --team 4")
    me.is_in(4)
    me.is_shown("team_moved")
    yield "moved"
    done(staff, f"member {own} --team 1")
    staff.record(e.EndEarly(), e.Finish(accepted=True))
    put_up(staff, "podium")
    me.sees("result")
    expect(me.view.locator(".members .who")).to_have_text(teams.members(staff)[1])
    yield "result"
    done(staff, f"member {own} --remove")
    me.is_shown("team_removed")
    yield "removed"
