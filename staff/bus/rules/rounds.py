"""The start, and everything that happens by itself: lost actions, the buses' move, and exchanges with no choice."""

from msgspec.structs import replace

from staff.bus.rules import grids
from staff.bus.rules.entries import Setup
from staff.bus.rules.exchange import current_call, exchanged
from staff.bus.rules.grids import GREY, OBSTACLE, Figure, Grid
from staff.bus.rules.state import Bus, Deck, Departure, Game, Missed, NewRound, noting
from staff.bus.rules.town import CYCLES, Town
from staff.bus.rules.wants import open_actions


def first_figures(town: Town, players: int) -> tuple[dict[int, list[Figure]], list[tuple[Figure, ...]]]:
    """Who waits at each stop, in reading order, and each player's supply."""
    waiting, supplies = {stop: [GREY] * town.greys for stop in town.stops}, []
    for player in range(players):
        starts, destinations = town.starts[player] if player < len(town.starts) else (), town.bound_for(player)
        for stop, destination in zip(starts, destinations, strict=False):
            waiting[stop].append(Figure(player, destination, stop))
        supplies.append(tuple(Figure(player, destination) for destination in destinations[len(starts) :]))
    return waiting, supplies


def empty_grid(town: Town, stop: int) -> Grid:
    rows, columns = town.stops[stop].size
    return grids.changed(((None,) * columns,) * rows, dict.fromkeys(town.blocked(stop), OBSTACLE))


def start(setup: Setup) -> Game:
    town, players = setup.town, len(setup.seats)
    waiting, supplies = first_figures(town, players)
    stops = {stop: empty_grid(town, stop) for stop in town.stops}
    for stop, grid in stops.items():
        stops[stop] = grids.changed(grid, dict(zip(sorted(grids.free_cells(grid)), waiting[stop], strict=False)))
    buses = tuple(Bus(bus.route, bus.direction, bus.at, tuple(map(Deck, town.decks(bus)))) for bus in town.buses)
    return settled(Game(setup, stops, buses, tuple(supplies), (0,) * players))


def settled(game: Game) -> Game:
    """Play on until somebody has a choice to make, or the game is over."""
    while not game.over and (later := _next_call(game) if game.calls else _next_turn(game)):
        game = later
    return game


def _next_turn(game: Game) -> Game | None:
    player = game.actor
    if game.turns == CYCLES * len(game.players):
        return driven(game)
    if player in game.resting:
        return replace(game, turns=game.turns + 1)
    is_penalty = player in game.penalised
    if not is_penalty and player in game.passing:
        return replace(game, turns=game.turns + 1)
    if not is_penalty and any(open_actions(game, player)):
        return None
    return noting(replace(game, turns=game.turns + 1, penalised=game.penalised - {player}), Missed(player, is_penalty))


def driven(game: Game) -> Game:
    buses = tuple(replace(bus, at=game.next_stop(bus), turned=False) for bus in game.buses)
    calls = tuple((number, bool(deck)) for number, bus in enumerate(buses, 1) for deck in range(len(bus.decks)))
    game = replace(game, buses=buses, calls=calls, resting=frozenset(), passing=frozenset(), exchanges=())
    return noting(game, Departure(tuple(bus.at for bus in buses)))


def _next_call(game: Game) -> Game | None:
    call = current_call(game)
    has_choice = call.owners_have_a_say if game.asked is None else call.decider(game.asked) is not None
    return None if has_choice else call_ended(game, ())


def call_ended(game: Game, greys: tuple[int, ...]) -> Game:
    game = replace(exchanged(current_call(game), game.asked or (), greys), calls=game.calls[1:], asked=None)
    if game.calls:
        return game
    if game.round == game.town.rounds or any(map(game.has_delivered_all, game.players)):
        return replace(game, over=True)
    game = replace(game, round=game.round + 1, turns=0)
    return noting(game, NewRound(game.round, game.actor))
