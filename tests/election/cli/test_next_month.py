"""`--sheets`, what `--like` carries, and the spare sheets for those who walk in."""

import re

import pytest
from msgspec.structs import replace

from staff.election.actions.people import Join
from staff.election.phones.links import player_passes
from staff.election.setup.dealing import deal, with_hands
from tests.support import games, papers

COLOURS = ("red", "yellow", "green", "blue", "white", "pink")


def like(staff, first, *flags, between=()):
    staff("--game", "old.staff", "new", *first.split())
    if between:
        staff("--game", "old.staff", *between)
    return staff("new", "--like", "old.staff", *flags)


def way(staff):
    setup = staff.game.setup
    return "phones" if setup.paperless else (setup.sheets, bool(setup.hands), setup.chip_mode)


@pytest.mark.parametrize(
    ("first", "flags", "wanted"),
    [
        ("--players 20 --sheets", "", (True, True, "dealt")),
        ("--players 20 --sheets --chips counted", "", (True, True, "counted")),
        ("--players 20 --sheets", "--chips counted", (True, True, "counted")),
        ("--players 20 --sheets", "--hands shuffled", (False, False, "dealt")),
        ("--players 20 --sheets", "--paperless", "phones"),
        ("--players 20 --hands dealt", "", (False, True, "counted")),
        ("--paperless", "", "phones"),
        ("--paperless", "--sheets", (True, True, "dealt")),
        ("--paperless", "--hands shuffled", (False, False, "counted")),
    ],
)
def test_like_carries_the_way_of_playing_and_no_box_that_was_never_printed(staff, first, flags, wanted):
    said = like(staff, first, "--players", 24, *flags.split())
    assert (way(staff), staff.game.setup.in_box) == (wanted, ())
    assert "box" not in said


@pytest.mark.parametrize(("flags", "sheets"), [(["--compact", "--only", "sheets"], True), (["--only", "cards"], False)])
def test_dealt_hands_are_carried_as_they_were_printed(staff, flags, sheets):
    said = like(staff, "--players 10 --hands dealt", "--players", 10, between=["print", "kit", *flags])
    assert (staff.game.setup.sheets, "120 cards in the box" in said) == (sheets, not sheets)


def test_a_box_outlasts_an_evening_on_sheets(staff):
    assert "box" not in like(staff, "--players 20", "--players", 30, "--sheets")
    said = staff("--game", "third.staff", "new", "--like", "game.staff", "--players", 30, "--hands", "shuffled")
    assert "has 240 cards" in said and "just the 120" in said


@pytest.mark.parametrize(
    ("flags", "players", "minutes"),
    [
        ("--players 48", 12, 90),
        ("--players 48 --teams 10 --minutes 100", 10, 100),
        ("--players 48 --teams none", 48, None),
        ("--players 11", 11, 90),
    ],
)
def test_like_carries_teams_and_time_where_they_fit_and_says_where_not(staff, flags, players, minutes):
    said = like(staff, "--players 60 --teams 12 --minutes 90", *flags.split())
    assert (len(staff.game.players), staff.game.setup.minutes) == (players, minutes)
    assert ("no time limit" in said, "play alone" in said) == (minutes is None, players == 11)


@pytest.mark.parametrize("flags", ["--paperless", "--hands shuffled"])
def test_sheets_clash_with_other_ways(staff, flags):
    assert "--sheets" in staff.refuses("new", "--players", 20, "--sheets", *flags.split(), code=2)


def test_walk_ins_get_what_is_printed_on_the_spares_in_turn(staff):
    staff("new", "--players", 10, "--sheets", "--seed", 1)
    staff("print", "kit", "--only", "sheets")
    sheets = papers.in_folder(staff)["02-sheets.pdf"]
    assert len(sheets.pages) == 2 * (10 + 2)

    def holds_the_sheet(number):
        game, inside = staff.game, sheets.page_text(2 * number - 1)
        chips = "".join(
            f"{count}{colour}" for count, colour in zip(game.player(number).holding.chips, COLOURS, strict=True)
        )
        cards = ".*".join(re.escape(card + papers.squeezed(game.card(card).title)) for card in game.dealt[number])
        assert len(game.dealt[number]) == 12 and re.search(f"Player{number}.*{cards}", inside)
        assert chips in sheets.page_text(2 * number - 2)
        assert player_passes(staff.game_file)[number].code in inside

    assert "spare sheet 11" in staff("join", "Ana")
    holds_the_sheet(11)
    staff("undo")
    staff("checkin", *range(1, 10))
    staff("no-shows")
    staff("join", "Bo", "--number", 50)
    assert "spare sheet 11" in staff("join", "Cleo", "--seat", "new")
    staff("term", "open")
    Join("Dev", seat="new").do(staff.game_file)
    holds_the_sheet(11)
    holds_the_sheet(12)
    assert "no spare sheet for number 51" in staff("join", "Eli", "--seat", "new")
    staff("print", "kit", "--compact", "--player", 51)
    left = [tuple(map(int, each)) for each in re.findall(r" (\d+)/(\d+) ", staff("deck", "list"))]
    assert all(own == all_ for own, all_ in left) and sum(all_ for _, all_ in left) == 14 * 12


def test_a_game_without_spares_deals_a_latecomer_as_before(staff):
    staff.game_file.create(with_hands(games.setup_for(10, dealt=True)))
    staff("join", "Ana")
    game = staff.game
    before = replace(game, dealt={number: hand for number, hand in game.dealt.items() if number != 11})
    assert game.dealt[11] == deal(before, [11]).shares[0].cards
    assert "@" in staff.game_file.ledger.seats.players[11]


def test_a_game_on_sheets_speaks_of_no_slips_or_envelopes_at_the_door(staff):
    staff("new", "--players", 20, "--sheets", "--seed", 1)
    staff("checkin", *range(1, 20))
    assert "No sheet needs correcting" in staff("no-shows")
    question = Join("Ana").preview(staff.game_file, staff.game)
    handing = Join("Ana", seat=20).preview(staff.game_file, staff.game)
    keys = [question.lines[0].key, question.choices[-1].label.key, handing.lines[0].key]
    assert keys == ["sheet.which_seat", "sheet.new_seat", "sheet.hand_over"]
    said = staff("join", "Ana", "--seat", "new")
    first, second = staff.game.terms_of(21)
    assert f"On the sheet of #21 Ana: write in term {first}, term {second}." in said and "slips" not in said.lower()
