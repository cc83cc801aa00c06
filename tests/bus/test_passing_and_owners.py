"""Passing for a round, owners who answer one by one, and the side that a bus came from."""

from itertools import permutations

import pytest
from msgspec.structs import replace

from staff.bus.questions import entries_for, open_questions
from staff.bus.rules import entries as e
from staff.bus.rules.rounds import start
from staff.bus.rules.wants import wanted
from staff.bus.views.map_layout import inks
from staff.core.text import Refusal
from staff.locale import say
from staff.tabletop.seats import COLOURS
from tests.support.bus import RULES, arriving, new_game, parked, passing, play, seen, setup_for

GAME = new_game()
CALL = arriving(GAME, 1, "ggg gg.", "BCAB")


def refusal(game, *entries):
    with pytest.raises(Refusal) as refused:
        RULES.entered(game, *entries)
    return say(refused.value.text, "en")


def test_passing_for_the_round_is_passing_each_time_and_ends_with_the_round():
    each_time = play(new_game(2), "pass", "place 5 1", "pass", "place 5 2", *["pass"] * 6)
    at_once = play(new_game(2), "pass round", "place 5 1", "place 5 2", "pass round")
    assert at_once == each_time and (at_once.round, play(at_once, "pass").actor) == (2, 0)


def test_a_penalty_is_served_by_a_player_who_is_passing():
    game = RULES.entered(play(new_game(2), "pass round"), e.RulePenalty("late", 0, True))
    assert not play(game, "pass round").penalised


@pytest.mark.parametrize(
    ("remembers", "lines", "rows"),
    [
        (True, ["reroute 1 reverse"], "B.. C.."),
        (False, ["reroute 1 reverse"], "..B ..C"),
        (True, ["reroute 1 reverse", "reroute 1 reverse"], "B.. C.."),
        (True, [], "B.. C.."),
    ],
)
def test_a_package_fills_the_stop_from_the_side_that_the_bus_came_from(remembers, lines, rows):
    game = parked(start(replace(setup_for(), remembers_side=remembers)), 1, "... ...", "BC")
    assert seen(play(game, *lines, "package bus 1"), 1)[0] == rows


def test_a_reversed_bus_has_come_from_its_new_side_once_it_has_moved():
    game = passing(play(new_game(2, greys=0, starts=[]), "reroute 1 reverse"))
    game = RULES.entered(game, e.RuleMove("set", e.Spot("supply", 1, (3,)), e.Spot("bus", 1, (1,))))
    assert seen(play(game, "package bus 1"), 1)[0] == "..B ..."


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_owners_may_answer_one_by_one_in_any_order(order):
    game = CALL
    for owner in order:
        [question] = [each for each in open_questions(game) if each.player == owner]
        values = [option.value for option in question.options]
        assert values == [[3], [1, 4], [2]][owner] and question.player_may_answer
        game = RULES.entered(game, *entries_for(game, question.want, values))
    assert game == play(CALL, "off all")


def test_staff_answer_for_the_owners_who_are_left():
    game = RULES.entered(CALL, e.OwnerOff(1, False, (4,), 1))
    assert wanted(game).players == (0, 2) and play(game, "off all") == play(CALL, "off 2 3 4")
    assert "2, 3" in refusal(game, e.GetOff(1, False, (1,)))
    assert "not the next step" in refusal(game, e.OwnerOff(1, False, (), 1))
    assert "not the next step" in refusal(CALL, e.OwnerOff(1, False, (), 3))
    assert "their own figures" in refusal(CALL, e.OwnerOff(1, False, (2,), 1))
    moved = RULES.entered(game, e.RuleMove("slip", e.Spot("stop", 1, (1, 1)), e.Spot("supply", 0)))
    assert wanted(moved).players == (0, 1, 2)


def test_the_greys_question_and_its_refusal_ask_for_a_seat():
    game = play(arriving(GAME, 1, "... ...", "Bg"), "off 1")
    [question] = open_questions(game)
    assert "Which, by seat number: 2, or 0 for none?" in say(question.text, "en")
    assert "seat number from the rear, not how many" in refusal(game, e.GreysOff(1, False, (1,)))
    assert [seen(play(game, f"greys {seat}"), 1)[1] for seat in (2, 0)] == ["", "g"]


def test_no_route_is_drawn_in_a_players_colour_and_each_answers_to_its_ink():
    routes = {name: [2, 4] for name in ("blue", "violet", "x", "pink")} | {"red": [*range(1, 9)], "green": [4, 8]}
    drawn = inks(new_game(routes=routes).town)
    assert len(set(drawn.values()) - set(COLOURS)) == 6 and drawn["violet"] == "violet"
    assert play(GAME, "reroute 1 violet") == play(GAME, "reroute 1 紫") == play(GAME, "reroute 1 blue")
