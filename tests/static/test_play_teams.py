"""Teams on real phones: finding one, answering for it, and being moved (T2 to T8)."""

import json

import pytest
from playwright.sync_api import expect

from staff.election.cards.base import CardSpec
from staff.election.phones.links import member_pass, player_passes
from staff.election.rules import entries as e
from staff.election.teams.speakers import speaker_for
from staff.election.teams.state import members_of
from tests.support import party, teams
from tests.support.commands import done
from tests.support.hosting import Client
from tests.support.playing import put_up
from tests.support.team_playing import open_phone

DECK = [CardSpec("pick", "chosen +4", 60), CardSpec("up", "red +2", 60)]


def ballot_of(staff, team):
    return staff.game_file.read_party().ballot_of(team)


def is_voting_for(phone, candidate):
    expect(phone.dock.locator(".good .badge")).to_have_text(str(candidate))


def test_a_newcomer_picks_a_team_and_corrects_both_names(staff, serve, visit):
    teams.create(staff)
    teams.seat(staff, teams=2)
    phone = open_phone(serve(), visit)
    phone.join("7", 2)
    expect(phone.page.locator("#problem")).not_to_be_empty()
    phone.page.locator("#name").fill("a1")
    phone.press("team_next")
    phone.page.get_by_role("button", name="No, I am another a1").tap()
    phone.pick_team(2)
    phone.is_in(2)
    for meaning, name in (("rename", "Kai"), ("rename team", "<b>Owls")):
        phone.view.locator(f'[data-meaning="{meaning}"]').tap()
        phone.page.locator("#name").fill(name)
        phone.page.locator("#name").press("Enter")
        expect(phone.view).to_contain_text(name)
    assert (teams.members(staff)[2], staff.game.players[2].name) == (["A2", "B2", "Kai"], "<b>Owls")


@pytest.mark.long
def test_with_a_roster_a_person_picks_their_name_and_is_told_their_team(staff, serve, visit):
    (staff.folder / "list.csv").write_text("name\n" + "\n".join(f"Guest{number:02}" for number in range(30)))
    done(staff, "new --paperless --roster list.csv --teams 10")
    own = staff.game.members[27]
    phone = open_phone(serve(), visit)
    row = phone.page.locator("#names button", has_text=own.name)
    expect(row.locator(".badge")).to_have_text(str(own.team))
    row.tap()
    phone.dock.locator(".primary").tap()
    phone.is_in(own.team)
    expect(phone.view.locator(".members .who")).to_have_text(teams.members(staff)[own.team])


@pytest.mark.long
def test_a_member_gets_their_seat_back_on_a_new_phone_and_their_team_mates_keep_theirs(staff, serve, visit):
    paths, server = teams.started(staff), serve()
    phone = open_phone(server, visit)
    phone.page.locator("#name").fill("b7")
    phone.press("team_next")
    expect(phone.view.locator(".namesakes .badge")).to_have_text("7")
    phone.view.locator(".namesakes .primary").tap()
    phone.sees("waiting")
    host = Client(staff, server)
    host.answer(host.question("admit"), True)
    phone.is_in(7)
    expect(phone.view.locator(".members .own .who")).to_have_text("B7")
    assert [party.Phone(server, paths[name]).call("/api/hand")[0] for name in ("A7", "B7")] == [200, 403]


@pytest.mark.long
def test_a_lobby_of_100_becomes_teams_at_the_start_and_goes_back_with_an_undo(staff, serve, visit):
    done(staff, "new --paperless --minutes 60")
    path = party.seat(staff, *(f"Guest{number:03}" for number in range(100)))[76].path
    phone = open_phone(serve(), visit, path)
    phone.sees("lobby")
    phone.page.get_by_role("button", name="Correct my name").tap()
    done(staff, "start --plan 1")
    team = staff.game.members[77].team
    phone.is_in(team)
    expect(phone.page.locator("dialog[open]")).to_have_count(0)
    expect(phone.view.locator(".members .who")).to_have_text(teams.members(staff)[team])
    expect(phone.view.locator(".members .own")).to_contain_text("Guest076")
    expect(phone.view.locator(".members li").last).to_be_in_viewport()
    done(staff, "undo")
    phone.sees("lobby")
    expect(phone.view.locator(".person")).to_have_text("77Guest076")
    done(staff, "redo")
    phone.is_in(team)
    staff.record(e.OpenTerm(1, staff.game.schedule[0]))
    expect(phone.view.locator(".placard")).to_have_count(0)
    phone.tab("team")
    phone.is_in(team)


@pytest.mark.long
@pytest.mark.parametrize("is_shared", [False, True])
def test_a_stale_tap_is_not_sent_again_though_a_team_mate_gave_this_phones_earlier_answer(
    staff, serve, visit, is_shared
):
    paths, shared = teams.started(staff), player_passes(staff.game_file)[6].path
    party.voting(staff)
    phone = open_phone(server := serve(), visit, shared if is_shared else paths["A6"])
    phone.loses_answers()
    for candidate in (1, 2):
        phone.vote(candidate)
        phone.is_told("vote_unsent")
    party.Phone(server, shared if is_shared else paths["B6"]).vote(1)
    phone.is_told(*["team_stale"] if is_shared else ["team_stale_mate"], name="B6")
    phone.page.unroute_all()
    phone.page.reload()
    is_voting_for(phone, 1)
    assert staff.game_file.read_party().ballots_of(6) == [1]
    phone.vote(2)
    is_voting_for(phone, 2)
    assert ballot_of(staff, 6) == 2


@pytest.mark.long
def test_a_members_own_change_of_mind_still_gets_through_a_lost_reply(staff, serve, visit):
    paths = teams.started(staff)
    party.voting(staff)
    phone, held = open_phone(serve(), visit, paths["A6"]), []
    phone.page.route("**/api/answer*", lambda route: held.append(route), times=1)
    phone.vote(1)
    phone.vote(2)
    phone.is_told("sending")
    held[0].fetch()
    held[0].abort()
    is_voting_for(phone, 2)
    assert staff.game_file.read_party().ballots_of(6) == [1, 2]


@pytest.mark.long
@pytest.mark.parametrize("fate", ["--team 7", "--remove"])
def test_nothing_of_the_old_team_stays_on_a_phone_or_reaches_it(staff, serve, visit, fate):
    paths = teams.started(staff, deck=[*DECK, CardSpec("secret", "red +77", 1), CardSpec("idle", "red +1", 60)])
    party.holding(staff, 6, "secret", "up")
    assert "secret" not in staff.game.dealt[7]
    phone = open_phone(serve(), visit, paths["A6"])
    phone.tab("cards")
    phone.loses_answers()
    phone.pledge("secret", "up")
    phone.is_told("unsent")
    assert "secret" in json.dumps(phone.stored())
    heard = len(phone.page.frames_received)
    done(staff, f"member A6 {fate}")
    if fate == "--remove":
        phone.is_shown("team_removed")
    else:
        phone.is_in(7)
        phone.is_shown("team_moved")
        phone.tab("cards")
        phone.sees("cards")
    phone.page.unroute_all()
    assert '"secret"' not in phone.page.content() + str(phone.page.frames_received[heard:])
    assert [name for name in phone.stored() if name.endswith(" 6")] == []
    done(staff, "undo")
    phone.is_in(6)
    assert staff.game_file.read_party().choices_of(6) == []


@pytest.mark.long
def test_on_paper_a_members_page_follows_them_and_the_teams_own_stays(staff, serve, visit):
    teams.on_paper(staff)
    server = serve()
    own = visit(server, member_pass(staff.game_file, teams.number_of(staff, "A1")).path)
    shared = visit(server, player_passes(staff.game_file)[1].path)
    expect(own.locator(".members .own .who")).to_have_text("A1")
    done(staff, "member A1 --team 2")
    expect(own.locator("#moved")).to_contain_text("moved to team 2")
    expect(own.locator(".members .who")).to_have_text(["A2", "B2", "C2", "A1"])
    expect(shared.locator(".members .who")).to_have_text(["B1", "C1"])
    expect(shared.locator("#moved")).to_be_empty()
    done(staff, "member A1 --remove")
    expect(own.locator("#entrance")).to_contain_text("taken you out of your team")
    assert "B2" not in own.content()


class Evening:
    def __init__(self, staff, serve, visit):
        self.staff, self.serve, self.visit, self.server = staff, serve, visit, serve()
        self.host, self.phones, self.ballots, self.decided = Client(staff, self.server), {}, {}, 0

    def arrive(self, name, team=None):
        self.phones[name] = open_phone(self.server, self.visit)
        self.phones[name].join(name, team)
        return self.phones[name]

    def of(self, team):
        return {each.name: self.phones[each.name] for each in members_of(self.staff.game, team)}

    def host_answers(self, kind, *values):
        status, body = self.host.answer(self.host.question(kind), *values)
        assert status == 200, body

    def campaign(self):
        self.host_answers("open_term")
        term = self.staff.game.terms[-1]
        for team in filter(self.of, term.candidates):
            name, chooser = list(self.of(team).items())[-1]
            chooser.sees("choose")
            chooser.pledge("up", "pick")
            speaker = speaker_for(self.staff.game, team).name
            for each, phone in self.of(team).items():
                phone.is_told("team_picked_own" if each == name else "team_picked_mate", name=name, term=term.number)
                phone.is_shown("team_stage_own" if each == speaker else "team_stage_mate", name=speaker)
        self.host_answers("open_vote")
        voters = [team for team in (1, 2) if team not in term.candidates]
        for team in voters:
            self.vote(team, min(term.candidates))
        return voters

    def vote(self, team, candidate):
        name, voter = next(iter(self.of(team).items()))
        voter.vote(candidate)
        self.is_saved(team, candidate, name)

    def is_saved(self, team, candidate, name):
        for each, phone in self.of(team).items():
            is_voting_for(phone, candidate)
            phone.is_told("team_voted_own" if each == name else "team_voted_mate", name=name)
        self.ballots[self.staff.game.term_number, team] = candidate

    def race(self, team):
        """Both taps are made on the same question, and the one that arrives second is stale."""
        (name, first), (_, second), *_ = self.of(team).items()
        _, one, other, *_ = sorted(self.staff.game.terms[-1].candidates)
        held = []
        second.page.route("**/api/answer*", lambda route: held.append(route), times=1)
        second.vote(other)
        second.is_told("sending")
        first.vote(one)
        self.is_saved(team, one, name)
        assert held[0].fetch().status == 409
        held[0].abort()
        second.is_told("team_stale_mate", name=name)
        assert ballot_of(self.staff, team) == one

    def kill_the_server(self, team):
        (name, phone), candidate = list(self.of(team).items())[-1], max(self.staff.game.terms[-1].candidates)
        self.server.stop()
        phone.vote(candidate)
        phone.is_told("vote_unsent")
        self.server = self.serve(port=self.server.port)
        self.is_saved(team, candidate, name)

    def count_and_enact(self):
        self.host_answers("close_vote")
        while self.staff.game.open_term:
            put_up(self.staff, "count")
            question = self.host.questions()[0]
            values = [option["value"] for option in question["options"]]
            if question["kind"] in ("order", "choice") and (phones := self.of(question["player"])):
                (name, phone), *mates = phones.items()
                phone.choose(values[0])
                phone.press("confirm")
                word = "team_chose" if question["kind"] == "choice" else "team_put_first"
                phone.is_shown(f"{word}_own")
                for _, mate in mates:
                    mate.is_shown(f"{word}_mate", name=name)
                self.decided += 1
            else:
                assert self.host.answer(question, *values[: None if question["kind"] == "janken" else 1])[0] == 200
        put_up(self.staff, "standings" if self.staff.game.upcoming else "tally")


@pytest.mark.long
def test_teams_of_browsers_and_bots_play_through_every_mishap_to_exact_scores(staff, serve, visit):
    teams.create(staff, deck=DECK)
    room = Evening(staff, serve, visit)
    for name, team in (("Aki", 1), ("Ben", 1), ("Cy", 2), ("Di", 2)):
        room.arrive(name, team).is_in(team)
    done(staff, "start --fill")
    mishaps = [room.race, room.kill_the_server]

    while staff.game.upcoming:
        voters = room.campaign()
        if voters and mishaps:
            mishaps.pop(0)(voters[0])
        room.count_and_enact()
        if staff.game.term_number == 1:
            room.arrive("Kai", 1).sees("waiting")
            room.host_answers("admit", True)
            room.phones["Kai"].is_in(1)
            done(staff, "member Ben --team 2")
            room.phones["Ben"].is_in(2)
            room.phones["Ben"].press("team_found")

    room.host_answers("finish")
    put_up(staff, "podium")
    assert (mishaps, room.decided > 0) == ([], True)
    assert room.ballots == {key: staff.game.terms[key[0] - 1].ballots[key[1]] for key in room.ballots}
    rows = {row["player"]: row for row in staff.json("standings")["standings"]}
    for team, names in ((1, ["Aki", "Kai"]), (2, ["Cy", "Di", "Ben"])):
        for phone in room.of(team).values():
            phone.sees("result")
            phone.is_shown("final_score", score=rows[team]["score"])
            expect(phone.view.locator(".members .who")).to_have_text(names)
