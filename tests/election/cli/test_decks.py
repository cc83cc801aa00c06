import pytest
from openpyxl import load_workbook

from staff.election.cards.base import CardSpec
from staff.election.decks import built_in_deck
from staff.election.inputs.deck import read_deck


def test_the_deck_is_listed_without_a_game_and_from_the_game_once_there_is_one(staff):
    assert "360 cards of 99 kinds" in staff("deck", "list")
    assert "赤丸急上昇" in staff("deck", "list", "赤", "10", "--lang", "ja")
    staff("new", "--players", 20, "--deck", "Simple")
    assert [card["id"] for card in staff.json("deck", "list")["cards"]] == [
        each.id for each in built_in_deck(20, "simple")
    ]
    assert "standard, simple" in staff.refuses("deck", "list", "--deck", "easy")


@pytest.mark.parametrize("name", ["deck.xlsx", "deck.csv"])
def test_an_exported_deck_reads_back_the_same_and_is_never_overwritten(staff, name):
    staff("deck", "export", name, "--players", 24)
    assert read_deck(staff.folder / name).cards == built_in_deck(24)
    assert "!" not in staff("deck", "check", name, "--players", 24)
    assert "already exists" in staff.refuses("deck", "export", name)


def test_an_exported_title_stays_text(staff):
    deck = (CardSpec("007", "manual", 99, title="=1+1", text="-5 points for hats"),)
    staff.create(deck=deck)
    for name in ("deck.csv", "deck.xlsx"):
        staff("deck", "export", name)
        assert read_deck(staff.folder / name).cards == deck
    assert "'=1+1" in (staff.folder / "deck.csv").read_text("utf-8")
    assert load_workbook(staff.folder / "deck.xlsx").active["D2"].data_type == "s"


def test_check_lists_every_fault_with_its_row(staff):
    rows = [
        "id,effect,copies",
        "1,red +1,5",
        "2,purple +1,many",
        "",
        "1,repeal,2",
        "a b,each term: chosen +1,1",
        "6,red +1, blue +1,3",
    ]
    (staff.folder / "deck.csv").write_text("\n".join(rows))
    done = staff.run("deck", "check", "deck.csv")
    expected = [
        (3, "“purple”"),
        (3, "“many”"),
        (5, "already in row 2"),
        (6, "“a b”"),
        (6, "“chosen”"),
        (7, "more cells"),
    ]
    *faults, total = done.stderr.splitlines()
    assert (done.returncode, "6 faults" in total) == (1, True)
    for line, (row, words) in zip(faults, expected, strict=True):
        assert line.startswith(f"Row {row}: ") and words in line
    assert (
        "row 3" in (refusal := staff.refuses("new", "--players", 20, "--deck", "deck.csv")) and "deck check" in refusal
    )


def test_check_points_out_what_is_allowed_but_probably_not_meant(staff):
    rows = [
        "id,effect,copies,topic,text",
        "1,red +1,5,tax,",
        "2,manual,1,,",
        "3,freeze red,1,prices,",
        "4,repeal,0,,Hi",
    ]
    (staff.folder / "deck.csv").write_text("\n".join(rows))
    said = staff("deck", "check", "deck.csv", "--players", 20)
    for words in (
        "without a rule: 2.",
        "for laws: 1.",
        "spelling: 3.",
        "no copies: 4.",
        "changes nothing: 4.",
        "alike",
        "at least 80",
    ):
        assert words in said
