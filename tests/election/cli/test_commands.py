import csv
import io
import re

import pytest

from staff.election.rules import entries as e
from staff.election.rules.scoring import standings
from tests.support.games import chips, laws
from tests.support.processes import FIXTURES


def test_the_game_file_is_the_flag_then_the_variable_then_the_default(staff):
    staff("new", "--players", 10)
    staff("new", "--players", 11, env={"STAFF_GAME": "variable.staff"})
    staff("--game", "flag.staff", "new", "--players", 12, env={"STAFF_GAME": "variable.staff"})
    counts = [len(staff.json("players", "--game", f"{name}.staff")["players"]) for name in ("game", "variable", "flag")]
    assert counts == [10, 11, 12]


def test_the_same_seed_gives_the_same_game_but_another_link(staff):
    def facts(name):
        staff("--game", name, "new", "--players", 21, "--seed", 5, "--chips", "dealt")
        return [staff.json("--game", name, command) for command in ("schedule", "standings", "links")]

    first, second = facts("a.staff"), facts("b.staff")
    assert first[:2] == second[:2]
    assert first[2]["mc"] != second[2]["mc"]


def test_new_warns_under_twenty_and_says_how_long_it_takes(staff):
    said = staff("new", "--players", 12)
    assert "made for 20 or more" in said
    assert "Allow about 1 h 18 min: 60-second speeches" in said


def test_minutes_works_out_the_speeches_or_offers_what_would_fit(staff):
    said = staff.refuses("new", "--players", 44, "--minutes", 120)
    assert "`--plan 1` (22 teams of 2, 9 terms" in said and "44 people playing alone" in said
    assert "30-second speeches, 5 minutes a term" in staff("new", "--players", 32, "--minutes", 120)


def test_house_rules_are_flags(staff):
    flags = "--start-price -5 --start-chips 6 --candidates 4 --candidacies 1 --repeal any --speech 45"
    staff("new", "--players", 20, *flags.split())
    assert staff.game.house == e.HouseRules(-5, 6, 4, 1, "any", 45)


def test_the_packing_list_has_each_envelope_and_its_slips(staff):
    staff("new", "--players", 20, "--chips", "dealt")
    game = staff.game
    listed = [re.findall(r"\d+", line)[2:] for line in staff("packing").splitlines()[2:]]
    assert listed == [
        [str(n) for n in (*player.holding.chips, *game.terms_of(player.number))] for player in game.remaining
    ]


def test_unknown_is_null_in_json_and_empty_in_the_csv(staff):
    staff.create()
    row = staff.json("standings")["standings"][0]
    assert [row[key] for key in ("score", "chip_value", "chips", "colours", "certainty")] == [None] * 4 + ["unknown"]
    assert staff("export", "-").splitlines()[1] == "1,1,P1,,,0,0,0,0,,,unknown,,,,,,,,"


def test_the_csv_keeps_names_as_text_and_marks_leavers_and_tiebreaks(staff):
    names = ["=1+1", "+x", "-x", "@x", "＝SUM(A1)", 'a,"b"', "山田", "O'Neill", "x", "y"]
    staff.create(10, names=names, dealt=True)
    staff.open()
    staff.count(3, 2, 0, 0, 0)
    staff.record(e.Enact(1), e.SetPresence((10,), "left"))
    rows = list(csv.DictReader(io.StringIO(staff("export", "-", encoding="utf-8-sig"))))
    assert [row["name"] for row in rows] == [*(f"'{name}" for name in names[:5]), *names[5:]]
    assert [row["decided_by"] for row in rows[:3]] == ["votes", "wins", ""]
    assert (rows[-1]["rank"], rows[-1]["status"]) == ("", "left")


def test_preview_shows_the_working_and_records_nothing(staff):
    staff.create()
    staff.open(("up", "zero"))
    before = staff.count()
    assert "red 0 → 10" in staff("enact", "--preview", "--swap", "p1")
    assert staff.game == before


def test_each_ruling_shows_its_reason_in_the_log_and_in_explain(staff):
    staff.create(dealt=True)
    staff.play(("drift", "boom"))
    staff.open()
    lines = [
        "price 赤 -3",
        "points 1 -5",
        "cash 1 +7",
        "chips 1 red=-1 blue=+2",
        "trade 1 2 --gives green=1,cash=2 --gets white=1 --accept",
        "no-contradiction rise fall",
        "contradiction drift boom",
        "abolish boom",
        "winners 2 1",
        "allow rare",
    ]
    for number, line in enumerate(lines):
        staff("rule", *line.split(), "--reason", f"because {number}")
    game = staff.game
    row = standings(game).of(1)
    assert (game.prices[0], laws(game), game.terms[1].winners, game.unpledged["rare"]) == (-3, [], (2, 1), 2)
    assert (row.cash, row.bonus, row.player.holding.chips) == (5, -5, chips(red=3, green=2, blue=2, white=4))
    for report in (staff("log"), staff("explain", 1)):
        assert all(f"Reason: because {number}" in report for number in range(len(lines)))


def test_draws_and_the_levy_are_recorded(staff):
    staff.create(dealt=True, bank=39)
    staff.play(("draw", "idle"))
    staff.open()
    staff.count()
    assert "`staff levy 1`" in staff("enact")
    assert "Recorded for 1 of 14" in staff("drew", 6, "ピンク")
    staff("levy", 1)
    staff("paid", 6, "red")
    assert "40 of 234" in staff("bank")
    assert staff.game.players[6].holding.chips == chips(red=3, green=3, white=3, pink=1)


def test_the_door(staff):
    staff("new", "--players", 25, "--seed", 1)
    assert "Read 23 names" in staff("names", FIXTURES / "roster.csv")
    assert "21 of 25 are in" in staff("checkin", *range(1, 21), "yara")
    assert "not here yet" in staff("players")
    assert "#22 Wen, Player 24, Player 25" in staff("no-shows", "--afresh")
    assert (len(staff.json("players")["players"]), staff.json("status")["terms"]) == (21, 8)


def test_people_come_and_go_and_each_step_names_the_slips(staff):
    before = staff.create(dealt=True)
    assert re.search(r"Slips for #21 Kai Mori: hand out term \d, term \d", staff("join", "Kai", "Mori"))
    assert "take back term" in staff("swap", before.upcoming[0][0], "kai")
    staff("rename", "kai", "森 海", "--reading", "もり かい")
    assert "stands in term 1" in staff("away", "もり")
    assert "Slips for #21 森 海: take back term 1, hand out term" in staff("term", "open")
    staff("back", 21)
    quitter = staff.game.terms[0].candidates[0]
    staff("dropout", quitter)
    assert "hand out" in staff("reschedule")
    assert "Left the game: #21" in staff("leave", 21)
    assert "Took back entry 10: Left the game" in staff("undo")
    assert "Standing 0 times instead of 2" in staff("end", "--abandon")
    assert staff.json("status")["phase"] == "tally"


@pytest.mark.parametrize(("flags", "red", "winner"), [([], 0, 2), (["--keep-winners"], 10, 1)])
def test_amend_shows_the_change_asks_and_logs_both_versions(staff, flags, red, winner):
    staff.create(dealt=True)
    staff.play(("up", "idle"), ("zero", "idle"))
    before = staff.record(e.EndEarly(), e.Finish())
    unconfirmed = staff.run("amend", "count", 1, 4, 10, "_", 0, 0)
    assert (unconfirmed.returncode, unconfirmed.stdout, staff.game) == (1, "", before)
    for words in ("#1 P1, #2 P2 → #2 P2, #1 P1", "red 10 → 0", "100 → 60", "--keep-winners --yes"):
        assert words in unconfirmed.stderr

    staff("amend", "count", 1, 4, 10, 1, 0, 0, "--yes", *flags)
    assert (staff.game.prices[0], staff.game.terms[0].winners[0], staff.game.finished) == (red, winner, True)
    log = staff("log")
    assert re.search(r"5  \d{4}-\d\d-\d\d \d\d:\d\d:\d\d  \(amended\) Term 1: votes for #1 P1: 10", log)
    assert re.search("Amended entry 5. Was: .*P1: 10.* Now: .*P1: 4", log)
    staff("undo")
    assert staff.game == before


def test_each_kind_of_amendment_has_a_command(staff):
    staff.create(dealt=True)
    staff.play(("drift", "noblue"))
    staff.open(("up", "zero"), ("repeal", "idle"))
    staff.count(5, 5, 2, 2, 1)
    staff.record(e.Janken(2, (1, 2)), e.Enact(2, (), (("repeal", "drift"),)), e.EndEarly(), e.Finish())
    assert "--keep-winners" in staff.refuses("amend", "count", 1, 10, 1, 4, 0, 0, "--yes")
    assert "staff amend chips 9" in staff.refuses("chips", 9, "red=1")
    for line in (
        "candidates 2 1 2 3 4 9",
        "order 2 1",
        "janken 2 2 1",
        "pledge 2 2 repeal double",
        "choice 2 repeal=noblue",
        "chips 9 red=10",
    ):
        staff("amend", *line.split(), "--yes")
    assert (staff.game.prices[0], laws(staff.game), standings(staff.game).of(9).score) == (20, ["drift"], 200)
    assert "Entry 14 is struck out" in staff("amend", "strike", 14, "--yes")
    assert staff.game.phase == "tally"


def test_amending_an_earlier_count_of_chips_says_what_the_holding_then_comes_to(staff):
    staff.create()
    staff("chips", 1, "red=10")
    staff.play(("pick", "idle"), choices=[("pick", "blue")])
    assert "would hold red 9, blue 1, pink 1" in staff("amend", "chips", 1, "red=9", "pink=1", "--yes")
