"""A team game's paper."""

import re

import pytest
from msgspec.structs import replace

from staff.election.printing import parts
from staff.election.rules import referee
from staff.election.setup.dealing import with_hands
from staff.election.teams.entries import FormTeams, Listed
from staff.election.teams.speakers import speaker_for
from staff.locale import catalogue
from tests.support import games
from tests.support.papers import order_for, overlapping, printed, squeezed

LONG = [f"{letter}ngeborg Wolfeschlegelsteinhausen-Featherstonehaugh de la Montaña" for letter in "ABCDEFGHIJKL"]


def team_game(language="en"):
    others = [(f"{name} of team {team}", team) for team in range(2, 11) for name in ("Zed", "Émile")]
    listed = (Listed(number, *each) for number, each in enumerate([*((name, 1) for name in LONG), *others], start=1))
    setup = with_hands(games.setup_for(10, dealt=True, language=language))
    return referee.enter(referee.start(setup), FormTeams(tuple(listed)))


@pytest.mark.parametrize(("language", "paper", "one_sided"), [("en", "letter", True), ("ja", "a4", False)])
def test_a_sheet_has_twelve_long_names_and_who_speaks_when(language, paper, one_sided):
    game = team_game(language)
    [sheet] = printed(order_for(game, paper, kit="compact", one_sided=one_sided), "sheets").values()
    assert len(sheet.pages) == (10 if one_sided else 20)
    assert all(squeezed(name) in sheet.upside_down(0) for name in LONG)
    for term, name in zip(game.terms_of(1), LONG, strict=False):
        assert re.search(f"{term}期?{squeezed(name)}", sheet.page_text(0))
    assert not overlapping(sheet.text_boxes(0))


def test_the_door_has_everyone_in_order_and_each_table_a_number():
    door, tables = printed(order_for(team_game()), "door", "tables").values()
    places = [
        door.text.index(each) for each in ("Angeborg", "Émileofteam22P2", "Engeborg", "Lngeborg", "Zedofteam99P9")
    ]
    assert places == sorted(places) and "30peoplein10teams" in door.text
    assert not overlapping(door.text_boxes(0))
    assert len(tables.pages) == 10 and "3P3Zedofteam3Émileofteam3" in tables.upside_down(2)


def test_a_long_list_runs_on_and_loses_nobody():
    listed = tuple(Listed(n, f"Guest{n:03}x", n % 40 + 1) for n in range(1, 481))
    game = referee.enter(games.new(40), FormTeams(listed))
    [door] = printed(order_for(game), "door").values()
    assert re.findall(r"Guest(\d+)x", door.text) == [f"{n:03}" for n in range(1, 481)]


def test_the_full_kit_speaks_of_teams():
    game = team_game()
    kit = printed(order_for(game), "slips", "badges", "rules", "script", "crib", "ballots", "labels")
    assert f"Speaker:{squeezed(speaker_for(game, 2).name)}" in kit["slips"].text
    assert "2Zedofteam2" in kit["badges"].text
    assert all("onehandateam" in kit[part].text.lower() for part in ("rules", "crib", "ballots"))
    assert "onehandforeachteam" in kit["script"].text
    assert [part for part, pdf in kit.items() if "player" in pdf.text.lower()] == []


def test_a_nameless_set_and_a_head_count_name_no_members():
    game = team_game()
    nameless = printed(order_for(game, kit="nameless"), "badges", "tables", "script", "slips")
    assert not any("Zed" in pdf.text for pdf in nameless.values())
    counted = replace(game, members={n: replace(each, name=f"Player {n}") for n, each in game.members.items()})
    order = order_for(counted, kit="compact")
    assert "door" not in parts.parts_of(order)
    assert "12people" in printed(order, "sheets")["sheets"].upside_down(0)


def test_other_words_stand_for_texts_that_exist():
    for key in (*catalogue("team_kit"), *catalogue("team_story")):
        area, _, name = key.partition("_")
        assert area not in ("kit", "sheet", "script", "crib", "column", "story") or name in catalogue(area), key
