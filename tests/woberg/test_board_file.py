import pypdfium2
import pytest

from staff.woberg.game_file import WobergFile
from staff.woberg.inputs.board_file import DEFAULT_FILE, read_board
from tests.support.side import ask, refused
from tests.support.woberg import DEFAULT

TOWN = """
[regions]
"港町" = { values = [3, 2, 1], borders = ["Old Town"] }
"Old Town" = { values = [9, 2, 1], borders = ["港町", "hill"] }
hill = { values = [3, 2, 1], borders = ["Old Town"] }
"""


@pytest.mark.parametrize(
    ("text", "key", "why"),
    [
        ("round = 3", "round", "no such key"),
        (TOWN.replace("values = [9", "value = [9"), "regions.Old Town.value", "no such key"),
        ('stacks = [["march"], ["lure"], ["bribe"], ["poll"], ["poll"]]', "stacks", "Stack 3 has “bribe”"),
        ('stacks = [["march"], ["lure"], [], ["poll"], ["poll"]]', "stacks", "Stack 3 must be"),
        ('stacks = [["march"]]', "stacks", "five stacks"),
        (TOWN.replace('"港町", "hill"', '"港町"'), "regions.hill.borders", "one-sided"),
        (TOWN.replace('"hill"]', '"hill", "woberg"]'), "regions.Old Town.borders", "“woberg” is not another region"),
        (TOWN.replace('"hill"]', '"hill", "Old Town"]'), "regions.Old Town.borders", "not another region"),
        (TOWN.replace("[9, 2, 1]", "[9, 2]"), "regions.Old Town.values", "three whole numbers"),
        (TOWN.replace("hill", "Hand"), "regions.Hand", "the same as “hand”"),
        ("woberg = [5, -3, 1]", "woberg", "three whole numbers"),
        ("woberg = [5, true, 1]", "woberg", "three whole numbers"),
        (TOWN, "regions", "at least 4 regions"),
        ("rounds = 11", "power", "at least 13 power cards"),
        ("members = 8", "members", "from 9 to"),
        ("rounds = 31", "rounds", "from 1 to 30"),
        ("regions = 3", "regions", "1 to 20 regions"),
        ('power = "high"', "power", "must be a list"),
    ],
)
def test_a_faulty_board_is_refused_by_its_key(staff, text, key, why):
    (staff.folder / "town.toml").write_text(text, "utf-8")
    said = refused(staff, "woberg new Ann Bo Cy --board town.toml")
    assert f"town.toml, key `{key}`" in said and why in said


@pytest.mark.parametrize(
    ("content", "why"), [(b"rounds = [", "not valid TOML"), (b"#" * 70_000, "64 KB"), (b"\x89PNG\x01", "not text")]
)
def test_a_file_that_is_no_board_is_refused(staff, content, why):
    (staff.folder / "town.toml").write_bytes(content)
    assert why in refused(staff, "woberg new Ann Bo --board town.toml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_key_is_replaced_as_a_whole_however_the_file_was_saved(staff, encoding):
    (staff.folder / "town.toml").write_text(f"rounds =\u30004\nmembers = 9{TOWN}", encoding, newline="\r\n")
    said = ask(staff, "woberg new Ann Bo --board town.toml --draws typed")
    assert "5, 7 will never be reached" in said and "No general scoring follows the last round" in said
    ask(staff, "woberg draw 港 old h")
    game = WobergFile(staff.path).read()
    assert (list(game.board.regions), game.board.power) == (["港町", "Old Town", "hill"], DEFAULT.power)
    assert game.members[1] == {"pool": 0, "hand": 7, "Old Town": 2}


def test_a_japanese_game_reads_a_file_that_notepad_saved_as_cp932(staff):
    (staff.folder / "town.toml").write_text(f"rounds =\u30004{TOWN}", "cp932", newline="\r\n")
    staff("woberg", "new", "Ann", "Bo", "--board", "town.toml", env={"STAFF_LANG": "ja"})
    assert list(WobergFile(staff.path).read().board.regions) == ["港町", "Old Town", "hill"]


def test_the_default_is_written_for_editing_and_never_over_a_file(staff):
    ask(staff, "woberg board town.toml")
    assert (staff.folder / "town.toml").read_bytes() == DEFAULT_FILE.read_bytes()
    assert read_board(staff.folder / "town.toml", 5) == DEFAULT
    assert "never overwritten" in refused(staff, "woberg board town.toml")
    assert "changes nothing" in ask(staff, "woberg new Ann Bo --board town.toml")


def test_a_custom_board_is_printed_with_its_own_map_and_cards(staff):
    stacks = 'stacks = [["march", "march"], ["lure"], ["lure"], ["lure"], ["campaign"]]'
    (staff.folder / "town.toml").write_text(stacks + TOWN, "utf-8")
    staff("woberg", "print", "table", "--board", "town.toml", "--players", 2)
    text = {
        file.stem: " ".join(
            " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file)).split()
        )
        for file in (staff.folder / "table").iterdir()
    }
    assert "Old Town 9 2 1 Borders: 港町, Hill" in text["woberg-board"]
    assert [text["woberg-cards"].count(word) for word in ("March", "Lure", "Poll", "Replenish")] == [2, 3, 0, 24]
    assert text["woberg-dials"].count("Old Town") == text["woberg-pieces"].count("Candidate") == 2
    assert "Majorities" in text["woberg-rules"] and "Scandal" not in text["woberg-rules"]
