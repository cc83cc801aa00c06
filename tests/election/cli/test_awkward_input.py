"""Invisible names, enormous decks and other computers' files, through the commands."""

import random
import subprocess
import sys
from collections import Counter

import pytest

from staff.election.decks import HAND_SIZE
from staff.election.setup.dealing import shuffled
from tests.support import party
from tests.support.games import refused
from tests.support.sheets import table
from tests.support.terminal import ENTER

NAMES = [f"{first} {last}" for first in ("Ada", "Bruno", "Esi", "Goro") for last in ("Sala", "Lund", "Pratt")]
UNSEEN = ["\u3164", "\u200d", "\uffa0 \u200c", "\u2800\u2800", "\ufe0f", "\u115f\u1160", "\U000e0041", "\u0301"]
# Tidying leaves nothing of these.
UNSEEN += ["\u200b", "\u2060 \u00ad", "\ufeff", "\u200e\u202e"]
JOINED = ["👩\u200d🔬", "❤\ufe0f", "علی\u200cرضا", "ශ්\u200dරී", "葛\U000e0100城"]


@pytest.mark.parametrize("name", UNSEEN, ids=ascii)
def test_an_invisible_name_is_refused_wherever_one_comes_in(staff, name):
    (staff.folder / "list.txt").write_text("\n".join([*NAMES, name]), "utf-8")
    assert "row 13: the name has only invisible" in staff.refuses("new", "--roster", "list.txt")
    for game in ("woberg", "bus"):
        assert "can be seen" in staff.refuses(game, "new", "Ada", "Bruno", name)
    staff.create(12, names=NAMES)
    for command in (["join"], ["rename", "3"]):
        assert "can be seen" in staff.refuses(*command, name)


@pytest.mark.parametrize(
    ("lines", "row"),
    [
        (["name,note", *(f"{name},x" for name in NAMES), "\u200b,x"], 14),
        (["no,name", *(f"{n},{name}" for n, name in enumerate([*NAMES[:4], " \u200b ", *NAMES[4:]], 1))], 6),
    ],
)
def test_an_invisible_name_is_refused_in_a_table(staff, lines, row):
    (staff.folder / "list.csv").write_text("\n".join(lines), "utf-8")
    assert f"row {row}: the name has only invisible" in staff.refuses("new", "--roster", "list.csv")


def test_a_blank_name_is_skipped_and_an_invisible_cell_elsewhere_is_empty(staff):
    lines = ["name,reading", *(f"{name},\u200b" for name in NAMES), " \u3000,", ",\u200b", ""]
    (staff.folder / "list.csv").write_text("\n".join(lines), "utf-8")
    staff("new", "--roster", "list.csv")
    assert [(player.name, player.reading) for player in staff.game.players.values()] == [(name, "") for name in NAMES]


def test_the_lobby_refuses_them_too_and_keeps_the_joiners_that_a_name_needs(staff):
    party.create(staff)
    for name in UNSEEN:
        with refused("files.unseen_name"):
            party.seat(staff, name)
    party.seat(staff, *JOINED)
    assert [player.name for player in staff.game.players.values()] == JOINED


def test_the_games_language_chooses_the_encodings_and_not_that_of_the_messages(staff):
    (staff.folder / "list.txt").write_bytes("\n".join([*NAMES, "山田 太郎", ""]).encode("cp932"))
    staff("new", "--players", "13", "--lang", "ja")
    assert "read as cp932. Check: 山田 太郎" in staff("names", "list.txt", "--lang", "en")


def test_starting_the_program_does_not_load_the_detector():
    program = "import sys, staff.election.cli.new, staff.formats.toml_file; sys.exit('chardet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_a_terminal_is_asked_for_the_date_and_the_receipt_names_a_couple(staff, terminal):
    rows = [["", *NAMES, "Cy & Di Roy"], ["4/5", *"×" * 13], ["4/6", "×", *"○" * 12]]
    (staff.folder / "poll.csv").write_text(table(rows), "utf-8")
    asked = terminal("new", "--roster", "poll.csv").shows("Which is the game's?", "2 4/6").type("2", ENTER)
    asked.shows("Read 12 names from row 1", "Cy & Di Roy", "Next:")
    assert [player.name for player in staff.game.players.values()] == [*NAMES[1:], "Cy & Di Roy"]


def test_a_deck_of_millions_is_dealt_and_only_its_cards_are_not_printed(staff):
    rows = [["id", "effect", "copies"], *([n, "red +1", 9999] for n in range(1, 501))]
    (staff.folder / "deck.csv").write_text(table(rows), "utf-8")
    staff("new", "--players", "10", "--deck", "deck.csv", "--hands", "dealt")
    staff("join", "Kai", "--seat", "new")
    assert [len(hand) for hand in staff.game.dealt.values()] == [HAND_SIZE] * 11
    assert "--compact" in staff.run("print", "kit").stderr


def test_an_ordinary_pile_is_shuffled_whole_and_only_the_top_of_a_vast_one_is_drawn():
    cards = [*"aaabbc"]
    random.Random(1).shuffle(cards)
    assert shuffled(random.Random(1), Counter(a=3, b=2, c=1), 2) == cards
    drawn = Counter(shuffled(random.Random(1), Counter(a=3 * 10**9, b=10**9, c=0), 1000))
    assert drawn.keys() == {"a", "b"} and drawn.total() == 1000 and 700 < drawn["a"] < 800
