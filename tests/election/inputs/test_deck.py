import csv

import pytest

from staff.election.cards.base import CardSpec
from staff.election.inputs.deck import read_deck
from tests.support.games import refused
from tests.support.processes import FIXTURES
from tests.support.sheets import table, workbook

ROWS = list(csv.reader((FIXTURES / "deck.csv").read_text().splitlines()))


@pytest.fixture
def read(tmp_path):
    def reading(content):
        (tmp_path / "deck").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_deck(tmp_path / "deck")

    return reading


def test_every_column_is_read():
    cards = read_deck(FIXTURES / "deck.csv").cards
    assert (len(cards), cards[2].topic) == (9, "gifts")
    assert cards[8] == CardSpec("9", "lasting manual", 1, "", "Hats", "Everyone in a hat gets 5 points")


@pytest.mark.parametrize(
    "content",
    [
        table(ROWS, ";", "\r\n").encode("cp1252"),
        table(ROWS, "\t").encode("utf-16"),
        table([["Our deck"], [], *ROWS, ["Total", "", "121"]]),
        table([[f" {title.upper()} " for title in ROWS[0]], *ROWS[1:]]),
        table([row[::-1] for row in ROWS]),
        table([["番号", "効果", "枚数", "トピック", "タイトル", "本文"], *ROWS[1:]]).encode("cp932"),
        table(
            [ROWS[0], *([f"{row[0]}.0", row[1], f"{row[2]}.0", row[3].upper() or "-", *row[4:]] for row in ROWS[1:])]
        ),
        workbook(
            Notes=[["none"]], Cards=[ROWS[0], *([int(row[0]), row[1], int(row[2]), *row[3:]] for row in ROWS[1:])]
        ),
    ],
    ids=range(8),
)
def test_a_deck_reads_the_same_however_it_was_saved(read, content):
    assert read(content).cards == read_deck(FIXTURES / "deck.csv").cards


def test_copies_default_to_one_and_a_mistyped_column_is_reported(read):
    deck = read("id,effect,copys\nA,red +1,9\n")
    assert (deck.cards[0].copies, deck.ignored_columns) == (1, ("copys",))


@pytest.mark.parametrize(
    ("content", "key", "words"),
    [
        ("id,effect\n1,red +1\n\n2,purple +1\n", "files.in_row", "row 4: the effect has “purple”"),
        ("id,effect\n1,red +2, white -2\n", "files.in_row", "row 2"),
        ("id,effect,copies,topic\n1,red +2, white -2,20\n", "files.in_row", "double quotes"),
        ("id,effect\n7,red +1\n07,red +2\n", "files.in_row", "already in row 2"),
        ("id,effect\na b,red +1\n", "files.in_row", "“a b”"),
        ("id,effect,copies\n1,red +1,-2\n", "files.in_row", "“-2”"),
        ("id,effect\n1,\n", "files.in_row", "stops where"),
        ("1,red +1\n", "files.deck_heading", "`effect`"),
    ],
)
def test_an_error_names_the_row_and_the_word(read, content, key, words):
    with refused(key, words):
        read(content)


def test_a_topic_is_the_same_under_either_of_its_names(tmp_path):
    rows = [
        "id,effect,topic,topic_ja",
        "1,freeze red,,物価",
        "2,freeze blue,prices,物価",
        "3,freeze pink,物価,",
        "4,freeze white,prices,",
    ]
    (tmp_path / "deck.csv").write_text("\n".join(rows), "utf-8")
    assert {(card.topic, card.topic_ja) for card in read_deck(tmp_path / "deck.csv").cards} == {("prices", "物価")}


@pytest.mark.parametrize(
    "content",
    [
        *(f"id,copies,effect,{after}\n1,90,each term: red +2, white -2\n" for after in ("topic", "title", "notes", "")),
        "id,copies,effect,topic\n1,90,each term: red +2, whte -2\n",
        workbook(Cards=[["id", "effect", "topic"], [1, "red +2", "proposer cash +5"]]),
    ],
    ids=range(6),
)
def test_an_effect_cut_at_its_comma_is_a_fault(read, content):
    with refused("files.in_row", "row 2", "rest of the effect"):
        read(content)


def test_a_title_may_repeat_the_effect_or_start_like_a_total(read):
    rows = [["title", "id", "effect", "text"], ["Total war", 1, "red +2", "赤+2"], ["", "sum", "red x2", ""]]
    assert [card.id for card in read(table([*rows, ["Total", "", "2 cards", ""]])).cards] == ["1", "sum"]
