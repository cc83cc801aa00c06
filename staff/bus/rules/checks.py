"""Whether a move is allowed. Each refusal names its rule, and says what is."""

from staff.bus.rules import entries as e
from staff.bus.rules import grids
from staff.bus.rules.exchange import current_call
from staff.bus.rules.grids import OBSTACLE, Grid
from staff.bus.rules.state import Game
from staff.bus.rules.town import Cell, route_names
from staff.bus.rules.wants import Step, far_enough, now, other_routes, wanted
from staff.core.text import Text
from staff.tabletop.rules import Fouls, Objections

_OBJECTIONS = Objections("bus")
rule_name, foul, impossible = _OBJECTIONS.rule_name, _OBJECTIONS.foul, _OBJECTIONS.impossible


def require_step(game: Game, step: Step) -> None:
    if wanted(game).step != step:
        raise impossible("end" if game.over else "round", Text("side.not_now", now=now(game)))


def require_stop(game: Game, stop: int) -> Grid:
    if stop not in game.grids:
        raise impossible("town", Text("bus_rules.no_stop", stop=stop, stops=list(game.grids)))
    return game.grids[stop]


def require_cell(grid: Grid, cell: Cell) -> None:
    if not grids.is_inside(grid, cell):
        raise impossible("town", Text("bus_rules.no_cell", rows=len(grid), columns=len(grid[0])))


def require_bus(game: Game, bus: int, upper: bool = False) -> None:
    if not 1 <= bus <= len(game.buses):
        raise impossible("town", Text("bus_rules.no_bus", bus=bus, most=len(game.buses)))
    if upper and len(game.bus(bus).decks) == 1:
        raise impossible("double_deckers", Text("bus_rules.no_upper_deck", bus=bus))


def require_in_supply(game: Game, rule: str, player: int, destination: int) -> None:
    if all(figure.destination != destination for figure in game.supplies[player]):
        held = [figure.destination or "g" for figure in game.supplies[player]]
        why = "bus_rules.not_in_supply" if held else "bus_rules.empty_supply"
        raise impossible(rule, Text(why, player=game.seat(player), held=list(dict.fromkeys(held))))


def check_action(game: Game, entry: e.Action) -> Fouls:
    require_step(game, "action")
    if entry.player != game.actor:
        rule = "package" if entry.player in game.resting else "rerouting" if entry.player in game.penalised else "round"
        raise impossible(rule, Text("bus_rules.whose_turn", player=game.seat(game.actor)))
    match entry:
        case e.Place():
            yield from _place(game, entry)
        case e.Shift():
            yield from _shift(require_stop(game, entry.stop), entry)
        case e.Swap():
            yield from _swap(game, entry)
        case e.Reroute():
            yield from _reroute(game, entry)
        case e.PackageAtStop():
            yield from _package(game, bool(grids.figures(require_stop(game, entry.stop))))
        case e.PackageInBus():
            require_bus(game, entry.bus, entry.upper)
            yield from _package(game, bool(game.deck(entry.bus, entry.upper).passengers))


def _place(game: Game, entry: e.Place) -> Fouls:
    columns = list(grids.frontmost_free(require_stop(game, entry.stop)))
    require_in_supply(game, "placing", entry.player, entry.destination)
    allowed = [stop for stop in far_enough(game, entry.destination) if grids.free_cells(game.grids[stop])] or "-"
    if not columns:
        raise impossible("placing", Text("bus_rules.stop_full", stop=entry.stop, allowed=allowed))
    if entry.column not in columns:
        raise impossible("placing", Text("bus_rules.no_room", stop=entry.stop, column=entry.column, allowed=columns))
    if entry.stop not in far_enough(game, entry.destination):
        hops, least = game.town.distances(entry.stop)[entry.destination], game.town.min_distance
        facts = {"stop": entry.stop, "destination": entry.destination, "hops": hops, "least": least}
        yield foul("placing", Text("bus_rules.too_near", allowed=allowed, **facts))


def line_name(line: int, way: grids.Way) -> Text:
    return Text(f"bus.line_{way}", line=line)


def _shift(grid: Grid, entry: e.Shift) -> Fouls:
    require_cell(grid, (1, entry.line) if grids.is_column(entry.way) else (entry.line, 1))
    targets = grids.slide(grid, entry.line, entry.way).values()
    allowed = [line_name(*each) for each in grids.possible_shifts(grid)] or "-"
    if not all(grids.is_inside(grid, cell) for cell in targets):
        raise impossible("shifting", Text("bus_rules.off_the_grid", allowed=allowed))
    if any(grids.at(grid, cell) is OBSTACLE for cell in targets):
        raise impossible("obstacles", Text("bus_rules.onto_obstacle", allowed=allowed))
    if not targets:
        yield foul("shifting", Text("bus_rules.empty_line", allowed=allowed))


def pair_name(pair: tuple[Cell, Cell]) -> str:
    return "{},{} {},{}".format(*pair[0], *pair[1])


def _swap(game: Game, entry: e.Swap) -> Fouls:
    grid = require_stop(game, entry.stop)
    possible = grids.possible_swaps(grid)
    allowed = " / ".join(map(pair_name, possible)) or "-"
    for one, other in entry.pairs:
        if one == other or not {one, other} <= grids.figures(grid).keys():
            raise impossible("shifting", Text("bus_rules.two_figures", allowed=allowed))
        if (min(one, other), max(one, other)) not in possible:
            yield foul("shifting", Text("bus_rules.not_adjacent", allowed=allowed))
    if not 1 <= len(entry.pairs) <= game.town.swaps:
        yield foul("shifting", Text("bus_rules.too_many_swaps", most=game.town.swaps))


def _reroute(game: Game, entry: e.Reroute) -> Fouls:
    require_bus(game, entry.bus)
    others = other_routes(game, entry.bus)
    if entry.route not in others and (entry.route or not entry.reverse):
        allowed = [Text("bus.word_reverse"), *route_names(game.town, others)]
        why = Text("bus_rules.no_such_change", bus=entry.bus, stop=game.bus(entry.bus).at, allowed=allowed)
        raise impossible("rerouting", why)
    if entry.route and entry.reverse:
        yield foul("rerouting", Text("bus_rules.not_both"))
    if entry.discard and game.town.penalty == "skip":
        raise impossible("rerouting", Text("bus_rules.no_discard"))
    if entry.discard:
        require_in_supply(game, "penalty", entry.player, entry.discard)
    elif game.town.penalty == "discard":
        yield foul("penalty", Text("bus_rules.needs_discard", player=game.seat(entry.player)))


def _package(game: Game, holds_a_figure: bool) -> Fouls:
    if game.cycle > 1:
        yield foul("package", Text("bus_rules.not_first", cycle=game.cycle))
    if not holds_a_figure:
        yield foul("package", Text("bus_rules.nobody_there"))


def check_decision(game: Game, entry: e.Decision) -> Fouls:
    is_greys = isinstance(entry, e.GreysOff)
    require_step(game, "greys" if is_greys else "off")
    call, rule = current_call(game), "greys" if is_greys else "getting_off"
    if (entry.bus, entry.upper) != game.calls[0]:
        raise impossible("round", Text("side.not_now", now=now(game)))
    allowed = call.greys if is_greys else call.undecided
    if isinstance(entry, e.OwnerOff):
        allowed = call.undecided_of([entry.player])
        if not allowed:
            raise impossible("round", Text("side.not_now", now=now(game)))
    if not set(entry.passengers) <= set(allowed) or len(set(entry.passengers)) < len(entry.passengers):
        raise impossible(rule, Text("bus_rules.not_greys" if is_greys else "bus_rules.not_owned", allowed=allowed))
    if is_greys and len(entry.passengers) > (room := call.room_for_greys(game.asked or ())):
        raise impossible(rule, Text("bus_rules.no_room_for_greys", room=room))
    yield from ()
