"""Who in a sign-up file plays, and which of its columns are taken."""

import io

import pytest
from openpyxl import load_workbook
from openpyxl.styles import Font

from staff.election.inputs.roster import Columns, read_roster
from staff.election.inputs.signups import Selection
from staff.locale import say
from tests.support.games import refused
from tests.support.sheets import table, workbook

PEOPLE = ["Ada Brightwell", "Bruno Sala", "Carmen Ortiz", "Dmitri Volkov", "Esi Mensah", "Farah Aziz"]
EVERYONE = [*PEOPLE[:2], "Odile Faure", *PEOPLE[2:]]


@pytest.fixture
def read(tmp_path):
    def reading(content, keep=(), drop=(), where=(), **columns):
        path = tmp_path / "roster"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_roster(path, None, Columns(**columns), Selection(keep, drop, where))

    return reading


def names(roster):
    return [entrant.name for entrant in roster.entrants]


def with_column(heading, usual, odile):
    return table([["Name", heading], *([name, usual if name in PEOPLE else odile] for name in EVERYONE)])


def marked_sheet(mark):
    book, saved = load_workbook(io.BytesIO(workbook(People=[["Name"], *([name] for name in EVERYONE)]))), io.BytesIO()
    book["People"]["A2"].font = Font(bold=True)
    book["People"]["A4"].font = Font(strike=mark == "struck")
    book["People"].row_dimensions[4].hidden = mark == "hidden"
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("content", "word"),
    [
        (with_column("Attendee Status", "Attending", "Not Attending"), "not-attending"),
        (with_column("approval_status", "approved", "invited"), "invited"),
        (with_column("参加ステータス", "参加", "参加キャンセル"), "参加キャンセル"),
        (with_column("出欠", "○", "×"), "×"),
        (with_column("RSVP", "Yes", "No"), "no"),
        (with_column("Anmeldung", "Going", "Waiting List"), "waiting-list"),
        (with_column("Status", "", "CANCELED"), "canceled"),
        (with_column("Notes", "", "cancelled"), "cancelled"),
        (with_column("Ticket", "General", "Waitlist"), "waitlist"),
        (with_column("Cancelled?", "no", "yes"), "cancelled"),
        ("\n".join([*PEOPLE, "", "Waiting list (1):", "Odile Faure"]), "waiting-list-1"),
        ("\n".join([*PEOPLE, "# Cancelled", "Odile Faure"]), "cancelled"),
        ("\n".join(["Confirmed", *PEOPLE[:2], "【補欠】", "Odile Faure", "参加", *PEOPLE[2:]]), "補欠"),
        ("\n".join([*(f"{n}. {name}" for n, name in enumerate(PEOPLE, 1)), "Reserves", "1. Odile Faure"]), "reserves"),
        (table([["No.", "Name"], *enumerate(PEOPLE, 1), [], ["Waitlist"], [7, "Odile Faure"]]), "waitlist"),
        ("\n".join([*PEOPLE, "Odile Faure (cancelled)"]), "cancelled"),
    ],
    ids=range(16),
)
def test_whoever_is_plainly_not_coming_is_left_out_unless_kept(read, content, word):
    roster = read(content)
    assert (names(roster), [entrant.number for entrant in roster.entrants]) == (PEOPLE, [1, 2, 3, 4, 5, 6])
    assert [("Odile" in each.name, each.reason.word) for each in roster.left_out] == [(True, word)]
    for kept in (word, "ALL"):
        assert sorted(name[:11] for name in names(read(content, keep=[kept]))) == sorted(n[:11] for n in EVERYONE)


@pytest.mark.parametrize(
    ("content", "word"),
    [
        (with_column("Status", "approved", "On hold"), "on-hold"),
        (with_column("Status", "approved", ""), "blank"),
        (with_column("Status", "approved", "?"), "unclear"),
        (with_column("Attending?", "yes", "maybe"), "maybe"),
        (with_column("Will you attend the quiz on Friday?", "Yes", "No"), "no"),
        (with_column("Notes", "", "may cancel"), "may-cancel"),
        ("\n".join([*PEOPLE[:2], "Ask again:", "Odile Faure", "Coming:", *PEOPLE[2:]]), "ask-again"),
        ("\n".join([*PEOPLE[:2], "Waitlist (by date)", "Odile Faure", "Going", *PEOPLE[2:]]), "waitlist-by-date"),
        ("\n".join([*PEOPLE[:2], "以下補欠", "Odile Faure", "参加", *PEOPLE[2:]]), "以下補欠"),
        ("\n".join([*PEOPLE[:2], "Organisers", "Odile Faure", "Going", *PEOPLE[2:]]), "organisers"),
        (marked_sheet("hidden"), "hidden"),
        (marked_sheet("struck"), "struck"),
    ],
    ids=range(12),
)
def test_a_doubt_is_refused_with_the_flags_that_settle_it(read, content, word):
    with refused("files.who_plays", "Odile Faure", f"--keep {word} or --drop {word}"):
        read(content)
    assert (names(read(content, keep=[word])), names(read(content, drop=[word]))) == (EVERYONE, PEOPLE)


@pytest.mark.parametrize(
    ("heading", "usual", "odile"),
    [
        ("Paid", "yes", "no"),
        ("Status", "Member", "Guest"),
        ("Status", "paid", ""),
        ("Status", "Invited", "Invited"),
        ("Status", "Zugesagt", "Zugesagt"),
        ("Marital status", "married", "single"),
        ("Registered", "2026-11-01", "2026-11-02"),
        ("Have you attended before?", "Yes", "No"),
        ("懇親会", "参加", "不参加"),
        ("Photo consent", "Accepted", "Declined"),
        ("Terms", "I may cancel until Monday", "I may cancel until Monday"),
        ("Email", "a@example.org", "cancel@example.org"),
    ],
)
def test_a_column_about_something_else_leaves_nobody_out(read, heading, usual, odile):
    assert names(read(with_column(heading, usual, odile))) == EVERYONE


def test_any_column_can_be_filtered_on(read):
    paid, status = with_column("Paid", "Yes", "no"), with_column("Status", "approved", "waitlist")
    assert names(read(paid, where=["paid＝ＹＥＳ"])) == names(read(paid, where=["B!=no"])) == PEOPLE
    assert names(read(status, where=["Status=waitlist", "Status=approved"])) == EVERYONE
    for key, flags in {
        "no_such_value": {"where": ["Paid=ys"]},
        "no_such_column": {"where": ["Payd=yes"]},
        "bad_filter": {"where": ["Paid"]},
        "no_such_reason": {"drop": ["no"]},
        "nobody_left": {"where": ["Paid!=yes", "Paid!=no"]},
    }.items():
        with refused(f"files.{key}"):
            read(paid, **flags)


def test_a_form_sent_twice_is_one_player_but_namesakes_and_families_are_not(read):
    rows = [["Name", "Email", "Status"], *([name, f"{name[0]}@example.org", "going"] for name in PEOPLE)]
    again = ["ada brightwell", "a@example.org", "going"]
    others = [["Bruno Sala", "other@example.org", "going"], ["Pia Sala", "b@example.org", "going"]]
    assert names(read(table([*rows, again, *others]))) == [*PEOPLE, "Bruno Sala", "Pia Sala"]
    assert names(read(table([rows[0], [*again[:2], "cancelled"], *rows[1:]]))) == PEOPLE
    with refused("files.who_plays", "row 8", "--drop changed"):
        read(table([*rows, [*again[:2], "cancelled"]]))


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        (["First and last name", "Student?"], lambda n, name: [name, "YN"[n % 2]]),
        (["Who are you (name)?", "Member"], lambda n, name: [name, ("Gold", "Silver")[n % 2]]),
        (["Name", "Please give your name"], lambda n, name: ["anonymous", name]),
        (["Full name", "Last name"], lambda n, name: [name, name.split()[1]]),
        (["First name", "Name"], lambda n, name: [name.split()[0], name]),
        (["First name", "Name"], lambda n, name: name.split()),
        (["Name", "Attendee #"], lambda n, name: [name, 4_200_000_000 + n]),
        (["Name", "受付番号"], lambda n, name: [name, f"TK-{n}"]),
    ],
)
def test_a_column_is_taken_for_what_it_holds(read, headings, cells):
    roster = read(table([headings, *(cells(n, name) for n, name in enumerate(PEOPLE))]))
    assert [(entrant.number, entrant.name) for entrant in roster.entrants] == list(enumerate(PEOPLE, 1))


@pytest.mark.parametrize(("headings", "other"), [(["Name", "Code"], "k{}"), (["Order", "Ticket"], "General")])
def test_a_file_without_its_names_does_not_take_another_column_for_them(read, headings, other):
    rows = [["" if headings[0] == "Name" else 7000 + n, other.format(n)] for n in range(6)]
    with refused("files.which_column"):
        read(table([headings, *rows]))


@pytest.mark.parametrize("place", [0, 3, 6])
@pytest.mark.parametrize("name", ["Sum", "Count", "計"])
def test_a_player_called_sum_is_not_a_total(read, name, place):
    people = [*PEOPLE[:place], name, *PEOPLE[place:]]
    assert names(read("\n".join(people))) == people
    assert names(read(table([["Name", "Age"], *([each, 31] for each in people)]))) == people


@pytest.mark.parametrize("last", [["Sum", 30], ["Count", 6], ["Sum", ""], ["Sum:", 1], ["Total paid", 12], ["Sum: 30"]])
def test_a_total_is_not_a_player(read, last):
    assert names(read(table([["Name", "Fee"], *([name, 5] for name in PEOPLE), last]))) == PEOPLE


def test_readings_go_only_with_the_names_that_they_are_for(read):
    rows = [
        ["氏名", "ふりがな", "ニックネーム", "会社名ふりがな"],
        ["金子 陸", "かねこ りく", "ネコ", "みどりしょうじ"],
    ]

    def reading(**columns):
        return read(table(rows), **columns).entrants[0].reading

    assert (reading(), reading(names="氏名"), reading(readings="none")) == ("かねこ りく", "かねこ りく", "")
    assert (reading(names="ニックネーム"), reading(names="C", readings="B")) == ("", "かねこ りく")
    assert "ふりがな" in say(read(table(rows), names="ニックネーム").unused_readings, "en")


def test_a_run_of_carriage_returns_is_scanned_once(read):
    """Scanned again from each one, these would take the best part of an hour."""
    assert names(read("name\r\r\n" + "\n".join(PEOPLE) + "\r" * 1_000_000 + "Wen")) == [*PEOPLE, "Wen"]
