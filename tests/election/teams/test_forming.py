"""Teams by commands and over HTTP: making them, joining them, and changing them."""

import csv
from collections import Counter
from pathlib import Path

import pytest

import staff as package
from staff.election.teams.speakers import speaker_for
from staff.election.teams.state import TeamGame
from tests.support import party, teams
from tests.support.commands import done, refusal
from tests.support.hosting import Client
from tests.support.party import Phone
from tests.support.teams import members


def lobby_of(staff, people, *flags):
    staff("new", "--paperless", "--seed", 1, *flags)
    return party.seat(staff, *(f"P{number}" for number in range(1, people + 1)))


def sizes(staff):
    return Counter(map(len, members(staff).values()))


def test_the_rules_do_not_know_of_teams():
    folder = Path(package.__file__).parent / "election"
    sources = [*folder.glob("rules/*.py"), *folder.glob("cards/*.py")]
    assert sources and [each.name for each in sources if "team" in each.read_text(encoding="utf-8").lower()] == []


def test_a_roster_is_drawn_into_even_teams_by_the_seed(staff):
    names = [f"Guest {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(47)]
    (staff.folder / "list.csv").write_text("\n".join(["Name", *names]))
    drawn = []
    for seed in (1, 1, 2):
        staff.path.unlink(missing_ok=True)
        staff("new", "--roster", "list.csv", "--teams", 10, "--seed", seed)
        drawn.append(members(staff))
    assert drawn[0] == drawn[1] != drawn[2]
    assert sizes(staff) == {5: 7, 4: 3} and sorted(name for each in drawn[0].values() for name in each) == names
    assert "nothing to undo" in staff.refuses("undo").lower()


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ("--players 50 --teams 9", "10 to 40 teams"),
        ("--paperless --teams 41", "10 to 40 teams"),
        ("--players 121 --teams 10", "from 11 to 40"),
        ("--players 12 --teams 13", "from 10 to 12"),
        ("--players 481 --teams 40", "10 to 480 people"),
        ("--players 50 --minutes 60 --plan 9", "9"),
    ],
)
def test_teams_outside_the_limits_are_refused(staff, flags, told):
    assert told in staff.refuses("new", *flags.split()) and not staff.path.exists()


def test_results_name_the_members(staff):
    teams.on_paper(staff, dealt=True)
    staff.play()
    staff("export", "r.csv")
    heading, first, *_ = csv.reader((staff.folder / "r.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (heading[-1], first[-1]) == ("members", "A1; B1; C1")
    assert staff.json("standings")["standings"][0]["members"] == ["A1", "B1", "C1"]


def test_a_person_is_added_moved_renamed_and_removed_and_no_term_changes(staff):
    schedule = teams.on_paper(staff).schedule
    done(staff, "member A4 --remove", "join Kai")
    assert members(staff)[4] == ["B4", "C4", "Kai"]
    done(staff, "member Kai --team 2", "member Kai --rename Noa", "member A4 --team 2")
    assert members(staff)[2] == ["A2", "B2", "C2", "Noa", "A4"]
    done(staff, "member Noa --team 2")
    assert (staff.game.schedule, staff.game_file.history.revision) == (schedule, 6)
    done(staff, *["undo"] * 5)
    assert sizes(staff) == {3: 20} and "Kai joins #4 P4" in staff("log")


def test_namesakes_are_told_apart_as_the_refusal_says(staff):
    teams.on_paper(staff)
    done(staff, "join Kai", "join Kai")
    assert "Kai/2 for Kai (team 2)" in refusal(staff, "member Kai --remove")
    done(staff, "member Kai/2 --remove", "member Kai --team 5")
    assert [team for team, names in members(staff).items() if "Kai" in names] == [5]


def test_a_thirteenth_member_is_refused(staff):
    teams.on_paper(staff, teams=10, size=12)
    assert "12 people" in refusal(staff, "member A2 --team 1") and "Every team" in refusal(staff, "join Kai")


def test_members_take_turns_to_speak_unless_the_team_sends_another(staff):
    teams.on_paper(staff)
    assert speaker_for(staff.game, 1).name == "A1"
    done(staff, "member B2 --speaks", "member C1 --team 3")
    assert speaker_for(staff.game, 3).name == "A3"
    staff.play()
    assert [speaker_for(staff.game, team, term=1).name for team in (1, 2)] == ["A1", "B2"]
    assert [speaker_for(staff.game, team).name for team in (1, 2)] == ["B1", "C2"]


def test_in_a_lobby_a_person_picks_a_team_or_gets_the_smallest_and_empty_teams_go(staff, serve):
    staff("new", "--paperless", "--teams", 12)
    server = serve()
    ann, ben, cy = (Phone(server) for _ in range(3))
    joined = [ann.join(name="Ann", team=7), ben.join(name="Ben", team=7), cy.join(name="Cy")]
    assert [body["player"] for _, body in joined] == [7, 7, 1] and ann.path != ben.path
    assert ann.join(name="Ann", team=7) == joined[0] and Phone(server).join(name="Di", team=13)[0] == 409
    assert "--fill" in refusal(staff, "start")
    done(staff, "start --fill")
    assert members(staff) == {1: ["Cy"], 7: ["Ann", "Ben"], **{bot: [] for bot in range(13, 21)}}
    assert ann.question("pledge") == ben.question("pledge") != cy.question("pledge")


def test_a_lobby_that_outgrows_its_teams_gets_another(staff):
    teams.create(staff)
    teams.seat(staff, size=12)
    assert party.seat(staff, "Kai")[0].player == 11


def test_a_lobby_of_100_waits_for_a_plan_and_becomes_teams_with_its_links(staff, serve):
    seated = lobby_of(staff, 100, "--minutes", 45)
    server = serve()
    host = Client(staff, server)
    plan, start = host.call("/api/questions")[1]["questions"]
    assert (plan["kind"], start["kind"], plan["options"][-1]["value"]) == ("plan", "start", 0)
    assert host.call("/api/answer", {"question": start["id"], "answer": []})[0] == 409
    assert "--plan 1" in refusal(staff, "start")
    first = staff.json("plan", "--players", 100, "--minutes", 45, "--paperless")["plans"][0]
    done(staff, "start --plan 1")
    game, team_of = staff.game, {name: team for team, names in members(staff).items() for name in names}
    assert (len(game.players), game.term_total, game.house.speech_seconds) == (
        first["teams"],
        first["terms"],
        first["speech"],
    )
    assert len(team_of) == 100 and max(sizes(staff)) - min(sizes(staff)) <= 1
    for number, path in seated:
        assert Phone(server, path).question("pledge")["player"] == team_of[f"P{number}"]
    done(staff, "undo")
    phone = Phone(server, seated[56].path)
    # It reads first, as a page does: what is sent for a team that has just gone is refused.
    assert not isinstance(staff.game, TeamGame) and phone.call("/api/questions")[0] == 200
    assert phone.call("/api/name", {"name": "Zed"})[0] == 200
    assert staff.game.players[57].name == "Zed"


def test_the_host_answers_with_a_plan_and_then_starts(staff, serve):
    lobby_of(staff, 60, "--minutes", 45)
    done(staff, "leave 3")
    host = Client(staff, serve())
    for kind, answer in (("plan", [1]), ("start", [])):
        question = host.call("/api/questions")[1]["questions"][0]
        assert question["kind"] == kind
        assert host.call("/api/answer", {"question": question["id"], "answer": answer})[0] == 200
    assert sum(map(len, members(staff).values())) == 59 and not staff.game.in_lobby
    assert "#3 P3" in staff("log")


def test_staff_may_choose_to_overrun(staff):
    lobby_of(staff, 60, "--minutes", 45)
    done(staff, "start", answers=["0"])
    assert (len(staff.game.players), staff.game.term_total, staff.game.house.speech_seconds) == (60, 6, 20)


def test_a_lobby_that_fits_alone_starts_unasked_and_fit_offers_the_other_plans(staff):
    lobby_of(staff, 30, "--minutes", 45)
    done(staff, "start")
    assert len(staff.game.players) == 30
    done(staff, "undo", "fit --minutes 60 --plan 1", "start")
    first = staff.json("plan", "--players", 30, "--minutes", 60, "--paperless")["plans"][0]
    assert (len(staff.game.players), staff.game.house.speech_seconds) == (first["teams"], first["speech"])


def test_a_moved_members_link_follows_them_and_a_removed_ones_stops(staff, serve):
    paths, server = teams.started(staff), serve()
    phone, shared = Phone(server, paths["A1"]), Phone(server, staff.json("links")["players"]["1"])
    old = phone.question("pledge")
    assert old == shared.question("pledge")
    done(staff, "member A1 --team 2")
    assert phone.answer(old, *(option["value"] for option in old["options"][:2]))[0] in (403, 409)
    assert phone.question("pledge")["player"] == 2 and not staff.game_file.read_party().choices_of(1)
    done(staff, "member A1 --remove")
    assert phone.call("/api/hand")[0] == 403 and staff.game.players[2].presence == "here"
    renewed = Phone(server, staff.json("member", "B1", "--renew")["path"])
    assert (Phone(server, paths["B1"]).call("/api/hand")[0], renewed.call("/api/hand")[0]) == (403, 200)


def test_a_latecomer_is_let_into_the_smallest_team_or_the_hosts_choice(staff, serve):
    teams.started(staff)
    done(staff, "member A6 --remove")
    server, schedule = serve(), staff.game.schedule
    kai, noa = Phone(server), Phone(server)
    assert [kai.join(name="Kai")[0], noa.join(name="Noa")[0]] == [202, 202]
    done(staff, "admit Kai", "member Noa --team 3")
    assert [kai.join(name="Kai")[1]["player"], noa.join(name="Noa")[1]["player"]] == [6, 3]
    assert staff.game.schedule == schedule
