"""Rosters that are not one heading over one list. Each is tried as CSV and as xlsx."""

import pytest

from staff.election.inputs.roster import Columns, read_roster
from staff.election.inputs.signups import Selection
from staff.formats.tables.unclear import Unclear
from tests.support.games import refused
from tests.support.sheets import table, workbook

EN = ["Ada Brightwell", "Bruno Sala", "Carmen Ortiz", "Dmitri Volkov", "Esi Mensah", "Farah Aziz", "Gil Amar", "Hye Im"]
JA = ["金子 陸", "森 あおい", "阿部 健", "服部 翼", "岡田 梢", "三浦 環", "西村 律", "原 千尋"]
ODILE, PIA = "Odile Faure", "Pia Lund"


@pytest.fixture(params=["csv", "tsv", "xlsx"])
def read(request, tmp_path):
    def reading(rows, keep=(), drop=(), where=(), status_column=None, **columns):
        width = max(map(len, rows))
        saved = {
            "csv": lambda: table([[*row, *[""] * (width - len(row))] for row in rows]).encode(),
            "tsv": lambda: table(rows, "\t", "\r\n").encode("utf-16"),
            "xlsx": lambda: workbook(People=rows),
        }
        (tmp_path / "roster").write_bytes(saved[request.param]())
        return read_roster(tmp_path / "roster", None, Columns(**columns), Selection(keep, drop, where, status_column))

    return reading


def names(roster):
    return [entrant.name for entrant in roster.entrants]


def mail(name):
    return f"p{sum(map(ord, name))}@example.org"


def each(people, *cells):
    """A row for each: their name, then these cells."""
    return [[name, *(cell(name) if callable(cell) else cell for cell in cells)] for name in people]


def number(name):
    return 7000 + sum(map(ord, name))


SUMMARY = [["Overview"], ["Event name", "Quiz night"], ["Participants", 8], ["Started", "19:00"], []]
LISTED = [["Name", "Email"], *each(EN, mail)]
MARKS = ["○", "×", *"○" * 7]
WITH_ODILE = [EN[0], ODILE, *EN[1:]]
WITH_HAYASHI = [JA[0], "林 円", *JA[1:]]

PLAIN = {
    "summary, people, log": [
        *SUMMARY,
        ["Who came"],
        *LISTED,
        [],
        ["Activity"],
        ["Time", "Full name", "Action"],
        *(["19:05", name, "spoke"] for name in EN[:5] * 2),
    ],
    "a summary across": [["Topic", "Participants"], ["Quiz", 8], [], ["Name (as shown)", "Email"], *LISTED[1:]],
    "a form of yes and no": [
        ["Sent", "Nickname", "Vegan?", "Driving?", "Photos?", "Tea?"],
        *(["2031/04/05 10:00", name, "Yes", "No", "Yes", "No"] for name in EN),
    ],
    "an average": [["Name", "Score"], *each(EN, 6), ["Average", 6]],
    "days over times": [["Poll"], [], ["", "Sat 5"], ["", "7:00 PM"], *map(list, zip(WITH_ODILE, MARKS, strict=True))],
    "a long summary": [*([f"Setting {n}", "on"] for n in range(25)), [], *LISTED],
    "a log without a title": [*LISTED, [], ["Participant", "Minutes"], *each(EN, 50)],
    "pages": [*LISTED[:5], [], LISTED[0], *LISTED[5:]],
    "tables": [["Table 1"], *LISTED[:5], [], ["Table 2"], LISTED[0], *LISTED[5:]],
    "tables in other columns": [
        ["Table 1"],
        *LISTED[:5],
        [],
        ["Table 2"],
        ["Email", "Surname", "First name"],
        *([mail(name), *name.split()[::-1]] for name in EN[4:]),
    ],
    "tables in a plain list": [["Table 1"], *each(EN[:4]), [], ["Table 2"], *each(EN[4:])],
    "a waiting list of its own": [*LISTED, [], ["2. Waiting list"], ["Place", "Name"], [1, ODILE], [2, PIA]],
    "cancellations first": [["Cancelled"], ["Name", "When"], [ODILE, "Monday"], [], ["Attendees"], *LISTED],
    "full marks": [["Student", "ID", "Login", "Quiz"], ["Max points", "", "", 10], *each(EN, number, mail, 8)],
    "units": [["Name", "Age", "Fee"], ["as on the badge", "years", "euros"], *each(EN, 30, 5)],
    "a form's wording": [
        ["Started", "Seconds", "Q1"],
        ["Start date", "Duration", "What is your name?"],
        ['{"id":"start"}', '{"id":"duration"}', '{"id":"Q1"}'],
        *(["2031-04-05 10:00", 40, name] for name in EN),
    ],
    "merged headings": [["Name", "", "Email"], ["First", "Last", ""], *([*n.split(), mail(n)] for n in EN)],
    "a status over a blank": [["Who", "RSVP"], ["Name", ""], *each(EN, "yes"), [ODILE, "no"]],
    "two languages": [["Name", "Team"], ["氏名", "チーム"], *each(EN, "Reds")],
    "a note on each column": [["Name", "Diet"], ["(required)", "(optional)"], *each(EN, "none")],
    "a test entry": [*LISTED, ["Test User", ""]],
    "across, by date": [["Quiz"], ["In the hall"], ["Bring a pen"], ["", *WITH_ODILE], ["Sat 5 April", *MARKS]],
    "across, with counts": [["Date", "○", "×", *WITH_ODILE], ["4/5", 8, 1, *MARKS]],
    "across, with fields": [["Name", *EN], ["Email", *map(mail, EN)], ["Paid", *["yes", "no"] * 4]],
    "across, with a status": [["Name", *WITH_ODILE], ["RSVP", "yes", "no", *["yes"] * 7]],
    "one line": [EN],
    "one line under a title": [["Players:"], EN],
    "one date": [["Name", "5 April"], *map(list, zip(WITH_ODILE, MARKS, strict=True))],
    "one date and no heading for names": [["", "Sat 5"], *map(list, zip(WITH_ODILE, MARKS, strict=True))],
    "o and x": [["Name", "Attending"], *each(EN, "o"), [ODILE, "x"]],
    "void": [["Name", "Voided at"], *each(EN, ""), [ODILE, "2031-04-01"]],
    "ticks for something else": [["Name", "Paid", "Vegetarian"], *each(EN[:4], "✓", ""), *each(EN[4:], "", "x")],
    "circles as bullets": each(f"● {name}" for name in EN),
    "few people with many columns": [["Name", "Town", "Job", "Diet", "Shirt", "Pet"], *each(EN, *"abcde")],
}
PLAIN_IN_JAPANESE = {
    "summary, people, log": [
        ["1. 概要"],
        ["会議のタイトル", "例会"],
        ["参加者", 8],
        [],
        ["2. 参加者"],
        ["名前", "メール"],
        *each(JA, mail),
        [],
        ["3. 会議中のアクティビティ"],
        ["名前", "参加時刻", "退出時刻"],
        *each(JA, "19:00", "20:00"),
    ],
    "groups": [["1班"], ["氏名", "学年"], *each(JA[:4], 1), [], ["2班"], ["氏名", "学年"], *each(JA[4:], 2)],
    "groups in a plain list": [["【Aチーム】"], *each(JA[:4]), ["【Bチーム】"], *each(JA[4:])],
    "a waiting list": [["氏名", "所属"], *each(JA, "総務"), [], ["キャンセル待ち"], ["順位", "氏名"], [1, "林 円"]],
    "merged headings": [["氏名", "", "出欠"], ["姓", "名", ""], *([*n.split(), "○"] for n in JA), ["林", "円", "×"]],
    "an example": [["氏名", "所属"], ["例）山田 太郎", "営業"], *each(JA, "総務")],
    "full marks": [["氏名", "小テスト"], ["配点", 10], *each(JA, 8)],
    "across": [["例会"], ["日にち", *WITH_HAYASHI], ["4月5日(土)", *MARKS], ["ひとこと", "", "残念です"]],
    "a date": [["参加者", "4/5(土) 19:00〜", "コメント"], *each(JA, "◯", ""), ["林 円", "✕", "残念"]],
    "the party after": [["氏名", "出欠", "懇親会"], *each(JA[:4], "○", "×"), *each(JA[4:], "○", "○")],
}


@pytest.mark.parametrize("layout", PLAIN)
def test_a_plain_layout_is_read_by_its_shape(read, layout):
    assert names(read(PLAIN[layout])) == EN


@pytest.mark.parametrize("layout", PLAIN_IN_JAPANESE)
def test_so_is_a_japanese_one(read, layout):
    assert names(read(PLAIN_IN_JAPANESE[layout])) == JA


DOUBTFUL = {
    "hosts": [["Hosts"], ["Name", "Email"], [ODILE, mail(ODILE)], [], ["Attendees"], *LISTED],
    "staff": [["Staff"], [ODILE], ["Players"], *each(EN)],
    "sunday": [*LISTED, [], ["Sunday"], LISTED[0], [ODILE, mail(ODILE)]],
    "activity": [*LISTED, [], ["Activity"], ["Name", "Minutes"], *each([*EN, ODILE], 50)],
    "unlisted": [*LISTED, [ODILE, mail(ODILE)], [], ["Attended"], ["Name", "Minutes"], *each(EN, 50)],
    "row-11": [*LISTED, [], [ODILE, "chair"], ["Minutes", 50], ["Room", 4]],
    "row-2": [["Name", "ID", "Email", "Quiz"], [ODILE, "", "", 10], *each(EN, number, mail, 8)],
    "catering": [["No.", "Name"], *map(list, enumerate(EN, 1)), [], ["Catering"], [9, ODILE]],
    "no": [["Name", "Response"], *each(EN, "Yes"), [ODILE, "No"]],
    "blank": [["Name", "Quiz night"], *each(EN, "x"), [ODILE, ""]],
    "×": [*each(EN, "○"), [ODILE, "×"]],
    "✗": [*each(f"✓ {name}" for name in EN), [f"✗ {ODILE}"]],
    "△": [["", *EN, ODILE], ["4/5", *"○" * 8, "△"]],
    "false": [*each(EN, "TRUE"), [ODILE, "FALSE"]],
    "titles": [[f"**{ODILE}**"], *each(EN)],
}


@pytest.mark.parametrize("word", DOUBTFUL)
def test_a_doubtful_part_is_refused_with_the_flags_that_settle_it(read, word):
    with refused("files.who_plays", ODILE, f"--keep {word} or --drop {word}"):
        read(DOUBTFUL[word])
    assert names(read(DOUBTFUL[word], drop=[word])) == EN
    assert {*EN, ODILE} <= {name.strip("*") for name in names(read(DOUBTFUL[word], keep=[word]))}


@pytest.mark.parametrize(
    ("people", "titles"), [(EN, ["Sales", "Legal"]), (JA, ["営業部", "総務部"]), (JA, ["■ 営業", "■ 総務"])]
)
def test_titles_that_could_be_names_are_asked_about(read, people, titles):
    plain = [titles[:1], *each(people[:4]), [], titles[1:], *each(people[4:])]
    wide = [["Name", "Email"], titles[:1], *each(people[:4], mail), titles[1:], *each(people[4:], mail)]
    for rows in (plain, wide):
        with refused("files.who_plays", *titles, "--drop titles"):
            read(rows)
        assert names(read(rows, drop=["titles"])) == people


def test_a_title_that_is_dropped_raises_the_question_of_the_rows_under_it(read):
    rows = [["Name", "Team"], *each(EN, "Reds"), [], [ODILE], [PIA, "Blues"]]
    assert names(read(rows, keep=["titles"])) == [*EN, ODILE, PIA]
    with refused("files.who_plays", PIA, "--drop under-11"):
        read(rows, drop=["titles"])
    assert names(read(rows, drop=["titles", "under-11"])) == EN


def test_somebody_without_a_surname_is_no_title(read):
    people = [*EN[:4], "Wen", *EN[4:]]
    assert names(read([*each(EN[:4]), [], ["Wen"], *each(EN[4:])])) == people
    assert names(read([LISTED[0], *each(EN[:4], mail), ["Wen"], *each(EN[4:], mail)])) == people


def test_the_same_name_in_a_log_or_among_the_cancelled_is_asked_about(read):
    log = [["Name", "Join time"], *each([*EN, EN[0]], "19:00")]
    cancelled = [*each([*EN, ODILE]), ["Cancelled"], [ODILE]]
    for rows, word in ((log, "again"), (cancelled, "changed")):
        with refused("files.who_plays", f"--drop {word}"):
            read(rows)
        assert names(read(rows, drop=[word])) == EN


@pytest.mark.parametrize("is_across", [False, True])
def test_of_several_dates_one_is_chosen(read, is_across):
    rows = [["", "4/5", "4/6", "4/12"], *each(EN[:4], "×", "○", "○"), *each(EN[4:], "○", "◯", "×"), [ODILE, *"○×○"]]
    rows = [list(row) for row in zip(*rows, strict=True)] if is_across else rows
    with refused("files.which_date", "3 “4/6”", "--status-column"):
        read(rows)
    assert names(read(rows, status_column="3")) == names(read(rows, status_column="4/6")) == EN
    assert names(read(rows, status_column="none")) == [*EN, ODILE]
    assert names(read(rows, where=["4/5=○"])) == [*EN[4:], ODILE]


def test_a_grid_with_words_on_both_sides_is_asked_about(read):
    rows = [["", *EN], ["Quiz", *"○" * 8], ["Karaoke", *"○" * 8]]
    with refused("files.which_way", "--name-row 1", "--column 1"):
        read(rows)
    assert names(read(rows, name_row=1)) == EN
    with refused("files.no_such_row"):
        read(rows, name_row=9)
    with refused("files.row_or_column"):
        read(rows, name_row=1, names="1")


def test_names_across_are_never_cut_short_and_a_refusal_gives_their_own_row(read):
    with refused("files.too_wide"):
        read([["", *(f"Ada {n}" for n in range(250))], ["4/5", *"○" * 250]])
    with refused("files.who_plays", "row 1:", "in row “4/5”"):
        read(DOUBTFUL["△"])


def test_couples_and_guests_are_named(read):
    several = ["Ada & Bo Lind", "Cy and Di Roy", "+1 (Sam)", "Eve Ito +1", "森夫妻", "原 千尋 ほか2名", "金子・陸＆梢"]
    alone = [["Sandy Anders", "+44 20 7946 0000", 0], ["ジョン・スミス", "+1 555 0100", "no"], ["Lee, Ann", "", ""]]
    rows = [["Name", "Notes", "Guests"], *alone, *each(several, "", ""), [ODILE, "+1 (Sam)", ""], [PIA, "", 2]]
    assert read(rows).with_company == (*several, f"{ODILE} (+1 (Sam))", f"{PIA} (Guests: 2)")


@pytest.mark.parametrize("top", [[["Quiz evening"], []], [["Quiz evening"]]])
def test_a_lone_line_above_a_titled_part_is_asked_about(read, top):
    rows = [*top, ["Coming:"], *each(EN), [], ["Coming late:"], [ODILE]]
    with refused("files.who_plays", "Quiz evening", "--keep row-1 or --drop row-1"):
        read(rows, keep=["coming-late"])
    assert names(read(rows, keep=["coming-late"], drop=["row-1"])) == [*EN, ODILE]
    assert names(read(rows, keep=["coming-late", "row-1"])) == ["Quiz evening", *EN, ODILE]


@pytest.mark.parametrize("asking", ["Osallistuminen", "Tulossa"])
def test_a_heading_and_answers_in_an_unknown_language_are_asked_about(read, asking):
    rows = [["Nimi", asking], [ODILE, "Poissa"], *each(EN, "Tulossa")]
    with refused("files.who_plays", "Nimi", "--keep row-1 or --drop row-1"):
        read(rows, names="1")
    for flags in ({"names": "1", "drop": ["row-1"]}, {"names": "Nimi"}, {"names": "1", "first_row": 2}):
        with refused("files.who_plays", ODILE, "--keep poissa or --drop poissa"):
            read(rows, **flags)
    assert names(read(rows, names="1", keep=["tulossa"], drop=["row-1", "poissa"])) == EN
    assert names(read(rows, names="Nimi", status_column="none")) == [ODILE, *EN]


@pytest.mark.parametrize("above", [[], [["Guest list"]], [["Autumn party"], []]])
@pytest.mark.parametrize("heading", ["Reading", "Name (reading)", "フリガナ", "お名前（カナ）", "No.", "Handle"])
def test_a_lone_heading_that_is_about_something_else_is_no_player_and_is_reported(read, above, heading):
    roster = read([*above, [heading], *each(EN)])
    assert names(roster) == EN and roster.skipped[-1].filled[0] == heading


@pytest.mark.parametrize(
    "people",
    [["Jo Reading", *EN], ["たかなし", *JA], ["Kana", "Aki", "Bo"], [*EN, "Reading", PIA], ["No", *EN]],
)
def test_somebody_whose_name_is_like_such_a_heading_plays(read, people):
    assert names(read(each(people))) == people


def test_kana_over_full_names_may_be_either(read):
    rows = each(["カナ", *JA])
    with pytest.raises(Unclear):
        read(rows)
    assert (names(read(rows, drop=("row-1",))), names(read(rows, keep=("row-1",)))) == (JA, ["カナ", *JA])
