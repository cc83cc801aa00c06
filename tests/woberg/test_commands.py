import csv
import json
import time

from staff.journal import store
from staff.woberg.game_file import WobergFile
from tests.support.processes import until
from tests.support.side import ask, refused
from tests.support.terminal import BOARD, ENTER, QUIT, TAB, UNDO
from tests.support.woberg import SHORT_BOARD, at, bots_play, setup_for

TURNS = ("replenish", "take 5", "place woberg=2", "special 0", "replenish 2", "take 1", "special 0", "place ｗｏ")


def dialling(staff):
    """Ann, at home in duin, has two members in Woberg, and Bo, in haven, has one. The leader is in markt."""
    (staff.folder / "short.toml").write_text(SHORT_BOARD)
    ask(staff, "woberg new Ann Bo --board short.toml --draws typed")
    for line in ("draw duin haven markt", "round ma lu po rec camp", "bid 7", "bid 3", *TURNS):
        ask(staff, f"woberg {line}")


def test_a_whole_game_is_played_by_commands(staff):
    (staff.folder / "short.toml").write_text(SHORT_BOARD)

    def woberg(line):
        return staff("woberg", *line.split())

    assert "woberg draw" in woberg("new =Ann 青木 --board short.toml --draws typed")
    assert "Round 1 is about to start" in woberg("draw du ha ma")
    assert "=Ann bids one of 1, 2," in woberg("round march lure poll recruit campaign")
    woberg("bid red 7")
    assert "“Bidding”: 7 has been bid" in staff.refuses("woberg", "bid", 7)
    assert "Turn order: 青木, =Ann" in woberg("ｂｉｄ 青 ９")
    for line in ("replenish", "take campaign", "special bos", "place duin=3 woberg=1", "replenish 1", "take 3"):
        woberg(line)
    assert "Allowed by staff: agreed" in woberg("place kerk=3 --overrule agreed")
    assert "Scores: =Ann 6, 青木 0" in woberg("special kerk")
    assert "station" not in woberg("dial 青木 station")
    # 青木: Woberg 5, duin 4, haven 6 + 2, station 5. Ann: the poll 6, and kerk 6.
    assert "Scores: 青木 22, =Ann 12" in woberg("score")

    staff("export", "results.csv")
    content = (staff.folder / "results.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(content.decode("utf-8-sig").splitlines())) == [
        ["rank", "name", "colour", "score", "winner", "round_1", "other"],
        ["1", "青木", "blue", "22", "yes", "22", "0"],
        ["2", "'=Ann", "red", "12", "", "6", "6"],
    ]
    assert "is sound" in staff("check")


def test_nothing_tells_one_dial_from_another_until_they_are_revealed(staff):
    dialling(staff)
    start = staff.path.read_bytes()

    def everything_said(dial):
        staff.path.write_bytes(start)
        lines = (f"woberg dial Ann {dial}", "undo", "redo", "status", "status --json", "standings", "export all.json")
        said = [ask(staff, line) for line in lines]
        exported = json.loads((staff.folder / "all.json").read_text())
        log = [row["text"] for row in exported.pop("log") + json.loads(ask(staff, "log --json"))["entries"]]
        return said, exported, log

    assert everything_said("polder") == everything_said("markt --overrule agreed") == everything_said("station")
    assert "statoin" not in refused(staff, "woberg dial Bo statoin")
    assert "kerk" not in refused(staff, "woberg dial kerk")
    for line in ("dial Bo polder", "dial Bo kerk", "score"):
        ask(staff, f"woberg {line}")
    log = ask(staff, "log")
    assert "Ann dialled station" in log and "Bo dialled kerk" in log and "polder" not in log
    assert "station" not in ask(staff, "undo") + ask(staff, "log")


def test_rulings_correct_the_game_and_the_log_keeps_their_reasons(staff):
    dialling(staff)
    for ruling in ("points Bo -2", "move Ann woberg hand 2", "home Ann kerk", "leader bos", "return Ann 7"):
        assert "reason" in refused(staff, f"woberg rule {ruling}")
        ask(staff, f"woberg rule {ruling} --reason misheard")
    status = json.loads(ask(staff, "status --json"))
    ann, bo = status["players"]
    assert (bo["score"], ann["woberg"], ann["home"], status["leader"], status["waiting_for"]) == (
        -2,
        0,
        "kerk",
        "bos",
        [2],
    )
    assert ann["power_cards"] == list(range(1, 13))
    assert ask(staff, "log").count("(misheard)") == 5
    assert "has 0 members in Woberg" in refused(staff, "woberg rule move Ann woberg duin 1 --reason again")


def test_a_lost_file_comes_back_from_the_backup_of_its_last_round(staff):
    dialling(staff)
    before = ask(staff, "status")
    staff.path.write_bytes(b"coffee")
    assert "Restored" in ask(staff, "restore")
    assert ask(staff, "status") == before
    assert "Backed up" in ask(staff, "backup")


def test_an_export_keeps_a_file_that_it_did_not_write(staff):
    dialling(staff)
    (staff.folder / "results.csv").write_text("rank,player,name\n1,7,Gus\n")
    assert "kept as results-old.csv" in ask(staff, "export results.csv")
    assert "kept" not in ask(staff, "export results.csv")
    assert "never overwritten" in refused(staff, "export game.staff")


def test_the_demo_plays_to_the_end_in_a_file_of_its_own(staff):
    assert "Elected mayor" in ask(staff, "woberg demo --players 2 --seed 1")
    assert WobergFile(staff.folder / "woberg-demo.staff").read().finished and not staff.path.exists()


def cue(staff):
    with store.opened(staff.path) as file:
        return file.setting("cue", {"part": None})


def test_the_guided_mode_plays_a_whole_game_and_shows_no_dial(staff, terminal):
    (staff.folder / "short.toml").write_text(SHORT_BOARD)
    screen = terminal("woberg", "run").shows("Who plays?")
    screen.type("Ann", ENTER).shows("2 to 5 players, not")
    screen.type("Ann Lee, Bo --board short.toml", ENTER).shows("printed cards?").type("maybe", ENTER).shows("> maybe")
    screen.type("y", ENTER).shows("are to be drawn", "Type")
    screen.type("du ha ma", ENTER, "ma lu po rec camp", ENTER, "7", ENTER, "7", ENTER).shows("“Bidding”", "> 7")
    screen.type("3", ENTER).shows("Bo bid 3.").type(ENTER, "5", ENTER).shows(
        "Ann Lee places up to 5 in haven, bos, molen, kerk, Woberg"
    )
    screen.type(TAB).shows("Move the campaign leader").type("bos", ENTER).shows("in duin, markt, park, Woberg")
    screen.type("wo 2 kerk", ENTER).shows("“Placing”").type(" ! agreed", ENTER).shows("Allowed by staff: agreed")
    screen.type(ENTER, "1", ENTER, "wo", ENTER, "0", ENTER).shows("Ann Lee, dial any region but bos")

    # The map names each region once.
    assert screen.type("station").shows("> ******").text.count("station") == 1
    assert screen.type(ENTER).shows("Bo, dial").type(UNDO).shows("Took back").text.count("station") == 1
    assert "statoin" not in screen.type("statoin", ENTER).shows("Dial again").text
    assert screen.type("/dial Bo polder").shows("> ******").text.count("polder") == 2
    screen.type(ENTER, "station", ENTER).shows("scoring is ready")
    screen.type("/dial Bo", ENTER, "p", ENTER).shows("Dial again").type("polder").shows("> ******")
    screen.type(ENTER).shows("scoring is ready")

    screen.type(ENTER).shows("Woberg pays 5 (1 of 6)", "Ann Lee dialled station", "Bo dialled polder")
    screen.type(ENTER).shows("duin pays 4 (2 of 6)", "Ann Lee +11")
    assert until(lambda: cue(staff)["part"] == 1) and cue(staff)["since"] > time.time()
    screen.type(ENTER * 5).shows("Total +22 +12").type(ENTER).shows("Elected mayor: Ann Lee")
    until(lambda: cue(staff)["part"] == 7)
    screen.type("/rule points Bo 10 --reason bet", ENTER).shows("Elected mayor: Ann Lee, Bo")
    screen.type("/board theme light", ENTER).shows("is light")
    assert screen.type(QUIT).exit_code() == 0


def test_on_a_terminal_a_dial_is_asked_for_unseen_and_staff_run_takes_over(staff, terminal):
    WobergFile(staff.path).create(setup_for(language="ja", rounds=1, scoring_rounds=(1,)))
    game = bots_play(staff.path, at("dial"))
    player = next(each for each in game.players if game.count(each, "woberg"))
    region = game.open_regions[-1]
    screen = terminal("woberg", "dial", game.seat(player).name).shows("表示されません").type(region, ENTER)
    assert screen.exit_code() == 0 and region not in screen.text
    assert WobergFile(staff.path).read().dials == {player: region}
    assert terminal("run").shows("ヴォーベルフ", "非公開").type(QUIT).exit_code() == 0


def test_at_the_console_bots_move_by_themselves_and_wait_after_an_undo(staff, terminal):
    screen = terminal("woberg", "run", "--port", "0").shows("Who plays?", "--bots")
    screen.type("Ann --bots 1 --seed 1", ENTER).shows("printed cards?").type(ENTER).shows("Round 1 is about")
    screen.type(ENTER, "13", ENTER).shows("“Bidding”", "> 13").type("\x7f", "2", ENTER)
    screen.shows("Ann bid 12.", "Ada-bot bid", "Ann takes")
    screen.type(UNDO).shows("Ada-bot is paused").type(ENTER).shows("Ann takes")
    links = staff.json("links")
    screen.type("/links Ann", ENTER).shows(links["players"]["1"]).type(BOARD).shows(links["host"], "Phones button")
    assert screen.type(QUIT).exit_code() == 0
