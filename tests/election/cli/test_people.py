"""Rosters, updated lists and latecomers, as commands and in the console."""

import pytest

from staff.election.phones.links import player_passes
from staff.election.rules import entries as e
from staff.election.schedule import changes
from tests.support.sheets import table
from tests.support.terminal import ENTER, PAGE_DOWN

NAMES = ["Ada Brightwell", "Bruno Sala", "Carmen Ortiz", "Dmitri Volkov", "Esi Mensah", "Farah Aziz"]
NAMES += ["Goro Abe", "Hedy Lund", "Ivo Pratt", "June Okoye", "Kofi Quaye", "Jürgen Lang"]


def names(staff):
    return [player.name for player in staff.game.players.values()]


def listing(staff, people):
    (staff.folder / "list.txt").write_text("\n".join(people), "utf-8")
    return "list.txt"


def test_the_receipt_shows_each_misread_and_its_advice_mends_it(staff):
    rows = [["Name", "Reading", "Status"], *([name, name.upper()[-3:], "going"] for name in NAMES)]
    (staff.folder / "mac.csv").write_bytes(table([*rows, ["Xu Wen", "", "waitlist"]]).encode("mac_roman"))
    said = staff("new", "--roster", "mac.csv")
    for phrase in ("read as cp1252. Check: JŸrgen Lang", "“waitlist” in column “Status”): Xu Wen", "column “Reading”"):
        assert phrase in said
    staff("names", "mac.csv", "--encoding", "mac_roman", "--keep", "waitlist", "--reading-column", "none")
    assert names(staff) == [*NAMES, "Xu Wen"]
    assert not any(player.reading for player in staff.game.players.values())


def test_the_console_asks_where_the_command_refuses(staff, terminal):
    rows = [["Name", "Full name", "Status"], *([name[:3], name, "going"] for name in NAMES)]
    rows += [["Xu", "Xu Wen", "maybe"], ["Yael", "Yael Tov", "cancelled"]]
    (staff.folder / "form.csv").write_bytes(table(rows).encode("cp1252"))
    console = terminal("run", "--lang", "en").shows("How will you play?").type("3", ENTER)
    console.shows("a form.csv").type("a", ENTER, "1", ENTER, ENTER)
    console.shows("has the names?", "2 column “Full name”: Ada Brightwell").type("2", ENTER)
    console.shows("whether to count Xu Wen", "2 Leave them out").type("2", ENTER)
    console.shows("“maybe” in column “Status”): Xu Wen", "Yael Tov", "Check: Jürgen Lang")
    console.type(PAGE_DOWN).shows("Read 12 names")
    assert names(staff) == NAMES


def test_an_updated_list_moves_no_win_check_in_or_phone_code(staff):
    staff.create(12, names=NAMES)
    staff.record(e.CheckIn((1, 2)))
    before, codes = staff.play(), player_passes(staff.game_file)
    said = staff("names", listing(staff, ["Xu Wen", *NAMES[::-1]]))
    assert "New: #13 Xu Wen" in said and "first #13 Xu Wen, last #1 Ada" in said
    assert staff.game.people(range(1, 13)) == list(before.players.values())
    assert codes.items() <= player_passes(staff.game_file).items()
    assert "nothing is recorded" in staff("names", "list.txt")

    assert "--yes" in staff.refuses("names", listing(staff, ["Ada Brightwall", *NAMES[2:], "Yael Tov"]))
    staff("names", "list.txt", "--yes")
    assert names(staff) == ["Ada Brightwall", *NAMES[1:], "Xu Wen", "Yael Tov"]


def test_an_unused_number_passes_on_without_its_phone_code(staff):
    staff.create(12, names=NAMES)
    before = player_passes(staff.game_file)
    assert "#2 Xu Wen (in place of Bruno Sala)" in staff("names", listing(staff, [NAMES[0], *NAMES[2:], "Xu Wen"]))
    assert [number for number, code in player_passes(staff.game_file).items() if code != before[number]] == [2]


@pytest.mark.parametrize(("answer", "code", "first"), [("y", 0, "Ada Brightwall"), ("", 1, NAMES[0])])
def test_names_shows_the_changes_and_asks(staff, terminal, answer, code, first):
    staff.create(12, names=NAMES)
    staff.play()
    asked = terminal("names", listing(staff, ["Xu Wen", "Ada Brightwall", *NAMES[2:]]))
    asked.shows("New: #13 Xu Wen", "Brightwell → Ada Brightwall", "Gone from the list: #2 Bruno Sala", "(y/n)")
    assert (asked.type(answer, ENTER).exit_code(), names(staff)[0]) == (code, first)


def test_rename_keeps_the_reading_unless_it_is_given(staff):
    staff.create()
    staff.record(e.Rename(1, "森 海", "もり かい"))
    assert "もり かい" in staff("rename", 1, "森 櫂")
    assert staff.game.players[1].reading == "もり かい"
    staff("rename", 1, "Kai", "--reading", "")
    assert staff.game.players[1].reading == ""


def test_a_latecomer_is_offered_a_no_shows_envelope(staff, terminal):
    dealt = staff.create(dealt=True)
    staff("checkin", "1-18")
    staff.game_file.enter(lambda game: changes.drop_no_shows(game, afresh=False))
    assert "join again with --seat 19" in staff("join", "Xu Wen")
    staff("undo")
    staff("join", "Xu Wen", "--seat", 19)
    assert "not free" in staff.refuses("join", "Yael Tov", "--seat", 19)

    console = terminal("run").shows("19 in the room").type("/join Yael Tov", ENTER)
    console.shows("unused: #20 P20").type("20", ENTER).shows("Hand Yael Tov the envelopes of #20 P20", "20 in the room")
    game = staff.game
    assert names(staff)[18:] == ["Xu Wen", "Yael Tov"]
    for seat in (19, 20):
        assert (game.players[seat].holding, len(game.terms_of(seat))) == (dealt.players[seat].holding, 2)


def test_one_new_name_is_told_with_the_old_but_a_whole_list_is_not(staff):
    staff("new", "--players", 10)
    (staff.folder / "names.txt").write_text(
        "\n".join(["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"])
    )
    assert "Before:" not in staff("names", "names.txt")
    assert "Before: Bo\n! The same name is in the game already: #3 Cy." in staff("rename", 2, "Cy")
