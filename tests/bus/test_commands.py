import json

import pypdfium2
import pytest

from staff.bus.game_file import BusFile
from tests.support.bus import SHORT_TOWN, bots_play, seen, setup_for
from tests.support.side import ask, refused
from tests.support.terminal import CLEAR, ENTER, QUIT, UNDO


@pytest.mark.parametrize(
    ("line", "cells"),
    [
        ("left A. BC", [[1, 1]]),
        ("right A. BC", [[1, 1], [2, 2]]),
        ("left A..D .B.. C.E.", [[1, 1], [1, 4], [3, 3]]),
        ("right A..D .B.. C.E.", [[1, 1], [1, 4], [2, 2], [3, 3]]),
        ("left .. ..", []),
        ("left help hhhh", [[1, 1], [1, 2], [1, 3], [1, 4]]),
        ("ｒｉｇｈｔ ．Ｘ ｇ．", [[1, 2], [2, 1]]),
    ],
)
def test_visible_lists_the_cells(staff, line, cells):
    assert json.loads(ask(staff, f"bus visible --from {line} --json")) == cells


@pytest.mark.parametrize(
    "line", ["--from left", "A.", "--from up A.", "--from left A. B", "--from left A1", "--from left #"]
)
def test_visible_refuses_bad_input(staff, line):
    refused(staff, f"bus visible {line} --json", code=2)


def test_visible_works_as_a_process_and_gives_reasons(staff):
    assert staff("bus", "visible", "--from", "left", "..", "h.", "--json") == "[[2, 1]]\n"
    staff.refuses("bus", "visible", "--from", "left", "", "--json", code=2)
    said = ask(staff, "bus visible --from left A. BC")
    assert "[A]" in said and "B(2,1) is hidden: the figure at (1,1)" in said and "C(2,2) is hidden: column 1" in said


def test_a_whole_game_is_played_by_commands(staff):
    (staff.folder / "town.toml").write_text(SHORT_TOWN)
    staff("bus", "new", "Ann", "Bo", "--town", "town.toml")
    staff("bus", "place", "１", "１")
    staff("bus", "package", "stop", "2")
    assert "“Shifting”" in staff.refuses("bus", "shift", "1", "1", "back")
    staff("bus", "swap", "1", "1,1", "2,1")
    staff("bus", "shift", "1", "2", "back")
    staff("bus", "pass")
    said = staff("bus", "pass")
    assert "boarding in this order: A(1,1)" in said and "Hidden by a fuller column on the bus's side: A(2,2)" in said
    staff("bus", "package", "stop", "3")
    assert "Who gets off, of 1:A*?" in staff("bus", "package", "stop", "1")
    assert "A has arrived (+1)" in staff("bus", "off", "arrived")
    staff("bus", "package", "stop", "2", "--overrule", "to finish")
    assert "Won by Ann" in staff("bus", "package", "stop", "2", "--overrule", "to finish")
    assert [(row["name"], row["score"]) for row in staff.json("standings")["standings"]] == [("Ann", 1), ("Bo", 0)]
    for line in ("export results.csv", "export results.json", "check", "undo", "redo"):
        ask(staff, line)
    assert (staff.folder / "results.csv").read_text("utf-8-sig").splitlines()[1] == "1,Ann,red,1,yes,1"
    assert len(list((staff.folder / "game.backups").glob("*.staff"))) == 4


def test_rulings_put_the_table_right(staff):
    ask(staff, "bus new Ann Bo")
    for ruling in (
        "move stop 4 1 2 bus 1 1",
        "move supply B stop 4 2 4",
        "bus 1 4 blue down",
        "points bo -2",
        "penalty a",
    ):
        assert "Ruling:" in ask(staff, f"bus rule {ruling} --reason misheard")
    game = BusFile(staff.path).read()
    assert (seen(game, 4), game.scores, game.actor) == (("g... ...B", "A"), (0, -2), 1)
    assert (game.bus(1).route, game.next_stop(game.bus(1))) == ("blue", 2)
    for ruling, why in {
        "move stop 4 1 2 bus 1 1": "no such figure",
        "move bus 1 1 stop 4 1 1": "not free",
        "move bus 1 1 supply Bo": "belongs to Ann",
        "bus 1 3 red up": "These do: teal",
        "pardon Ann": "already",
    }.items():
        assert why in refused(staff, f"bus rule {ruling} --reason misheard")
    assert "left over" in refused(staff, "bus rule move stop 4 --reason x", code=2)
    assert "turn of Bo" in refused(staff, "bus pass --player Ann")


def test_the_demo_plays_to_the_end_in_a_file_of_its_own(staff):
    (staff.folder / "town.toml").write_text(SHORT_TOWN)
    assert "Won by" in ask(staff, "bus demo --players 2 --seed 1 --town town.toml --swaps 2")
    assert BusFile(staff.folder / "bus-demo.staff").read().town.swaps == 2 and not staff.path.exists()


def test_a_rehearsal_compares_each_option_with_margins(staff):
    (staff.folder / "town.toml").write_text(SHORT_TOWN)
    said = staff("bus", "rehearse", "--town", "town.toml", "--players", 2, "--games", 4, "--seed", 1, "--obstacles")
    assert "bots, not people" in said and "Without Obstacles" in said and said.count(" ± ") == 9 * 3
    assert (staff.folder / "bus-rehearsal.html").read_text("utf-8").count("<figure") == 3


def test_the_printed_set_has_the_games_own_town(staff):
    BusFile(staff.path).create(setup_for(double_deckers=True, obstacles=True))
    ask(staff, "bus print table")

    def printed(part):
        pages = pypdfium2.PdfDocument(staff.folder / "table" / f"bus-{part}.pdf")
        return " ".join(page.get_textpage().get_text_range() for page in pages)

    assert printed("stops").count("Obstacle") == 2 and printed("buses").count("(upper)") == 2
    assert "Stop 8" in printed("map") and "Double-deckers" in printed("rules") and "Two swaps" not in printed("rules")
    assert printed("figures").count("→ 7") == printed("figures").count("Score") + 2 == 6
    assert printed("track").count("D opens") == 3 and "Cycle" in printed("figures")
    assert "Who is visible" in printed("rules") and "Behind an obstacle" in printed("rules")
    assert "violet" in printed("map") and "blue" not in printed("map")


def test_the_guided_mode_draws_the_town_and_explains_the_exchanges(staff, terminal):
    screen = terminal("bus", "run").shows("Who plays?")
    screen.type("Ann Bo --double-deckers", ENTER).shows("Ann (A): place", "Stop 8", "Bus 4 teal up 8>2", "[g][A] .")
    screen.type("2 1", ENTER).shows("“Placing”", "Stop 8", "Bus 4")
    screen.type(CLEAR, "ｐａｃ ｓ ８", ENTER, "4 1", ENTER).shows("“Placing”")
    screen.type(" ! agreed", ENTER).shows("Allowed by staff: agreed", "Bo (B): place, shift, swap, reroute, pass?")
    screen.type(*["pass", ENTER] * 4).shows(
        "Bus 1, on orange, reaches stop 4", "1. Visible, and boarding in this order: g(1,1)"
    )
    screen.type(ENTER).shows("Bus 1 (upper), on orange, reaches stop 4")
    screen.type("pac s 1", ENTER).shows("round 2 of 12", "Ann (A)")
    screen.type("pac s 3", ENTER).shows("The greys stay, since nobody").type("0")
    screen.shows("Bus 1 (upper) at stop 5, room for 6. Who gets off, of 1:B, 2:A?", "nobody asks")
    assert "reaches" not in screen.type(UNDO).shows("Took back", "Ann (A)").text
    assert screen.type(QUIT).exit_code() == 0


def test_one_key_passes_and_another_passes_for_the_round(staff, terminal):
    ask(staff, "bus new Ann Bo")
    screen = terminal("bus", "run").shows("F6 Pass", "Ann (A)")
    screen.type("4 ", "\x10").shows("Ann passed.", "Bo (B)")
    screen.type("\x12").shows("Bo passed for the rest of the round.", "Cycle 2 of 5", "Ann (A)")
    screen.type("\x1b[18~").shows("Bus 1, on orange, reaches stop 4")
    screen.type("\x12").shows("Bo passed for the rest").type("\x12").shows("Who gets off")
    screen.type("\x1b[17~").shows("That is not the next step")
    assert screen.type(QUIT).exit_code() == 0 and len(staff.json("log")["entries"]) == 6


def test_the_log_says_who_scored_and_where(staff):
    (staff.folder / "town.toml").write_text(SHORT_TOWN)
    ask(staff, "bus new Ann Bo --town town.toml")
    for line in ("bus swap 1", *["bus pass round"] * 4, "bus off 1", "bus greys 0", "undo", "undo"):
        ask(staff, line)
    for line in ("bus off 0", "undo", "bus off 1", "bus greys 0"):
        ask(staff, line)
    scored = "Bus 1: the greys stay aboard. Ann scored 1 at stop 2."
    texts = [row["text"] for row in staff.json("log")["entries"]]
    assert [row for row, text in enumerate(texts, 1) if "scored" in text] == [8, 9, 14]
    assert texts[-1] == scored and scored in ask(staff, "log")
    assert "Annが停留所2で1点獲得" in staff("--lang", "ja", "log").replace(" ", "")
    ask(staff, "export results.json")
    assert json.loads((staff.folder / "results.json").read_text("utf-8"))["log"][-1]["text"] == scored


def test_a_request_to_get_off_names_the_player_and_the_seat(staff):
    (staff.folder / "town.toml").write_text(SHORT_TOWN)
    ask(staff, "bus new Ann Bo --town town.toml")
    for line in ("bus swap 1", *["bus pass round"] * 4):
        ask(staff, line)
    for line in ("bus off 1", "undo", "log"):
        assert "Bus 1: a request to get off, for Ann's figure in seat 1." in ask(staff, line)
    assert "Annのコマ（1番の席）が降車を希望" in staff("--lang", "ja", "log").replace(" ", "")


def test_a_new_game_empties_a_reversed_bus_from_the_side_that_it_came_from(staff):
    for line in ("new Ann Bo", *["pass"] * 10, "reroute 1 reverse", "package bus 1"):
        ask(staff, f"bus {line}")
    assert seen(BusFile(staff.path).read(), 4) == ("g... A...", "")


def test_staff_run_takes_over_in_the_games_language_to_the_end(staff, terminal):
    BusFile(staff.path).create(setup_for(language="ja", rounds=2))
    bots_play(staff.path, lambda game: game.calls)
    screen = terminal("run").shows("降りるのは", "停留所8")
    bots_play(staff.path)
    assert screen.shows("ゲーム終了").type(QUIT).exit_code() == 0
