import pytest

from staff.bus.rules import entries as e
from staff.bus.rules import referee
from staff.bus.rules.grids import covers, visible
from staff.bus.rules.wants import Want, wanted
from staff.core.text import Refusal
from tests.support.bus import arriving, new_game, parked, passing, play, seen, standing, text

GAME = new_game()


@pytest.mark.parametrize(
    ("rows", "side", "cells"),
    [
        ("A. BC", "left", [(1, 1)]),
        ("A. BC", "right", [(2, 2), (1, 1)]),
        ("A..D .B.. C.g.", "left", [(1, 1), (3, 3), (1, 4)]),
        ("A..D .B.. C.g.", "right", [(1, 4), (3, 3), (2, 2), (1, 1)]),
        ("ABC ggg", "right", [(1, 3), (1, 2), (1, 1)]),
        # An obstacle hides what is behind it, and does not make its column taller.
        ("#A B.", "left", [(1, 2)]),
        ("A#C ggg", "left", [(1, 1), (1, 3)]),
        ("AB g#", "left", [(1, 1)]),
    ],
)
def test_who_is_visible_in_boarding_order(rows, side, cells):
    assert visible(standing(GAME, 1, rows).grids[1], side) == cells


def test_each_hidden_figure_has_its_reason():
    hidden = covers(standing(GAME, 1, "A.# BCD").grids[1], "left")
    assert {cell: cover.kind for cell, cover in hidden.items()} == {
        (2, 1): "figure",
        (2, 2): "column",
        (2, 3): "obstacle",
    }


def test_getting_off_and_on_is_simultaneous():
    game = play(arriving(GAME, 3, "CD. C..", "ABgB"), "off 1 2 4")
    assert wanted(game) == Want("greys", (1,))
    game = play(game, "greys 0")
    assert (seen(game, 3), game.scores) == (("AD. C..", "gC"), (0, 2, 0, 0))


def test_a_full_stop_bars_even_an_arrival_and_asks_nothing():
    game = arriving(GAME, 1, "BCD ggB", "Ag", "down")
    assert (seen(game, 1), game.scores, game.round) == (("B.. ggB", "AgDC"), (0, 0, 0, 0), 2)


def test_a_package_in_a_bus_puts_everybody_off_and_nobody_boards():
    game = play(parked(play(GAME, "pass"), 1, "BB. CDg", "CADg"), "package bus 1")
    assert (seen(game, 1), game.scores) == (("BBC CDg", ""), (1, 0, 0, 0))
    assert [text(game, supply) for supply in game.supplies] == ["AAAA", "BBBBg", "CCCC", "DDDDD"]


def test_a_package_at_a_stop_deals_the_greys_from_the_player_who_left_it():
    game = play(standing(new_game(3), 1, "gAg gBg"), "pass", "pass", "package stop 1")
    assert seen(game, 1)[0] == "... ..."
    assert ["".join(sorted(text(game, supply))) for supply in game.supplies] == ["AAAAAg", "BBBBBg", "CCCCgg"]


def test_a_package_in_a_bus_works_at_a_full_stop():
    game = play(parked(GAME, 1, "ggg ggg", "AB"), "package bus 1")
    assert (seen(game, 1), game.scores[0], len(game.supplies[1])) == (("ggg ggg", ""), 1, 5)
    game = play(parked(GAME, 2, "... ... ...", "gBC", "down"), "package bus 1")
    assert (seen(game, 2)[0], text(game, game.delivered)) == ("..B ..C ...", "g")


def test_room_is_counted_before_boarding_and_granted_rear_first():
    game = play(arriving(GAME, 1, "ggg gg.", "BCAD"), "off all")
    assert (seen(game, 1), game.scores[0]) == (("B.g gg.", "CDgg"), 1)


def test_nobody_gets_off_unasked_even_at_home():
    game = play(arriving(GAME, 1, "... ...", "A"), "off 0")
    assert (seen(game, 1)[1], game.scores[0]) == ("A", 0)


def test_visibility_is_judged_once_and_leavers_do_not_board_again():
    assert seen(play(arriving(GAME, 1, "BC. D..", "B"), "off 1"), 1) == ("BC. D..", "B")
    assert seen(arriving(GAME, 1, "BC. D..", ""), 1) == (".C. D..", "B")


@pytest.mark.parametrize(("direction", "rows"), [("up", "BD. C.."), ("down", ".DB ..C")])
def test_leavers_fill_a_column_at_a_time_from_the_buses_side(direction, rows):
    assert seen(play(arriving(GAME, 1, "... ...", "BCD", direction), "off all"), 1)[0] == rows


def test_at_a_grey_stop_all_greys_leave_the_game_unless_it_is_full():
    game = arriving(GAME, 2, "ggg ggg gg.", "ggg")
    assert (text(game, game.delivered), game.scores) == ("ggg", (0, 0, 0, 0))
    assert seen(arriving(GAME, 2, "ABC ggg ggg", "gg"), 2) == ("..C ggg ggg", "ggAB")


@pytest.mark.parametrize(
    ("rows", "off", "decider"),
    [
        ("... ...", "1", 1),
        ("... ...", "1 3", None),
        ("... ...", "0", None),
        ("ggg gg.", "1", None),
        ("ggg gg.", "3", 0),
    ],
)
def test_the_one_player_with_most_getting_off_decides_for_greys_who_have_room(rows, off, decider):
    want = wanted(play(arriving(GAME, 1, rows, "BgA"), f"off {off}"))
    assert (want.players[0] if want.step == "greys" else None) == decider


def test_greys_must_fit_and_are_put_off_in_their_place_in_the_line():
    game = play(arriving(GAME, 1, "..g ggg", "gBg"), "off 2")
    for line in ("greys 1 3", "greys 2", "off 1", "pass"):
        with pytest.raises(Refusal):
            play(game, line)
    assert seen(play(game, "greys 1"), 1) == ("g.. B.g", "gggg")


def test_buses_at_one_stop_exchange_in_order():
    buses = [{"capacity": size, "route": "red", "direction": "up", "at": 2} for size in (1, 4)]
    game = passing(standing(new_game(buses=buses), 4, "AB.. CD.."))
    assert [text(game, bus.decks[0].passengers) for bus in game.buses] == ["A", "CB"]


@pytest.mark.parametrize(
    ("rows", "aboard", "lines", "after"),
    [
        ("... ...", "BCDg", ["off 0"], ("B.. ...", "CDg")),
        ("... ...", "gggg", [], ("g.. ...", "ggg")),
        ("... ...", "BCDB", ["off 2"], ("C.. ...", "BDB")),
        ("... ...", "BCD", ["off 0"], ("... ...", "BCD")),
        ("ggg ggg", "BCDB", [], ("ggg ggg", "BCDB")),
    ],
)
def test_forced_exit_takes_the_rearmost_of_a_full_bus_that_nobody_leaves(rows, aboard, lines, after):
    assert seen(play(arriving(new_game(forced_exit=True), 1, rows, aboard), *lines), 1) == after


def test_decks_exchange_as_separate_buses_lower_first():
    game = new_game(double_deckers=True)
    assert [len(bus.decks) for bus in game.buses] == [2, 2, 1, 1] and len(GAME.bus(1).decks) == 1
    assert seen(play(arriving(game, 1, "C.. D..", "B"), "off 1"), 1) == ("... D..", "C", "B")
    assert seen(play(parked(game, 1, "... ...", "B", upper="C"), "package upper 1"), 1) == ("C.. ...", "B", "")


def test_a_stop_with_an_obstacle_is_full_when_its_other_cells_are():
    assert seen(arriving(GAME, 4, "A#BC gggg", "D"), 4) == (".#.. gggg", "DABC")
    assert seen(play(arriving(GAME, 4, ".#.. ....", "ABC"), "off all"), 4)[0] == "A#.. BC.."


def test_distance_scoring_pays_the_hops_from_where_the_figure_set_out():
    game = new_game(scoring="distance")
    assert play(arriving(game, 1, "... ...", "A"), "off arrived").scores[0] == 2
    placed = play(game, "place 5 2")
    assert (placed.grids[5][0][1].origin, placed.town.distances(5)[1]) == (5, 3)


@pytest.mark.parametrize(("stop", "step"), [(5, "greys"), (3, "off")])
def test_a_ruling_has_the_owners_asked_again_only_if_it_touches_their_exchange(stop, step):
    game = play(arriving(standing(GAME, 5, "C.. ..."), 3, "CD. C..", "ABgB"), "off 1 2 4")
    ruling = e.RuleMove("misplaced", e.Spot("stop", stop, (1, 1)), e.Spot("supply", 2))
    assert wanted(referee.apply(game, ruling)).step == step
