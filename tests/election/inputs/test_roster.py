import codecs
import csv
import io
import random
import zipfile

import pytest

from staff.core.text import Refusal
from staff.election.inputs.roster import Columns, read_roster
from staff.formats.tables.reading import Reading
from staff.locale import say
from tests.support.games import refused
from tests.support.processes import FIXTURES
from tests.support.sheets import table, workbook

WESTERN = [row[0] for row in csv.reader((FIXTURES / "roster.csv").read_text("utf-8").splitlines()[1:])]
JAPANESE = [row[1] for row in csv.reader((FIXTURES / "roster-ja.csv").read_text("utf-8").splitlines()[1:])]
PLAIN = ["Ada Brightwell", "Bruno Sala", "Carmen Ortiz", "Dmitri Volkov", "Esi Mensah", "Farah Aziz"]


@pytest.fixture
def read(tmp_path):
    def reading(content, encoding=None, separator=None, sheet=None, language="en", **columns):
        path = tmp_path / "roster"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_roster(path, Reading(encoding, separator, sheet, language), Columns(**columns))

    return reading


def names(roster):
    return [entrant.name for entrant in roster.entrants]


def numbers(roster):
    return [entrant.number for entrant in roster.entrants]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize(
    ("people", "heading", "encoding"),
    [(WESTERN, "Your Name *", encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")]
    + [(JAPANESE, "お名前", encoding) for encoding in ("utf-8", "utf-16", "utf-16-le", "cp932")],
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved(read, people, heading, encoding, separator, ending):
    rows = [["Quiz night", "", ""], ["", "", ""], ["Email", heading, "Paid"]]
    rows += [[f"a{n}@example.org", f" {name} ", "yes"] for n, name in enumerate(people)] + [
        ["", "", ""],
        ["Total", "23", ""],
    ]
    # Lines that end as an old Mac's do are a sign of its encoding.
    named = encoding if (encoding, ending) == ("cp1252", "\r") else None
    roster = read(table(rows, separator, ending).encode(encoding), named)
    assert (names(roster), numbers(roster)) == (people, list(range(1, len(people) + 1)))
    assert heading in say(roster.name_columns, "en")


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(WESTERN),
        "\n\n".join(WESTERN),
        "player\n" + "\n".join(WESTERN),
        "Guest list:\n" + "\n".join(WESTERN),
        "Friday\n\nNAME\n" + "\n".join(WESTERN) + "\n\n\n",
        "\n".join(f"{n}. {name}" for n, name in enumerate(WESTERN, 1)),
        "\n".join(f"- {name}" for name in WESTERN),
        "```csv\nname\n" + "\n".join(WESTERN) + "\n```",
        table([["No.", "Name"], *([f"{n:.1E}", name] for n, name in enumerate(WESTERN, 1))]),
        "sep=;\n" + table([["No.", "Name"], *enumerate(WESTERN, 1)], ";"),
        table(enumerate(WESTERN, 1)),
        table([["Numer", "Imię"], *enumerate(WESTERN, 1)]),
        table([["rank", "player", "name"], *([1, n, name] for n, name in enumerate(WESTERN, 1))]),
        table([["Team name", "Name", "Nickname"], *(["Reds", name, "Ace"] for name in WESTERN)]),
        table([["#", "Name"], *enumerate(WESTERN, 1), [24, ""], [25, ""]]),
        table([["Name", "Paid"], *([name, "yes"] for name in WESTERN), [], ["Printed on Monday"]]),
    ],
)
def test_lists_as_people_write_them(read, text):
    roster = read(text)
    assert (names(roster), numbers(roster)) == (WESTERN, list(range(1, 24)))


def test_a_guest_called_guest_is_not_a_heading(read):
    assert names(read("\n".join([*PLAIN, "Guest", "Wen"]))) == [*PLAIN, "Guest", "Wen"]


def test_two_halves_of_a_name_are_joined_in_each_languages_order(read):
    assert names(read(table([["Surname", "First name"], *(name.split()[::-1] for name in PLAIN)]))) == PLAIN
    assert names(read(table([["姓", "名"], *(name.split() for name in JAPANESE)]))) == JAPANESE


def test_badge_numbers_and_readings_are_kept_and_two_people_may_share_a_name(read):
    roster = read(table([["ふりがな", "氏名", "番号"], ["かねこ", "金子 陸", "１０１"], ["かねこ", "金子 陸", "7.0"]]))
    assert [(e.number, e.name, e.reading) for e in roster.entrants] == [
        (101, "金子 陸", "かねこ"),
        (7, "金子 陸", "かねこ"),
    ]


def test_staff_numbers_and_ages_are_not_badges(read):
    assert numbers(
        read(table([["ID", "Name", "Age"], *([40100 + n, name, 30 + n] for n, name in enumerate(PLAIN))]))
    ) == [*range(1, 7)]


def test_xlsx_is_read_from_the_sheet_that_has_names(read):
    people = [["Sign-up"], [], [None, "No.", "Name"], *([None, float(n), name] for n, name in enumerate(WESTERN, 5))]
    roster = read(workbook(Budget=[["Hall", 300]], People=people))
    assert (names(roster), numbers(roster)[0]) == (WESTERN, 5)


@pytest.mark.parametrize("accented", ["Hélène Roy", "João Reis", "Chloé", "Gus O’Neill", "Björn", "Åsa Öberg"])
def test_one_accent_does_not_make_a_western_list_japanese(read, accented):
    assert names(read("\n".join([*PLAIN, accented]).encode("cp1252")))[-1] == accented


@pytest.mark.parametrize("japanese", ["林", "山田 太郎", "Tom田中", "Aさん", "髙橋"])
def test_in_a_japanese_game_one_japanese_name_makes_a_list_cp932(read, japanese):
    assert names(read("\n".join([*PLAIN, japanese, ""]).encode("cp932"), language="ja"))[-1] == japanese


@pytest.mark.parametrize(
    ("people", "encoding"),
    [
        ([*PLAIN, "Gerd Förster", "Jörg Weiß", "Käthe Müller"], "mac_roman"),
        (["山田 太郎", "森 あおい", "阿部 健", "岡田 さくら", "西村 律", "原 千尋"], "euc_jp"),
        (["김민준", "이서연", "박지훈", "최수아", "정도윤", "강하은"], "cp949"),
        (["王伟", "李娜", "张敏", "刘洋", "陈静", "杨杰", "赵丽"], "gb18030"),
    ],
)
def test_an_english_game_reads_the_lists_of_other_computers(read, people, encoding):
    roster = read("".join(f"{name}\r\n" for name in people).encode(encoding))
    assert names(roster) == people
    assert codecs.lookup(roster.encoding).name.startswith(codecs.lookup(encoding).name[:5])


def test_no_match_names_the_flag_which_leaves_unicode_alone(read):
    western = "\n".join([*PLAIN, "Zoé Roy"])
    with refused("files.unknown_bytes", "--encoding"):
        read(western.encode("cp1252"), language="ja")
    for saved in ("cp1252", "utf-8", "utf-8-sig", "utf-16"):
        roster = read(western.encode(saved), "cp1252", language="ja")
        assert (names(roster)[-1], roster.encoding) == ("Zoé Roy", "cp1252" if saved == "cp1252" else None)
    assert names(read("Иван Петров\nАнна".encode("cp1251"), "cp1251")) == ["Иван Петров", "Анна"]
    with refused("files.unknown_encoding"):
        read(western.encode("cp1252"), "klingon")


def test_plain_letters_have_no_encoding_to_name_and_the_whole_file_is_looked_at(read):
    assert read("\n".join(PLAIN)).encoding is None
    rows = [["Name", "Notes"], *([f"Ada {n}", "words " * 100] for n in range(400)), ["Chloé Roy", ""]]
    assert names(read(table(rows).encode("cp1252")))[-1] == "Chloé Roy"


def test_control_characters_never_get_into_a_name(read):
    assert names(read('name\n"\x1b[31mAda\u202e\nB\u200b"\n' + "Chloe\u0301\n")) == [
        "Ada B",
        "Chloé",
    ]


LAST_FIRST = "\n".join(", ".join(name.split()[::-1]) for name in PLAIN)
TWO_SHEETS = workbook(Friday=[["Name"], ["Wen"]], Saturday=[["Name"], *([name] for name in PLAIN)])


@pytest.mark.parametrize(
    ("content", "key", "flag", "settled_by", "expected"),
    [
        (LAST_FIRST, "files.which_column", "--column", {"names": "2+1"}, PLAIN),
        (LAST_FIRST, "files.which_column", "--separator none", {"separator": "none"}, LAST_FIRST.split("\n")),
        (
            table([["Name", "Full name"], *(["x y", n] for n in PLAIN)]),
            "files.which_column",
            "--column",
            {"names": "B"},
            PLAIN,
        ),
        ("Friday\n\n" + "\n".join(PLAIN), "files.title_or_name", "--first-row 3", {"first_row": 3}, PLAIN),
        (TWO_SHEETS, "files.which_sheet", "--sheet", {"sheet": "saturday"}, PLAIN),
        (
            table([["No", "Name"], *([1, n] for n in PLAIN)]),
            "files.badge_twice",
            "--number-column none",
            {"numbers": "none"},
            PLAIN,
        ),
    ],
    ids=range(6),
)
def test_an_ambiguous_file_names_the_flag_that_settles_it(read, content, key, flag, settled_by, expected):
    with refused(key, flag):
        read(content)
    assert names(read(content, **settled_by)) == expected


def packed_zeros():
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(21 * 2**20))
    return saved.getvalue()


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (b"", "files.empty"),
        ("name\n\n", "files.empty"),
        ('No,Name\n1,"Ada\n2,Bruno\n', "files.bad_quote"),
        ("No,Name,Paid\n1,Conti, PhD,yes\n", "files.extra_cells"),
        ("name\nAda\nBj\ufffdrn\n", "files.lost_letters"),
        ("name\n" + "x" * 81, "files.name_too_long"),
        (b"\xd0\xcf\x11\xe0 an old xls", "files.not_a_table"),
        (TWO_SHEETS[:900], "files.not_a_table"),
        ("<html><td>Ada</td>", "files.not_a_table"),
        ("a\n" * 5001, "files.too_many_rows"),
        (b"a" * (5 * 2**20 + 1), "files.too_large"),
        (packed_zeros(), "files.too_large"),
        ("\n".join(PLAIN) + "\0", "files.control_character"),
        (table([["Email", "Any allergies?"], *([f"{n}@example.org", ""] for n in range(9))]), "files.which_column"),
    ],
    ids=range(14),
)
def test_a_file_that_cannot_be_read_says_why(read, content, key):
    with refused(key):
        read(content)


def test_any_mangled_file_is_a_roster_or_a_refusal(read):
    rng, outcomes = random.Random(1), set()
    originals = [(FIXTURES / name).read_bytes() for name in ("roster.csv", "roster-ja.csv", "deck.csv")]
    for _ in range(1500):
        data = bytearray(rng.choice(originals)[: rng.randint(1, 300)])
        for _ in range(rng.randint(0, 4)):
            data.insert(rng.randrange(len(data) + 1), rng.choice(b'",;\t\n\r\0\xff\x83#1 '))
        try:
            outcomes.add(all(names(read(bytes(data)))))
        except Refusal as refusal:
            outcomes.add(bool(say(refusal.text, "ja")) and "refused")
    assert outcomes == {True, "refused"}
