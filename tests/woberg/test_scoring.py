import json

import pytest

from tests.support.side import ask, refused

EXAMPLES = {
    "--values 5,3,1 --players 2 red=4 blue=2": [5, 0],
    "--values 5,3,1 --players 3 red=4 blue=2 green=1": [5, 3, 0],
    "--values 5,3,1 --players 4 red=4 blue=2 green=1": [5, 3, 1],
    "--values 5,3,1 --players 2 red=3 blue=3": [0, 0],
    "--values 6,4,2 --players 4 red=2 blue=2 green=2 yellow=1": [4, 4, 4, 2],
    "--values 7,4,2 --players 4 red=5 blue=2 green=2 yellow=1": [7, 2, 2, 0],
    "--values 7,4,2 --players 3 red=5 blue=2 green=2": [7, 0, 0],
    "--values 5,3,1 --players 4 red=3 blue=1 green=0 --campaign --home red": [9, 3, 0],
    "--values 5,3,1 --players 4 red=3 blue=3 green=1 --campaign --home red": [3, 3, 1],
    "--values 5,3,1 --players 3 red=1 blue=2 --home red": [3, 5],
    "--values 0,0,0 --players 5 red=0 blue=1 --home red --home blue": [0, 2],
    "--values 5,3,1 --players 5 red=0 --campaign --home red": [0],
    "--values ５，３，１ --players ４ red＝１ blue＝２": [3, 5],
}


@pytest.mark.parametrize(("line", "points"), EXAMPLES.items())
def test_one_area_pays_as_in_the_worked_examples(staff, line, points):
    said = json.loads(ask(staff, f"woberg score-region {line} --json"))
    assert list(said.items()) == list(zip(("red", "blue", "green", "yellow"), points, strict=False))


def test_the_calculator_keeps_the_names_as_typed_and_needs_no_game(staff):
    line = ("woberg", "score-region", "--values", "5,3,1", "--players", 4, "Zoë B=3", "青木=3", "a=1")
    assert staff(*line, "--json") == '{"Zoë B": 3, "青木": 3, "a": 1}\n'
    assert staff.contents() == {}
    assert "named twice" in staff.refuses(*line, "a=2", "--json", code=2)


def test_without_json_it_shows_the_working(staff):
    said = ask(staff, "woberg score-region --values 7,4,2 --players 4 red=5 blue=2 green=2 --campaign --home red")
    assert [line.split() for line in said.splitlines()[2:4]] == [
        ["red", "5", "1st", "7", "2", "2", "11"],
        ["blue", "2", "3rd", "(tied)", "2", "2"],
    ]


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"--values={values} --players 3 red=1"
            for values in ("5,3", "5,3,1,0", "5,3,", "5,-3,1", "5,x,1", "5.0,3,1")
        ),
        *(f"--values 5,3,1 --players {size} red=1" for size in (1, 6, -2, "two", 10**20)),
        *(f"--values 5,3,1 --players 2 {rest}" for rest in ("red=-1", "red=1.5", "red=", "red", "=1", "red=1 red=2")),
        *(f"--values 5,3,1 --players 2 {rest}" for rest in ("", "a=1 b=1 c=1", "red=1 --home blue")),
        "--players 2 red=1",
        "--values 5,3,1 red=1",
    ],
)
def test_a_line_that_cannot_be_scored_is_wrong_usage(staff, line):
    assert refused(staff, f"woberg score-region {line} --json", code=2)


TALLY = "woberg tally --players red,blue,green --leader markt --home red=duin,blue=haven --home green=park"
COUNTS = "woberg=2,1,0 duin=2,0,0 haven=0,2,0 park=0,0,2 markt=0,0,1"


def test_a_whole_general_scoring_is_counted_without_a_game(staff):
    line = f"{TALLY} {COUNTS} --dial red=haven --dial blue=duin"
    assert json.loads(ask(staff, f"{line} --json")) == {"red": 15, "blue": 9, "green": 15}
    assert "haven 6/4 2: 4 2: 4 . tie" in " ".join(ask(staff, line).split())
    assert "campaign region cannot be dialled" in refused(staff, f"{TALLY} {COUNTS} --dial red=markt")
    assert "one number for each" in refused(staff, f"{TALLY} duin=1,2", code=2)


def test_on_a_terminal_it_asks_region_by_region_and_forgives_a_slip(staff):
    counts = ["2 1 0", "2 1", "2 1 0", "2 2 0", "", "", "0 0 1", "", "0 0 2", "", ""]
    said = ask(staff, "woberg tally", answers=["3", "markt", "duin", "haven", "park", *counts])
    assert said.split()[-4:] == ["Total", "+15", "+9", "+15"]
