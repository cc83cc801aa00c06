import pytest
from msgspec.structs import replace

from staff.bus.rules import entries as e
from staff.bus.rules.grids import Figure
from staff.bus.rules.state import Missed
from staff.bus.rules.wants import Want, open_actions, wanted
from staff.bus.views.forecast import forecasts
from staff.core.text import Refusal
from staff.locale import say
from tests.support.bus import RULES, arriving, new_game, parked, passing, play, seen, standing, text

GAME = new_game()


def refusal(game, line):
    with pytest.raises(Refusal) as caught:
        play(game, line)
    say(caught.value.text, "ja")
    return say(caught.value.text, "en")


def actors(game, count):
    """Who is asked for each of the next actions, if they all pass."""
    asked = ""
    while len(asked) < count:
        asked += "ABCD"[game.actor] if wanted(game).step == "action" else ""
        game = play(game, "pass" if wanted(game).step == "action" else "off 0")
    return asked


def test_greys_and_then_each_players_first_figures_start_in_reading_order():
    assert [seen(GAME, stop)[0] for stop in (1, 2, 4, 8)] == ["g.. ...", "gCD ... ...", "gAD. ....", "gBC. ...."]
    assert seen(new_game(obstacles=True), 4)[0] == "g#AD ...."
    assert [text(GAME, supply) for supply in GAME.supplies] == ["AAAA", "BBBB", "CCCC", "DDDD"]


def test_distance_is_over_any_routes_either_way():
    assert GAME.town.distances(1) == {1: 0, 2: 1, 8: 1, 3: 2, 4: 2, 6: 2, 7: 2, 5: 3}


def test_after_five_cycles_every_bus_moves_and_the_next_seat_opens():
    assert actors(new_game(3), 18) == "ABC" * 5 + "BCA"
    assert [bus.at for bus in passing(play(GAME, "reroute 1 reverse", "reroute 2 blue")).buses] == [1, 6, 8, 2]


def test_the_game_ends_with_the_last_round_or_a_last_delivery_and_a_tie_is_shared():
    game = passing(new_game(2, rounds=1))
    assert (game.winners, wanted(game)) == ([0, 1], Want("over"))
    assert "“The end”" in refusal(game, "pass")
    game = play(parked(new_game(figures=2), 1, "... ...", "AA"), "package bus 1")
    assert game.scores[0] == 2 and not game.over
    assert (passing(game).winners, passing(game).round) == ([0], 1)


def test_a_figure_is_placed_in_the_frontmost_empty_cell():
    assert seen(play(standing(GAME, 5, ".B. C.."), "place 5 1", "place ５ ２"), 5)[0] == "AB. CB."
    assert seen(play(new_game(obstacles=True), "place 4 2"), 4)[0] == "g#AD .A.."
    assert seen(play(standing(GAME, 5, "ggg g.g"), "place 5"), 5)[0] == "ggg gAg"


def test_a_grey_in_supply_may_go_to_any_stop():
    game = play(passing(play(GAME, "package stop 1")), "pass", "pass", "pass", "place 1 3 g")
    assert seen(game, 1)[0] == "..g ..."


@pytest.mark.parametrize(
    ("line", "rows"),
    [("shift 6 2 forward", "AB. .g. C.."), ("shift 6 1 right", ".A. .B. Cg."), ("swap 6 2,2 3,2", "A.. .g. CB.")],
)
def test_a_line_moves_as_one_and_gaps_stay(line, rows):
    assert seen(play(standing(GAME, 6, "A.. .B. Cg."), line), 6)[0] == rows


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("place 2 1", ["“Placing”", "Allowed: 3, 4, 5, 6, 7.", "--overrule"]),
        ("place 4 9", ["“Placing”", "Allowed: 1, 2, 3, 4."]),
        ("place 4 1 g", ["“Placing”", "no such figure"]),
        ("place 9 1", ["“The town”"]),
        ("place 4", ["Add the column"]),
        ("shift 4 1 forward", ["“Shifting”", "leave the stop", "column 1 back"]),
        ("shift 4 2 left", ["“Shifting”", "Nobody stands"]),
        ("shift 4 7 back", ["2 rows and 4 columns"]),
        ("swap 4 1,1 1,3", ["“Shifting”", "1,1 1,2 / 1,2 1,3"]),
        ("swap 4 1,1 2,1", ["a figure in each"]),
        ("swap 4 1,1 1,2 1,2 1,3", ["at most 1 swap"]),
        ("reroute 1 red", ["“Rerouting”", "reverse, teal, violet"]),
        ("reroute 1 reverse blue", ["not both"]),
        ("reroute 1 blue 1", ["costs the next action"]),
        ("reroute 5 blue", ["no bus 5"]),
        ("package bus 1", ["“A package”", "Nobody is there"]),
        ("package upper 1", ["“Double-deckers”"]),
        ("off 1", ["“A round”", "Ann is to act"]),
    ],
)
def test_a_refusal_names_its_rule_and_what_is_allowed(line, said):
    message = refusal(GAME, line)
    assert all(phrase in message for phrase in said), message


def test_a_diagonal_swap_a_shift_onto_an_obstacle_and_a_move_out_of_turn_are_refused():
    assert "not diagonally" in refusal(standing(GAME, 1, "A.. .B."), "swap 1 1,1 2,2")
    assert "“Obstacles”" in refusal(standing(GAME, 4, "A#.. ...."), "shift 4 1 right")
    with pytest.raises(Refusal):
        RULES.check(GAME, e.Pass(1))


def test_staff_can_overrule_a_foul_but_not_the_impossible():
    assert seen(play(GAME, "place 1 1", overrule="handicap"), 1)[0] == "g.. A.."
    with pytest.raises(Refusal):
        play(GAME, "shift 4 1 forward", overrule="handicap")


def test_rerouting_costs_the_next_action():
    game = play(new_game(2), "reroute 1 blue", "pass")
    assert game.events == (Missed(0, True),) and actors(game, 4) == "BABA"


def test_a_penalty_carried_into_the_next_round_also_costs_the_chance_of_a_package():
    game = play(new_game(2), *["pass"] * 9, "reroute 1 reverse")
    assert (game.round, game.actor, "package" in open_actions(game, 0)) == (2, 0, True)
    game = play(game, "pass")
    assert (game.actor, "package" in open_actions(game, 1)) == (1, False)
    assert "first cycle" in refusal(game, "package stop 1")


def test_a_package_costs_the_rest_of_the_round_and_nothing_more():
    game = play(new_game(2), "package stop 4")
    assert actors(game, 7) == "BBBBB" + "BA"
    assert seen(play(passing(game), "pass", "package stop 1"), 1)[0] == "... ..."


def test_two_swaps_are_made_one_after_the_other():
    assert seen(play(new_game(swaps=2), "swap 4 1,1 1,2 1,2 1,3"), 4)[0] == "ADg. ...."


def test_each_figure_can_have_its_own_destination():
    game = new_game(destinations="figure")
    assert game.town.bound_for(3) == [7, 8, 1, 2, 3, 4] and game.in_supply(0) == [3, 4, 5, 6]
    assert "3, 4, 5, 6" in refusal(game, "place 1 2") and "“Placing”" in refusal(game, "place 4 4 5")
    assert play(game, "place 1 2 5").grids[1][0][1] == Figure(0, 5, 1)


def test_the_discard_penalty_takes_a_chosen_figure_for_good_and_no_action():
    game = play(new_game(2, penalty="discard", destinations="figure"), "reroute 1 blue 5")
    assert (game.in_supply(0), actors(game, 2)) == ([3, 4, 6], "BA")
    assert "“Discard penalty”" in refusal(new_game(penalty="discard", figures=2), "reroute 1 blue")
    game = play(new_game(penalty="discard", figures=2, starts=[]), "reroute 2 blue")
    assert play(arriving(game, 1, "... ...", "A"), "off 1").winners == [0]


def test_a_player_who_can_only_pass_is_not_asked():
    game = new_game(2, penalty="discard", figures=1, greys=0, starts=[])
    game = play(game, "reroute 1 blue", "pass")
    assert game.events == (Missed(0, False),) and game.actor == 1


def test_the_forecast_tells_who_boards_from_who_is_only_visible():
    game = standing(parked(GAME, 2, "... ... ...", "BBB"), 4, "AB.. ....")
    forecast = forecasts(game)[4]
    assert (forecast.bus, forecast.moves_away, forecast.boarding, forecast.visible) == (
        1,
        1,
        [(1, 1)],
        [(1, 1), (1, 2)],
    )
    assert 1 not in forecasts(replace(GAME, buses=GAME.buses[1:2]))
