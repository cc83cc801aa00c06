"""From the page's form to a game."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from msgspec.structs import replace

from staff.election.teams.state import TeamGame
from staff.formats.tables.reading import LARGEST_FILE
from staff.locale import catalogue
from tests.support.organiser import NAMES, SIGN_UPS, game_in, upload

FOR_A_TERMINAL = re.compile(r"--[a-z]|`staff|/tmp|upload")


def names_in(organiser, name):
    return [player.name for player in game_in(organiser.folder, name).game.players.values()]


@pytest.mark.parametrize(
    ("form", "flags"),
    [
        ({"way": "phones", "minutes": "90", "teams": "12"}, "--paperless --minutes 90 --teams 12"),
        (
            {"way": "sheets", "players": "40", "minutes": "９０", "plan": 2},
            "--sheets --players 40 --minutes 90 --plan 2",
        ),
        ({"way": "kit", "players": "40", "minutes": "20", "plan": 0}, "--players 40 --minutes 20 --plan 0"),
        (
            {"way": "kit", "roster": {"file": upload(SIGN_UPS)}, "deck": "simple", "title": " Spring  social"},
            "--roster signup.csv --deck simple --title Spring\N{IDEOGRAPHIC SPACE}social",
        ),
        (
            {"way": "sheets", "players": "12", "house": {"candidacies": "1", "speech_seconds": "45"}, "repeal": "any"},
            "--sheets --players 12 --candidacies 1 --speech 45 --repeal any",
        ),
    ],
)
def test_it_makes_the_game_that_the_command_makes(staff, organiser, form, flags):
    made = game_in(staff.folder, organiser.create(**form)).game
    (staff.folder / "signup.csv").write_text(SIGN_UPS)
    staff("new", "--seed", made.setup.seed, *flags.split(" "))
    assert replace(made.setup, title="") == replace(staff.game.setup, title="")
    assert (made.house, type(made), made.title.split()) == (
        staff.game.house,
        type(staff.game),
        staff.game.title.split(),
    )


def test_a_head_count_for_phones_only_chooses_the_plan(staff, organiser):
    plans = organiser.outlook(players="100", minutes="90")["plans"]
    assert (
        "teams of" in plans[0]["heading"] and "playing alone" in plans[-1]["heading"] and all(p["costs"] for p in plans)
    )
    teams, alone = (
        game_in(staff.folder, organiser.create(players="100", minutes="90", plan=plan["number"])).game
        for plan in (plans[0], plans[-1])
    )
    assert isinstance(teams, TeamGame) and plans[0]["heading"].startswith(f"{len(teams.players)} teams")
    assert not teams.members and not alone.players and alone.in_lobby and alone.house.candidacies == 1


def test_like_last_time_keeps_the_way_the_rules_and_the_deck(staff, organiser):
    first = organiser.create(way="sheets", players="12", deck="simple", house={"opening_price": "20"}, minutes="120")
    assert organiser.games[first]["habits"]["minutes"] == 120
    earlier, later = (
        game_in(staff.folder, name).game.setup for name in (first, organiser.create(like=first, players="12"))
    )
    assert (
        later.sheets and later.house.opening_price == 20 and later.deck == earlier.deck and later.seed != earlier.seed
    )


def test_a_form_sent_twice_makes_one_game_and_each_evening_has_its_own_file(staff, organiser):
    order = {"id": "once", "form": {"language": "en", "way": "sheets", "players": "12", "title": "春の Social!"}}
    with ThreadPoolExecutor(4) as pool:
        names = set(pool.map(lambda _: organiser.ask("/api/evening", order)["name"], range(4)))
    stem = f"{date.today()}-春の-social"
    assert names == set(organiser.games) == {f"{stem}.staff"}
    # Its backups still claim the name.
    (staff.folder / f"{stem}.staff").unlink()
    assert organiser.ask("/api/evening", {**order, "id": "again"})["name"] == f"{stem}-2.staff"


def test_a_tick_decides_for_one_row_and_keeps_its_number_and_team(organiser):
    rows = [
        f"{100 + at},{name},{'Cancelled' if at in (2, 3) else 'Going'},{at % 10 + 1}" for at, name in enumerate(NAMES)
    ]
    roster = {"file": upload("\n".join(["Badge,Name,Status,Table", *rows])), "ticks": [[4, True], [2, False]]}
    people = organiser.outlook(way="kit", roster=roster)["roster"]["people"]
    assert [(each["plays"], each["number"], "Cancelled" in each["reason"]) for each in people[:4]] == [
        (False, None, False),
        (True, 101, False),
        (True, 102, True),
        (False, None, True),
    ]
    assert names_in(organiser, organiser.create(way="kit", roster=roster)) == [*NAMES[1:3], *NAMES[4:]]
    in_teams = {**roster, "ticks": [[4, True]], "answers": [["--team-column", "4"]]}
    members = game_in(organiser.folder, organiser.create(way="sheets", roster=in_teams)).game.members.values()
    assert {each.name: each.team for each in members} == {name: at % 10 + 1 for at, name in enumerate(NAMES) if at != 3}


def test_the_readers_question_and_its_encoding_are_choices(organiser):
    file = upload(SIGN_UPS.replace("Cancelled", "Maybe").replace("Bruno", "Brüno").encode("mac_roman"))
    asked = organiser.outlook(way="kit", roster={"file": file})["roster"]
    assert "Carmen Ortiz" in asked["question"] and [way[0] for way in asked["choices"]] == [
        "They play",
        "Leave them out",
    ]
    assert asked["columns"][1] == "Status, Going, Going"
    answers = [asked["choices"][0][1:], ["--encoding", "mac_roman"]]
    made = organiser.create(way="kit", roster={"file": file, "answers": answers})
    assert names_in(organiser, made)[1:3] == ["Brüno Sala", "Carmen Ortiz"]


def test_own_cards_are_added_or_are_the_whole_deck(staff, organiser):
    file = upload("id,effect,copies\n901,red +7,60\n", "mine.csv")
    added, alone = (
        game_in(staff.folder, organiser.create(way="kit", players="12", deck=deck, deck_file=file)).game.setup.deck
        for deck in ("simple", None)
    )
    assert [card.id for card in alone] == ["901"] and alone[0] in added and len(added) > 10


BAD_FORMS = [
    ({"players": "3"}, "a game takes"),
    ({"players": "many"}, "many"),
    ({"players": "12", "teams": "3"}, "teams"),
    ({"players": "12", "teams": "30"}, "cannot make 30 teams"),
    ({"players": "12", "minutes": "0"}, "minutes"),
    ({"players": "12", "house": {"candidacies": "9"}}, "house rule cannot be 9"),
    ({"players": "12", "title": "x" * 200}, "60"),
    ({"players": "12", "deck_file": upload("id,effect\n1,nonsense\n2,worse\n", "mine.csv")}, "mine.csv"),
    ({"roster": {"file": upload(b"")}}, "signup.csv"),
    ({"roster": {"file": upload(b"%PDF-1.4")}}, "signup.csv"),
    ({"roster": {"file": upload(b"a" * (LARGEST_FILE + 1))}}, "5 MB"),
    ({"roster": {"file": upload("Name\n" + "x" * 300)}}, "longer than"),
    ({"roster": {"file": upload(b"\x83\xff" * 9), "answers": [["--encoding", "utf-8"]]}}, "another encoding"),
    ({"roster": {"file": upload(SIGN_UPS), "ticks": [[row, False] for row in range(5, 12)]}}, "Tick more"),
    ({"roster": {"file": upload(SIGN_UPS), "ticks": [[row, False] for row in range(16)]}}, "Everyone"),
    ({"roster": {"file": upload(SIGN_UPS), "answers": [["--team-column", "2"]]}}, "team"),
]


def test_a_bad_form_makes_nothing_and_is_told_without_flags(staff, organiser):
    before = staff.contents()
    for form, words in BAD_FORMS:
        for lang in ("en", "ja"):
            seen = organiser.outlook(lang, way="kit", **form)
            error = seen["error"] or seen["roster"]["error"]
            assert (lang == "ja" or words in error) and not FOR_A_TERMINAL.search(error), error
        status, _ = organiser.send("/api/evening", {"id": "bad", "form": {"language": "en", "way": "kit", **form}})
        assert status in (400, 409)
    assert staff.contents() == before


def test_the_pages_own_wording_stands_for_real_messages_and_has_no_flags():
    for key, twin in catalogue("organiser_advice").items():
        area = next(each for each in ("roster_teams", "team_kit", key.partition("_")[0]) if key.startswith(f"{each}_"))
        original = catalogue(area)[key.removeprefix(f"{area}_")]
        facts = set(re.findall(r"\{(\w+)", original["en"] + original["ja"]))
        assert all(set(re.findall(r"\{(\w+)", said)) <= facts for said in twin.values()), key
    for area in ("organiser_advice", "organiser_pages"):
        assert not [said for each in catalogue(area).values() for said in each.values() if FOR_A_TERMINAL.search(said)]


def test_a_table_seats_the_names_as_they_were_typed(staff, organiser):
    def seats(kind, names, bots):
        order = {"id": repr(names), "form": {"kind": kind, "language": "en", "names": names, "bots": bots}}
        rows = staff.json("--game", organiser.ask("/api/table", order)["name"], "standings")["standings"]
        return [(row["name"], row.get("bot", False)) for row in sorted(rows, key=lambda row: row["player"])]

    assert seats("woberg", ["Lee, Ann", ""], 0) == [("Lee Ann", False), ("Blue", False)]
    (first, _), (_, is_bot) = seats("bus", ["3"], 1)
    assert first == "3" and is_bot
