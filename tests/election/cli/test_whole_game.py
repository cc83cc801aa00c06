import csv
import io

from tests.support.processes import FIXTURES

COLOURS = ["red", "yellow", "green", "blue", "white", "pink"]
ROW = [
    "rank",
    "player",
    "name",
    "score",
    "chip_value",
    "cash",
    "bonus",
    "wins",
    "votes",
    "chips",
    "colours",
    "certainty",
]

# Each term: the first winner's cards, the second's, the flags for `enact`, and then red and the laws.
TERMS = [
    (("5", "2"), ("6", "1"), [], 12, ["2"]),
    (("8", "7"), ("3", "5"), [], 22, ["2", "3", "8"]),
    (("5", "6"), ("1", "1"), ["--swap", "FIRST"], 10, ["2", "3", "8"]),
    (("4", "7"), ("8", "2"), ["--choose", "4=3"], 10, ["2", "8", "2"]),
    *[(("1", "7"), ("7", "7"), [], red, ["2", "8", "2"]) for red in (12, 14, 16, 18, 20)],
]
FINAL_PRICES = [20, 10, 17, 10, -6, 10]


def test_from_a_sign_up_sheet_to_the_results(staff):
    said = staff("new", "--roster", FIXTURES / "roster.csv", "--deck", FIXTURES / "deck.csv", "--seed", 4)
    assert "Read 23 names from column “Name” of roster.csv: first #1 Ada Brightwell, last #23 Yara Haddad." in said
    assert staff.json("players")["players"][11] == {"player": 12, "name": "Lucia Conti, PhD"}
    schedule = staff.json("schedule")["terms"]
    cash, wins, votes = (dict.fromkeys(range(1, 24), 0) for _ in range(3))

    for term, (first_cards, second_cards, flags, red, laws) in zip(schedule, TERMS, strict=True):
        first, second, *others = candidates = term["candidates"]
        staff("term", "open")
        staff("pledge", first, *first_cards)
        staff("pledge", second, *second_cards)
        hands = [6, 6, *[1] * (len(others) - 1)] if term["term"] == 1 else [7, 6, *[1] * (len(others) - 1)]
        staff("count", *hands, "_")
        if term["term"] == 1:
            assert staff.json("status")["phase"] == "janken"
            staff("janken", first, second)
        staff("enact", *(first if flag == "FIRST" else flag for flag in flags))
        status = staff.json("status")
        assert (status["term"], status["terms"], status["prices"]["red"], status["laws"]) == (
            term["term"],
            9,
            red,
            laws,
        )
        for player, count in zip(candidates, [*hands, 23 - len(candidates) - sum(hands)], strict=True):
            votes[player] += count
        for player, cards in ((first, first_cards), (second, second_cards)):
            wins[player] += 1
            cash[player] += 10 * cards.count("7")

    assert status == {**status, "phase": "tally", "prices": dict(zip(COLOURS, FINAL_PRICES, strict=True))}
    assert "23 players" in staff.refuses("finish")
    holdings = {player: [player % 7, player % 2, 1, player % 3, player % 5, 2] for player in range(1, 24)}
    for player, chips in holdings.items():
        staff(
            "chips", player, *(chips if player % 2 else (f"{c}={n}" for c, n in zip(COLOURS, chips, strict=True) if n))
        )
    assert "is not possible" in staff.refuses("finish")
    staff("finish", "--accept")

    def score(player):
        chips = holdings[player]
        return (
            sum(n * price for n, price in zip(chips, FINAL_PRICES, strict=True)) + cash[player] + 30 * (chips[3] == 0)
        )

    standings = staff.json("standings")
    rows = standings["standings"]
    assert standings["final"] is True
    assert [(row["score"], row["wins"], row["votes"]) for row in rows] == sorted(
        ((score(player), wins[player], votes[player]) for player in holdings), reverse=True
    )
    assert all(row["score"] == score(row["player"]) and row["certainty"] == "exact" for row in rows)

    staff("export", "results.csv")
    saved = (staff.folder / "results.csv").read_bytes()
    assert saved.startswith(b"\xef\xbb\xbfrank,")
    assert staff("export", "-", encoding=None) == saved
    heading, *lines = csv.reader(io.StringIO(saved.decode("utf-8-sig")))
    assert heading == [*ROW, *COLOURS, "decided_by", "status"]
    assert [line[:18] for line in lines] == [
        [str(x) for x in (*map(row.get, ROW), *holdings[row["player"]])] for row in rows
    ]
    assert "is sound" in staff("check")
