import csv
import io
import json
import resource
import zipfile

import pytest
from openpyxl import Workbook, load_workbook

from staff.election.phones.links import mc_path, player_passes
from staff.formats.tables.xlsx_writing import Sheet, workbook_bytes
from tests.support.eventful import HOSTILE, eventful
from tests.support.processes import Staff


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    staff = Staff(tmp_path_factory.mktemp("event"))
    eventful(staff)
    mc_path(staff.game_file)
    player_passes(staff.game_file)
    for suffix in ("csv", "xlsx", "json", "html"):
        staff("export", f"out.{suffix}")
    return staff


@pytest.fixture(scope="module")
def workbook(played):
    return load_workbook(played.folder / "out.xlsx")


@pytest.fixture(scope="module")
def data(played):
    return json.loads((played.folder / "out.json").read_bytes())


def rows(sheet):
    return list(sheet.values)[1:]


def test_the_results_sheet_is_the_csv_with_real_numbers(played, workbook):
    assert workbook.sheetnames == ["Results", "Terms", "Prices", "Laws", "Log"]
    as_csv = list(csv.reader((played.folder / "out.csv").read_text("utf-8-sig").splitlines()))
    as_cells = [["" if cell is None else str(cell) for cell in row] for row in workbook["Results"].values]
    assert [row[:2] + row[3:] for row in as_cells] == [row[:2] + row[3:] for row in as_csv]
    assert rows(workbook["Results"])[0][:7] == (1, 6, "P6", 9 * 12 + 10 + 15, 118, 0, 15)
    assert all(sheet.freeze_panes == "A2" and sheet["A1"].font.bold for sheet in workbook)


def test_the_other_sheets_follow_the_evening(played, workbook):
    second_term = [row[:2] + row[3:6] + row[7:10:2] for row in rows(workbook["Terms"]) if row[0] == 2]
    assert second_term == [
        (2, 1, 6, 1, "yes", "fall", "noblue"),
        (2, 2, 5, 2, "yes", "repeal", "idle"),
        (2, 3, 2, 3, "no", None, None),
        (2, 4, 2, 3, "no", None, None),
        (2, 5, 0, 5, "no", None, None),
    ]
    assert list(workbook["Prices"].values) == [
        ("After term", "red", "yellow", "green", "blue", "white", "pink"),
        (0, 10, 10, 10, 10, 10, 10),
        (1, 20, 10, 10, 10, 10, 10),
        (2, 21, 10, 11, 10, 10, 10),
        (3, 0, 10, 10, 10, 10, 12),
    ]
    laws = rows(workbook["Laws"])
    assert [(row[0], row[2], *row[4:7]) for row in laws] == [
        ("rise", 2, 1, "no", 2),
        ("drift", 1, 1, "no", 2),
        ("fall", 1, 2, "yes", None),
        ("noblue", 1, 2, "no", 2),
        ("noblue", 1, 3, "yes", None),
    ]
    assert (laws[0][7][:8], laws[1][7][:8], "misread" in laws[3][7]) == ("Replaced", "Repealed", True)
    log, records = rows(workbook["Log"]), played.game_file.history.records
    assert [row[:2] for row in log] == [(each.id, each.at.replace(tzinfo=None, microsecond=0)) for each in records]
    assert [("Typo" in row[2]) for row in log if row[3] == "undone"] == [True]


def test_no_name_runs_as_a_formula(played, workbook):
    cells = {cell.value: cell for row in workbook["Terms"] for cell in row}
    assert [cells[name].data_type for name in HOSTILE[:4]] == ["s"] * 4
    assert cells["=1+1"].quotePrefix
    assert {cell.data_type for sheet in workbook for row in sheet for cell in row} == {"s", "n", "d"}
    assert b"_x005F_x0041_{name}" in unpacked(played.folder / "out.xlsx")


def test_characters_that_xml_forbids_do_not_break_a_workbook():
    content = workbook_bytes([Sheet("sheet", ["name"], [["A\x00B\x0b\ufffe\uffff\ud800C"]])], "en", "test")
    assert load_workbook(io.BytesIO(content))["sheet"]["A2"].value == "A B C"


def test_the_json_holds_the_other_commands_json(played, data):
    assert data["format"] == 1
    for command in ("status", "standings"):
        assert played.json(command).items() <= data.items()
    assert data["log"] == played.json("log")["entries"]


def test_the_json_follows_each_card_and_law(data):
    term = data["term_history"][1]
    assert term["candidates"][1] == {
        "player": 2,
        "pledges": ["repeal", "idle"],
        "votes": 5,
        "place": 2,
        "elected": True,
    }
    steps = [(step["card"], step["player"], step["after"]["red"]) for step in term["steps"]]
    assert steps[:3] == [("rise", None, 20), ("drift", None, 21), ("repeal", 2, 21)]
    assert [each["prices"]["red"] for each in data["price_history"]] == [10, 20, 21, 0]
    laws = data["law_history"]
    assert [law["ended"] and law["ended"]["how"] for law in laws] == ["replaced", "repealed", None, "ruling", None]
    assert [law["card"] for law in laws if law["in_force"]] == data["laws"]
    assert term["steps"][2]["abolished"] == [laws[1]["law"]]
    assert [(each["term"], each["kind"]) for each in data["rulings"]] == [
        (2, "abolish"),
        (3, "reinstate"),
        (3, "set_price"),
    ]
    pledged = {"up", "drift", "cash", "rise", "fall", "noblue", "repeal", "idle", "zero"}
    assert {card["card"] for card in data["cards"]} == pledged


def unpacked(path):
    if not zipfile.is_zipfile(path):
        return path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        return b"".join(map(archive.read, archive.namelist()))


def test_no_export_holds_a_secret(played):
    passes = [secret for each in player_passes(played.game_file).values() for secret in each]
    secrets = [mc_path(played.game_file).partition("=")[2], str(played.folder), *passes]
    exported = b"".join(map(unpacked, played.folder.glob("out.*")))
    assert [secret for secret in secrets if secret.encode() in exported] == []


@pytest.mark.parametrize(("suffix", "japanese"), [("xlsx", "法律"), ("json", '"ja"'), ("html", "選挙特報")])
def test_an_earlier_export_is_replaced_and_any_other_file_is_kept(staff, suffix, japanese):
    staff.create()
    roster = Workbook()
    roster.active.append(["Ada"])
    roster.save(path := staff.folder / f"roster.{suffix}")
    theirs = path.read_bytes()
    assert f"kept as roster-old.{suffix}" in staff("export", path.name)
    staff("export", path.name, "--lang", "ja")
    assert [each.read_bytes() for each in staff.folder.glob("roster-*")] == [theirs]
    assert japanese.encode() in unpacked(path)


def test_what_cannot_be_written_is_refused_and_changes_nothing(staff):
    staff.create()
    assert ".csv, .xlsx, .json, .html" in staff.refuses("export", "results.pdf")
    (staff.folder / "copy.xlsx").write_bytes(staff.path.read_bytes())
    assert "is a game file" in staff.refuses("export", "copy.xlsx")

    def full_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    (staff.folder / "roster.xlsx").write_text("Ada")
    options = {"preexec_fn": full_disk, "env": {"PYTHONDONTWRITEBYTECODE": "1"}}
    assert "disk is full" in staff.refuses("export", "roster.xlsx", **options)
