"""The forecast, held to what then happens."""

from random import Random

import pytest
from msgspec.structs import replace

from staff.bus.bots.random_players import RandomBots
from staff.bus.rules import entries as e
from staff.bus.rules.exchange import current_call
from staff.bus.rules.grids import figures, visible
from staff.bus.rules.rounds import start
from staff.bus.rules.state import Departure, Exchange, with_bus
from staff.bus.rules.town import OPTIONS
from staff.bus.rules.wants import wanted
from staff.bus.views.data import picture
from staff.bus.views.forecast import forecasts
from staff.bus.views.narration import status_lines
from staff.locale.layout import lines_of
from tests.support.bus import RULES, new_game, setup_for, standing
from tests.support.side import NAMES, played


def quiet_entry(game, chance):
    """Nobody moves. With `chance`, anybody may get off."""
    step = wanted(game).step
    if step == "action":
        return e.PassRound(game.actor)
    call = current_call(game)
    if step == "greys":
        count = chance.randint(0, min(len(call.greys), call.room_for_greys(game.asked))) if chance else 0
        return e.GreysOff(*game.calls[0], tuple(call.greys[:count]))
    return e.GetOff(*game.calls[0], tuple(n for n in call.undecided if chance and chance.random() < 0.6))


def what_happens(game, chance=None):
    """By stop: the moves until a bus is there, and who of those now waiting boards which bus in that round."""
    waiting = {stop: set(figures(grid)) for stop, grid in game.grids.items()}
    found, moves = {}, 0
    while not game.over:
        game = RULES.entered(game, quiet_entry(game, chance))
        for event in game.events:
            moves += isinstance(event, Departure)
            if isinstance(event, Exchange) and found.setdefault(event.bus.at, (moves, {}))[0] == moves:
                stop = event.bus.at
                found[stop][1].setdefault(event.number, []).extend(c for c in event.boarded if c in waiting[stop])
                waiting[stop] -= set(event.boarded)
    return found


def crowded_town(seed):
    chance = Random(seed)
    options = {key: value for key, value in OPTIONS.items() if chance.random() < 0.4}
    # From these stops, buses meet from the first round on.
    buses = [
        {"capacity": chance.randint(1, 4), "upper": 1, "route": route, "direction": direction, "at": at}
        for route, direction, at in (("red", "up", 2), ("green", "down", 6), ("blue", "up", 2), ("red", "down", 8))
    ]
    return start(setup_for(NAMES[: 2 + seed % 3], rounds=5, buses=buses, **options))


def checked_game(seed):
    """How many figures were forecast to board a second bus."""
    second_buses = 0
    for _, game in played(RULES, RandomBots(seed), crowded_town(seed)):
        coming = {stop: each for stop, each in forecasts(game).items() if each.pickups}
        told = {n: (each.moves_away, {p.bus: p.boarding for p in each.pickups}) for n, each in coming.items()}
        assert told == what_happens(game)
        assert all(set(each.boarding) <= set(each.visible) for each in coming.values())
        hidden = {int(stop): {each["cell"] for each in covers} for stop, covers in picture(game)["hidden"].items()}
        assert all(hidden[n] == figures(game.grids[n]).keys() - set(each.visible) for n, each in coming.items())
        second_buses += sum(len(pickup.boarding) for each in coming.values() for pickup in each.pickups[1:])
    return second_buses


@pytest.mark.long
def test_the_forecast_is_what_then_happens():
    assert sum(map(checked_game, range(8))) > 50


def seen_in_the_next_calls(game, chance):
    """By stop: the cells that any deck sees, in the next round in which a bus is there."""
    served = {stop for bus in game.buses for stop in game.town.routes[bus.route]}
    found, moves = {}, 0
    while not game.over and (game.calls or served - found.keys()):
        game = RULES.entered(game, quiet_entry(game, chance))
        for event in game.events:
            moves += isinstance(event, Departure)
            if isinstance(event, Exchange) and found.setdefault(event.bus.at, (moves, set()))[0] == moves:
                found[event.bus.at][1].update(visible(event.grid, event.bus.side))
    return {stop: cells for stop, (_, cells) in found.items()}


def test_no_bus_sees_a_figure_that_is_said_to_be_hidden_whoever_gets_off():
    said_hidden = 0
    for seed in range(8):
        chance = Random(seed)
        for _, game in played(RULES, RandomBots(seed), crowded_town(seed)):
            hidden = {n: figures(game.grids[n]).keys() - set(each.visible) for n, each in forecasts(game).items()}
            said_hidden += sum(map(len, hidden.values()))
            for _ in range(3):
                for stop, cells in seen_in_the_next_calls(game, chance).items():
                    assert not hidden[stop] & cells, (seed, stop)
    assert said_hidden > 500


def test_the_terminal_names_a_second_bus_and_marks_whom_it_takes():
    game = standing(new_game(), 4, "A... B...")
    game = with_bus(game, 3, replace(game.bus(3), at=5, direction="down"))
    lines = [line for thing in status_lines(game) for line in lines_of(thing, "en")]
    assert lines[2].endswith("Stop 4 1>>&3") and lines[4].endswith("[B] .  .  .")
