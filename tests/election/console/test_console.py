import re
import shutil
import signal
from urllib.request import ProxyHandler, build_opener

import pytest

from staff.election.phones.links import mc_path
from staff.election.rules import entries as e
from staff.formats.qr import terminal_qr
from staff.web.launcher import served_address
from tests.support.games import ENVELOPE, laws
from tests.support.processes import FIXTURES, Staff, until
from tests.support.scribe import an_evening, as_command, as_keys, spaced
from tests.support.terminal import BOARD, CLEAR, DOWN, ENTER, ESCAPE, QUIT, REDO, TAB, UNDO, UP

FULL_WIDTH = str.maketrans({**{chr(code): chr(code + 0xFEE0) for code in range(0x21, 0x7F)}, " ": "\u3000"})


def test_a_whole_game_ends_with_the_same_standings_as_by_commands(staff, terminal, tmp_path):
    shutil.copy(FIXTURES / "roster-ja.csv", staff.folder)
    console = terminal("run").shows("1 English").type("２", ENTER, "３", ENTER).shows("a roster-ja.csv")
    console.type(f"a --seed 3 --deck {FIXTURES / 'deck.csv'}", ENTER, "1", ENTER, ENTER).shows(
        "12人を読み込みました", "開始前（全5期）"
    )
    by_commands = Staff(tmp_path)
    by_commands("new", "--roster", FIXTURES / "roster-ja.csv", "--deck", FIXTURES / "deck.csv", "--seed", 3)

    evenings = (an_evening(staff.game, seed) for seed in range(100))
    entries = next(each for each in evenings if {e.Janken, e.PickOrder, e.PickOption} <= set(map(type, each)))
    for revision, entry in enumerate(entries, start=2):
        console.type(as_keys(entry).translate(FULL_WIDTH), ENTER)
        until(lambda revision=revision: console.text and staff.game and staff.game_file.history.revision == revision)
        if command := as_command(entry):
            by_commands(*command.split())

    console.shows("ゲーム終了").type(ENTER).shows("書き出しました")
    assert staff.json("standings") == by_commands.json("standings")
    assert staff.json("standings")["final"]
    assert (staff.folder / "game-results.csv").read_bytes() == by_commands("export", "-", encoding=None)
    assert console.type(QUIT).exit_code() == 0


@pytest.mark.parametrize("separator", [" ", ENTER])
def test_an_ordinary_term_takes_at_most_fifty_keystrokes(staff, terminal, separator):
    staff("new", "--players", 100, "--seed", 1)
    pledges = [("11", "21"), ("32", "43"), ("84", "55"), ("66", "76"), ("91", "25")]
    keys = (
        ENTER
        + "".join(separator.join(cards) + ENTER for cards in pledges)
        + separator.join(["30", "25", "15", "13", "12"])
        + ENTER * 2
    )
    terminal("run").shows("calls term 1").type(keys).shows("After term 1 of 40", "calls term 2")
    assert len(keys) <= 50
    assert (len(staff.game.terms[0].pledges), staff.game.prices) == (5, (15, 20, 10, 10, 8, 10))


@pytest.fixture
def campaign(staff, terminal):
    """The console in term 2, with a law in force and players 1 to 5 on stage."""
    staff.create(dealt=True)
    staff.play(("rise", "up"))
    staff.record(e.OpenTerm(2, (1, 2, 3, 4, 5)))
    return terminal("run").shows("Term 2 of 8", "red 20", "[rise] Each term: green up 1", "#1 P1 >")


def test_a_cards_wording_appears_as_it_is_typed_and_words_find_cards(staff, campaign):
    campaign.type("fall").shows("Abolishes rise: [fall] Each term: green down 1")
    campaign.type(" doubled").shows("[double] Red is doubled", "[boom] Each term: red is doubled")
    campaign.type(" each", ENTER).shows("> fall boom").type(ENTER).shows("would abolish", "#2 P2 >")
    assert staff.game.terms[1].pledges == {1: ("fall", "boom")}


def test_pledges_go_in_any_order_and_the_next_terms_are_queued(staff, campaign):
    next_up = next(player for player in staff.game.upcoming[0] if player > 5)
    campaign.type("4 up up", ENTER, DOWN, DOWN, "zero zero", ENTER, f"{next_up} cash cash", ENTER).shows("not on stage")
    campaign.type(CLEAR, TAB, f"+{next_up} cash cash", ENTER).shows("hands in cards")
    assert staff.game.terms[1].pledges == {4: ("up", "up"), 3: ("zero", "zero")}
    campaign.type(UP, "0 0 9 6 0", ENTER, ENTER, ENTER).shows("Term 3 of 8", "Already handed in")
    assert staff.game.terms[2].pledges == {next_up: ("cash", "cash")}


def test_every_count_is_typed_and_a_wrong_sum_needs_a_mark(staff, campaign):
    campaign.type(TAB, "9 4 1 0 _", ENTER).shows("Type every count")
    campaign.type(CLEAR, "9 4 1 0 0").shows("14 of 15 hands").type(ENTER).shows("1 too few", "> 9 4 1 0 0")
    campaign.type("!", ENTER).shows("staff accepted the sum", "#1 P1 >")


def test_questions_come_only_when_they_matter_and_a_crash_loses_no_answer(staff, campaign, terminal):
    campaign.type("up zero", ENTER, "fall noblue", ENTER, TAB, "5 5 2 2 1", ENTER).shows("Type the winner's number")
    campaign.type("1", ENTER).shows("Do these contradict?").type("2", ENTER)
    campaign.shows("Ask #1 P1", "red ends at 0", "red ends at 10").type("2", ENTER).shows("Press Enter to enact")
    campaign.child.kill(signal.SIGKILL)
    terminal("run").shows("Press Enter to enact", "red 0 → 10").type(ENTER).shows("After term 2")
    assert (staff.game.prices[0], laws(staff.game)) == (10, ["rise", "fall", "noblue"])


def test_undo_is_one_key_and_says_what_it_took_back(staff, campaign):
    campaign.type("up up", ENTER).shows("#2 P2 >")
    campaign.type(UNDO).shows("Took back entry 8: Term 2: #1 P1 pledges cards up, up.", "#1 P1 >")
    campaign.type(REDO).shows("Restored entry 8", "#2 P2 >")


def test_another_terminals_entry_appears_and_a_line_begun_before_it_is_refused(staff, campaign):
    campaign.type("up u").shows("> up u")
    staff("pledge", 1, "zero", "zero")
    campaign.shows("From another terminal", "#2 P2 >").type("p", ENTER).shows("nothing was recorded")
    assert staff.game.terms[1].pledges == {1: ("zero", "zero")}


def test_an_entry_elsewhere_that_leaves_the_question_alone_does_not_get_in_the_way(staff, campaign):
    campaign.type("up u").shows("> up u")
    staff("rename", 9, "Kai")
    campaign.shows("From another terminal").type("p", ENTER).shows("#1 P1 pledges")


def test_any_command_runs_inside_and_its_questions_are_asked_there(staff, campaign):
    campaign.type("/join Gus O'Neill", ENTER).shows("Slips for #21 Gus O'Neill", "21 in the room")
    campaign.type("・ｌｅａｖｅ　９９", ENTER).shows("no player “99”")
    campaign.type(CLEAR, "staff amend count 1 4 10 1 0 0", ENTER).shows("Term 1 winners", "2 keep the winners")
    campaign.type("2", ENTER).shows("the result stands").type("/standings", ENTER).shows(
        "Esc Close", "Standings after 1"
    )
    campaign.type(ESCAPE).shows("^Z Undo").type("?", ENTER).shows("A latecomer")
    assert (staff.game.terms[0].votes[1], staff.game.terms[0].winners) == (4, (1, 2))


def test_the_tally_shows_who_is_missing_and_checks_each_line(staff, terminal):
    staff.create(10)
    staff.record(e.EndEarly(), *(e.CountChips(player, ENVELOPE) for player in range(1, 9)))
    console = terminal("run").shows("Counted: 8 of 10", "Still to come: #9 P9, #10 P10")
    console.type("9 4 0 3 0 3 0 100", ENTER).shows("as their sheet says", "Still to come: #10 P10")
    console.type(ENTER).shows("1 player still to count")
    console.type("10 4 0 3 0 4 0 100", ENTER).shows("11 chips, but they should have 10", "sheet says 100")
    console.type("10 5 0 2 0 3 0 100", ENTER).shows("as their sheet says", "Press Enter to finish")
    assert "Check" not in console.text
    console.type(ENTER).shows("Finished", "A rank is shared")
    assert staff.game.players[10].holding.chips == (5, 0, 2, 0, 3, 0)


def test_the_screen_holds_eleven_candidates_and_many_laws(staff, terminal):
    staff.create(names=["寿限無" * 20] * 20)
    for cards in (("drift", "boom"), ("noblue", "draw"), ("trade", "rise")):
        staff.play(cards, cards)
    staff.record(e.OpenTerm(4, tuple(range(1, 12))))
    console = terminal("run").shows("Term 4 of 8", "[drift]x2", "[rise]", "pink 10", "^Q Quit").type(TAB)
    console.type("1 1 1 1 1 1 1 1 1 0 0").shows("9 of 9 hands", "#11 寿限無")


def test_one_key_starts_the_board_and_opens_the_browser(staff, terminal, tmp_path):
    staff.create()
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    browser.chmod(0o755)
    console = (
        terminal("run", "--port", 0, BROWSER=str(browser)).shows("Board: off").type(BOARD).shows("The board is at")
    )
    url = until(lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text().strip())
    assert re.search(r"Board: \d+", console.text)
    with build_opener(ProxyHandler({})).open(url) as page:
        assert b'id="stage"' in page.read()
    assert console.type(QUIT).exit_code() == 0
    assert served_address(staff.path) is None


def test_a_long_line_does_not_leave_the_prompt_cut(campaign):
    campaign.type('/rule points 7 -5 --reason "showed the ballot to the neighbours before the count"').shows(
        "the count"
    )
    campaign.type(ENTER).shows("gets -5 points", "#1 P1 >")


def test_who_draws_is_on_the_screen_however_long_the_working(staff, terminal):
    staff.create()
    staff.play(("draw", "drift"), ("boom", "rise"))
    staff.open(("up", "shift"), ("up", "up"))
    staff.count()
    terminal("run").shows("Press Enter to enact").type(ENTER).shows("the 14 who voted for a winner", "more lines")


def test_the_desks_qr_code_is_shown_whole(staff, serve, terminal):
    staff.create()
    server = serve("--address", "127.0.0.2")
    code = terminal_qr(f"http://127.0.0.2:{server.port}{mc_path(staff.game_file)}")
    console = terminal("run").shows("Before term 1").type("/links", ENTER).shows("keep this private", "Esc Close")
    assert "\n".join(line.rstrip() for line in code.split("\n")) in console.text


def test_the_results_say_whether_the_saved_file_is_up_to_date(staff, terminal):
    staff.create(10, dealt=True)
    staff.record(e.EndEarly(), e.Finish())
    console = terminal("run").shows("A rank is shared").type(ENTER).shows("game-results.csv is saved and up to date")
    console.type(spaced(*range(1, 11)), ENTER).shows("is out of date").type(ENTER).shows("up to date")


def test_a_board_that_is_already_running_is_shown_as_on_and_is_left_running(staff, terminal, serve):
    staff.create()
    server = serve()
    console = terminal("run").shows(f"Board: {server.port}").type(QUIT).shows(f"process {server.process.pid}")
    assert (console.exit_code(), server.state()["revision"]) == (0, 1)


def test_typing_replaces_a_refused_line(staff, terminal):
    staff.create()
    staff.open()
    console = terminal("run").shows("Term 1").type(TAB, "9 9 9 9 9", ENTER).shows("45", "> 9 9 9 9 9")
    console.type("7 5 2 1 0", ENTER)
    until(lambda: console.text and staff.game.terms[-1].votes)
    assert list(staff.game.terms[-1].votes.values()) == [7, 5, 2, 1, 0]
