"""A whole paperless game by browsers and bots, with all that goes wrong in a real room."""

import pytest
from playwright.sync_api import expect

from staff.election.cards.base import CardSpec
from staff.election.phones.links import player_passes
from tests.support import party
from tests.support.commands import done
from tests.support.hosting import Client
from tests.support.playing import open_phone, put_up

DECK = [CardSpec("trade", "allow trading", 40), CardSpec("pick", "chosen +4", 40), CardSpec("up", "red +2", 40)]


class Evening:
    """`phones` are the people's, by number, and `ballots` what each was last told was saved, by term."""

    def __init__(self, staff, serve, visit):
        self.staff, self.serve, self.visit, self.server = staff, serve, visit, serve()
        self.host, self.phones, self.ballots, self.decided = Client(staff, self.server), {}, {}, 0

    def arrive(self, name):
        phone = open_phone(self.server, self.visit)
        phone.join(name)
        return phone

    def host_answers(self, kind, *values, player=None):
        status, body = self.host.answer(self.host.question(kind, player), *values)
        assert status == 200, body

    def campaign(self):
        """Every first-term candidate pledges trading, so it is law whoever wins."""
        self.host_answers("open_term")
        term = self.staff.game.terms[-1]
        for player in term.candidates:
            cards = ("trade" if term.number == 1 else "up", "pick")
            if phone := self.phones.get(player):
                phone.sees("choose")
                phone.pledge(*cards)
                phone.is_told("pledge_saved", term=term.number)
            elif not self.staff.game.players[player].bot:
                self.host_answers("pledge", *cards, player=player)
            elif term.number == 1:
                done(self.staff, f"pledge {player} trade pick")
        self.host_answers("open_vote")
        self.ballots[term.number] = {}
        people = [each.number for each in self.staff.game.remaining if not each.bot]
        favourite = min(term.candidates, key=lambda player: player not in self.phones)
        for voter in (player for player in people if player not in term.candidates):
            self.vote(voter, favourite)

    def vote(self, voter, candidate):
        if phone := self.phones.get(voter):
            phone.vote(candidate)
            self.is_saved(voter, candidate)
        else:
            self.host_answers("ballot", candidate, player=voter)
        self.ballots[self.staff.game.term_number][voter] = candidate

    def is_saved(self, voter, candidate):
        expect(self.phones[voter].dock.locator(".good .badge")).to_have_text(str(candidate))

    def ballot(self, voter):
        return self.ballots[self.staff.game.term_number][voter]

    def another(self, voter):
        return next(each for each in self.staff.game.terms[-1].candidates if each != self.ballot(voter))

    def reload(self, voter):
        self.phones[voter].page.reload()
        self.is_saved(voter, self.ballot(voter))

    def undo_the_vote(self, voter):
        self.host_answers("close_vote")
        self.phones[voter].is_told("vote_counted")
        done(self.staff, "undo")
        self.is_saved(voter, self.ballot(voter))
        self.vote(voter, self.another(voter))

    def kill_the_server(self, voter):
        phone, candidate = self.phones[voter], self.another(voter)
        self.server.stop()
        phone.vote(candidate)
        phone.is_told("vote_unsent")
        self.server = self.serve(port=self.server.port)
        self.is_saved(voter, candidate)
        self.ballots[self.staff.game.term_number][voter] = candidate
        for each in self.phones.values():
            expect(each.page.locator("#alert")).to_be_empty()

    def count_and_enact(self):
        self.host_answers("close_vote")
        while self.staff.game.open_term:
            put_up(self.staff, "count")
            question = self.host.questions()[0]
            values = [option["value"] for option in question["options"]]
            if question["kind"] in ("order", "choice") and (phone := self.phones.get(question["player"])):
                phone.choose(values[0])
                with phone.page.expect_response("**/api/answer*") as reply:
                    phone.press("confirm")
                assert reply.value.status == 200
                self.decided += 1
            else:
                assert self.host.answer(question, *values[: None if question["kind"] == "janken" else 1])[0] == 200
        put_up(self.staff, "standings" if self.staff.game.upcoming else "tally")

    def trade(self, giver, taker):
        before = self.staff.game.players[taker].holding.chips
        phone = self.phones[giver]
        phone.tab("room")
        phone.view.locator(f'button[data-player="{taker}"]').tap()
        phone.page.locator('[data-meaning^="give"]:enabled').first.tap()
        phone.press("send_offer")
        self.phones[taker].press("accept")
        phone.is_told("offer_accepted_mine", name=self.staff.game.players[taker].name)
        assert sum(self.staff.game.players[taker].holding.chips) == sum(before) + 1


@pytest.mark.long
def test_browsers_and_bots_play_through_every_mishap_to_exact_scores(staff, serve, visit):
    party.create(staff, bots=7, deck=DECK)
    room = Evening(staff, serve, visit)
    for player, name in enumerate(("Aki", "Ben", "Aki"), start=8):
        room.phones[player] = room.arrive(name)
        if player == 10:
            room.phones[player].page.get_by_role("button", name="No, I am another Aki").tap()
        room.phones[player].sees("lobby")
    room.host_answers("start")
    mishaps = [room.reload, room.undo_the_vote, room.kill_the_server]

    while staff.game.upcoming:
        room.campaign()
        voters = [each for each in room.ballots[staff.game.term_number] if each in room.phones]
        if voters and mishaps:
            mishaps.pop(0)(voters[0])
        room.count_and_enact()
        if staff.game.term_number == 1:
            room.phones[11] = room.arrive("Kai")
            room.phones[11].sees("waiting")
            room.host_answers("admit", True)
            room.phones[11].sees("deal")
            room.trade(8, 9)
            room.phones.pop(10).page.close()

    room.host_answers("finish")
    room.phones[8].sees("curtain")
    put_up(staff, "podium")
    room.phones[10] = open_phone(room.server, visit, player_passes(staff.game_file)[10].path)
    assert (mishaps, room.decided > 0) == ([], True)
    for term in staff.game.terms:
        assert term.ballots.keys() == term.voters
        assert room.ballots[term.number].items() <= term.ballots.items()
    scores = {row["player"]: row["score"] for row in staff.json("standings")["standings"]}
    for player, phone in room.phones.items():
        phone.sees("result")
        expect(phone.view).to_contain_text(phone.word("final_score", score=scores[player]))
        expect(phone.view.locator(".race")).to_have_count(len(staff.game.terms_of(player)))
