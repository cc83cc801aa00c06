"""A table's links, and what each may see and do. Woberg stands for any table game, since it has secrets."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from staff.tabletop.feed import TableFeed
from staff.woberg.game_file import WobergFile
from staff_server.app import create_app
from tests.support.processes import Server, Staff, until
from tests.support.program import TABLE_GAMES
from tests.support.side import ask, refused
from tests.support.table import Link, links_to
from tests.support.woberg import at, bots_play, setup_for

ANYONE, PLAYERS, HOST = {"nobody", "stranger", "host", "player"}, {"host", "player"}, {"host"}
ROUTES = {
    "/": ANYONE,
    "/api/state": ANYONE,
    "/api/words": ANYONE,
    "/api/code": ANYONE,
    "/me": {"player"},
    "/api/questions": PLAYERS,
    "/api/answer": PLAYERS,
    "/api/try": PLAYERS,
    **dict.fromkeys(["/host", "/api/preview", "/api/act", "/api/cue", "/api/seats"], HOST),
}


def table(staff, serve, stop, **setup):
    WobergFile(staff.path).create(setup_for(**setup))
    game = bots_play(staff.path, stop)
    return game, links_to(staff, serve())


def revision(link):
    return link.server.state()["revision"]


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_there_is_a_link_for_the_tablet_and_for_each_seat_and_renewing_replaces_only_one(staff, game):
    ask(staff, f"{game} new Ann Bo")
    first = staff.json("links")
    assert list(first) == ["host", "room", "players"] and list(first["players"]) == ["1", "2"]
    assert first == staff.json(game, "links") and first["players"]["2"] in ask(staff, "links bo")
    assert "▀" in ask(staff, "links --public-url https://table.example")
    second = staff.json("links", "Bo", "--renew")
    assert second["players"].pop("2") != first["players"].pop("2") and second == first
    assert staff.json("links", "--renew")["host"] != first["host"]
    assert "one link at a time" in refused(staff, "links Ann --host", code=2)


def test_every_route_admits_just_its_roles(staff):
    ask(staff, "woberg new Ann Bo")
    app = create_app(TableFeed(WobergFile(staff.path)))
    old = staff.json("links")["players"]["1"]
    links = staff.json("links", "Ann", "--renew")
    paths = {"nobody": "=", "stranger": old, "host": links["host"], "player": links["players"]["1"]}
    rules = [rule for rule in app.url_map.iter_rules() if not rule.arguments]
    assert {rule.rule for rule in rules} == ROUTES.keys()
    before = staff.contents()
    for rule in rules:
        for role, path in paths.items():
            key, method = path.partition("=")[2], "POST" if "POST" in rule.methods else "GET"
            sent = {"method": method, "headers": {"Authorization": f"Bearer {key}"}, "json": {}}
            status = app.test_client().open(f"{rule.rule}?key={key}", **sent).status_code
            once_in = 400 if method == "POST" else 200
            assert status == (once_in if role in ROUTES[rule.rule] else 403), (rule, role)
    assert staff.contents() == before


def test_an_answer_counts_once_and_not_from_another_player_or_late_or_after_an_undo(staff, serve):
    _, (host, ann, bo, cy) = table(staff, serve, at("bid"))
    [question], start = ann.questions(), revision(host)
    assert (question["kind"], question["player"]) == ("bid", 1) and host.questions() == [question]
    assert bo.questions() == cy.questions() == []
    assert bo.answer(question, 5)[0] == bo.answer(question, 5, route="/api/try")[0] == 409
    assert "Bidding" in ann.answer(question, 13)[1]["error"]

    tried = ann.answer(question, 5, route="/api/try")[1]
    assert tried["lines"][0]["en"] == "Ann bid 5." and tried["state"]["players"][0]["bid"] == 5
    assert revision(host) == start

    with ThreadPoolExecutor() as pool:
        assert [status for status, _ in pool.map(lambda _: ann.answer(question, 5), range(3))] == [200] * 3
    assert ann.answer(question, 6)[0] == host.answer(question, 6)[0] == 409
    assert revision(host) == start + 1

    stale = host.action("undo")
    assert bo.answer(bo.questions()[0], 6)[0] == 200
    assert host.ask("/api/act", stale)[0] == 409
    for undone in ("Bo bid 6.", "Ann bid 5."):
        undo = host.action("undo")
        first, again = host.ask("/api/act", undo), host.ask("/api/act", undo)
        assert first == again and undone in first[1]["lines"][0]
    assert "taken back" in ann.answer(question, 5)[1]["error"]
    assert revision(host) == start + 4 and ann.questions()[0]["id"] != question["id"]
    assert host.ask("/api/act", host.action("redo"))[0] == 200 and bo.questions()


def test_no_reply_tells_of_anothers_dial_or_of_cards_to_come(staff, serve):
    game, (host, *players) = table(staff, serve, at("dial"))
    question = host.questions()[0]
    dialler, regions = players.pop(question["player"] - 1), game.open_regions
    assert dialler.answer(question, regions[0])[0] == 200
    for other in (host, *players):
        for route in ("/api/answer", "/api/try"):
            right, wrong = (other.answer(question, region, route=route) for region in regions[:2])
            assert right == wrong and right[0] == 409 and regions[0] not in right[1]["error"]
    for step in ("score", "round"):
        bots_play(staff.path, at(step))
        assert "hidden" in host.answer(host.questions()[0], route="/api/try")[1]["error"]
        assert not any(link.questions() for link in players)


def test_bots_take_seats_and_a_command_plays_them(staff):
    assert "from 0 to 3" in refused(staff, "woberg new Ann Bo --bots 4", code=2)
    assert "from 0 to 3" in refused(staff, "woberg new --players 3 --bots many", code=2)
    ask(staff, "woberg new Ann --bots 2 --seed 1")
    seats = [(each["name"], each.get("bot")) for each in staff.json("status")["players"]]
    assert seats == [("Ann", None), ("Ada-bot", True), ("Bruno-bot", True)]
    ask(staff, "woberg round")
    assert "No bot is to move" in refused(staff, "woberg bots")
    assert "`staff woberg bots`" in ask(staff, "woberg bid 1")
    assert "Bruno-bot took card" in ask(staff, "woberg bots")
    assert staff.json("status")["waiting_for"] == [1]


def test_the_server_plays_the_bots_but_not_after_an_undo(staff, serve):
    ask(staff, "woberg new --players 2 --bots 1 --seed 1")
    host = Link(serve(), staff.json("links")["host"])
    assert host.answer(host.questions()[0])[0] == host.answer(host.questions()[0], 12)[0] == 200
    until(lambda: host.questions()[0]["kind"] == "take")
    assert host.action("resume_bots")["id"] is None
    assert "Ada-bot bid" in host.ask("/api/act", host.action("undo"))[1]["lines"][0]
    held, resume = revision(host), host.action("resume_bots")

    # Another table's bot, asked later, moves twice meanwhile.
    other = staff.folder / "other"
    other.mkdir()
    beside = Staff(other)
    for line in ("new --players 2 --bots 2", "round"):
        ask(beside, f"woberg {line}")
    server = Server(beside)
    try:
        until(lambda: server.state()["revision"] >= 5)
    finally:
        server.stop()
    assert revision(host) == held
    assert host.ask("/api/act", resume)[0] == host.ask("/api/act", resume)[0] == 200
    assert revision(host) == held + 1
