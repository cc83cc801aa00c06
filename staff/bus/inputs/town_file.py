"""A town from a TOML file. Every refusal names the key that is wrong."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from staff.bus.rules.grids import free_cells
from staff.bus.rules.rounds import empty_grid, first_figures
from staff.bus.rules.town import LETTERS, Town
from staff.core.parsing import as_integer, loose, shortened
from staff.core.text import Language, Text
from staff.tabletop.setup_file import Fault, check_keys, check_number, check_numbers, is_whole, keys_of

DEFAULT_FILE = Path(__file__).with_name("default.toml")
MOST_STOPS, MOST_ROUTES, MOST_BUSES, LONGEST_SIDE, MOST_SEATS = 16, 6, 8, 6, 8
MOST_FIGURES, LARGEST_NUMBER, LONGEST_NAME = 20, 99, 12
_RANGES = {
    "rounds": (1, LARGEST_NUMBER),
    "figures": (1, MOST_FIGURES),
    "greys": (0, LONGEST_SIDE**2),
    "min_distance": (0, MOST_STOPS),
    "swaps": (1, 2),
}
_CHOICES: dict[str, Sequence[object]] = {
    "scoring": ("flat", "distance"),
    "destinations": ("player", "figure"),
    "penalty": ("skip", "discard"),
    **dict.fromkeys(("forced_exit", "double_deckers", "obstacles"), (False, True)),
}


def read_town(
    path: Path | None, players: int | None, overrides: Mapping[str, object] | None = None, language: Language = "en"
) -> Town:
    """`overrides` outrank the file. With no number of players, there are as many as have a home."""
    with keys_of(path, DEFAULT_FILE, language) as keys:
        keys |= overrides or {}
        _check(keys)
        town = msgspec.convert(keys, Town)
        check_start(town, players or max(2, min(len(LETTERS), len(town.homes))))
    return town


def check_start(town: Town, players: int) -> None:
    first = next(iter(town.stops))
    if cut_off := [stop for stop in town.stops if stop not in town.distances(first)]:
        raise Fault("routes", Text("bus_town.unconnected", stops=cut_off, first=first))
    if len(town.homes) < players:
        raise Fault("homes", Text("bus_town.few_homes", players=players))
    for stop, waiting in first_figures(town, players)[0].items():
        if len(waiting) > (cells := len(free_cells(empty_grid(town, stop)))):
            why = Text("bus_town.overfull", stop=stop, figures=len(waiting), cells=cells)
            raise Fault("greys" if town.greys > cells else "starts", why)


def town_warnings(town: Town, players: int) -> list[Text]:
    warnings = [Text("bus_town.few_starts")] if 0 < len(town.starts) < players else []
    bound_for = sorted({stop for player in range(players) for stop in town.bound_for(player)})
    if near := [stop for stop in bound_for if max(town.distances(stop).values()) < town.min_distance]:
        warnings.append(Text("bus_town.nowhere_to_place", stops=near, least=town.min_distance))
    return warnings


def _check(keys: dict[str, Any]) -> None:
    for key, (least, most) in _RANGES.items():
        check_number(key, keys[key], least, most)
    for key, values in _CHOICES.items():
        _check_choice(key, keys[key], values)
    stops = keys["stops"] = _stops(keys["stops"])
    routes = keys["routes"] = _routes(keys["routes"], stops)
    _check_stop_list("grey_stops", keys["grey_stops"], stops)
    _check_stop_list("homes", keys["homes"], stops)
    if not (isinstance(keys["starts"], list) and all(isinstance(each, list) for each in keys["starts"])):
        raise Fault("starts", Text("bus_town.starts"))
    for each in keys["starts"]:
        _check_stop_list("starts", each, stops)
    if not (isinstance(keys["buses"], list) and 1 <= len(keys["buses"]) <= MOST_BUSES):
        raise Fault("buses", Text("bus_town.buses", most=MOST_BUSES))
    for number, bus in enumerate(keys["buses"], 1):
        _check_bus(f"buses[{number}]", bus, routes)


def _check_choice(key: str, value: object, values: Sequence[object]) -> None:
    if not any(type(value) is type(each) and value == each for each in values):
        raise Fault(key, Text("bus_town.choice", values=[msgspec.json.encode(each).decode() for each in values]))


def _check_stop_list(key: str, value: Any, stops: Mapping[int, object]) -> None:
    check_numbers(key, value, MOST_FIGURES, 1, LARGEST_NUMBER)
    for stop in value:
        if stop not in stops:
            raise Fault(key, Text("bus_town.unknown_stop", stop=stop, stops=list(stops)))


def _check_table(key: str, table: object, known: Sequence[str]) -> None:
    if not isinstance(table, dict):
        raise Fault(key, Text("bus_town.table", known=known))
    check_keys(f"{key}.", table, known)


def _is_pair(value: object, rows: int, columns: int) -> bool:
    return (
        isinstance(value, list) and len(value) == 2 and is_whole(value[0], 1, rows) and is_whole(value[1], 1, columns)
    )


def _stops(table: object) -> dict[int, Any]:
    if not (isinstance(table, dict) and 2 <= len(table) <= MOST_STOPS):
        raise Fault("stops", Text("bus_town.stops", most=MOST_STOPS))
    stops: dict[int, Any] = {}
    for name, stop in table.items():
        key, number = f"stops.{name}", as_integer(name) or 0
        if not 1 <= number <= LARGEST_NUMBER or number in stops:
            raise Fault(key, Text("bus_town.stop_number", most=LARGEST_NUMBER))
        _check_table(key, stop, ["size", "blocked"])
        if not _is_pair(stop.get("size"), LONGEST_SIDE, LONGEST_SIDE):
            raise Fault(f"{key}.size", Text("bus_town.size", most=LONGEST_SIDE))
        (rows, columns), blocked = stop["size"], stop.get("blocked", [])
        if not (isinstance(blocked, list) and all(_is_pair(cell, rows, columns) for cell in blocked)):
            raise Fault(f"{key}.blocked", Text("bus_town.blocked", rows=rows, columns=columns))
        stops[number] = stop
    return dict(sorted(stops.items()))


def _routes(table: object, stops: Mapping[int, object]) -> dict[str, list[int]]:
    if not (isinstance(table, dict) and 1 <= len(table) <= MOST_ROUTES):
        raise Fault("routes", Text("bus_town.routes", most=MOST_ROUTES))
    taken = ["reverse"]
    for name, route in table.items():
        # It must be one word that can be typed, and told from a number and from every other.
        if not (len(name) <= LONGEST_NAME and name.isalnum() and name[0].isalpha()) or loose(name) in taken:
            raise Fault(f"routes.{name}", Text("bus_town.route_name", most=LONGEST_NAME))
        taken.append(loose(name))
        _check_stop_list(f"routes.{name}", route, stops)
        if len(set(route)) < 2:
            raise Fault(f"routes.{name}", Text("bus_town.short_route"))
    return {name: sorted(set(route)) for name, route in table.items()}


def _check_bus(key: str, bus: Any, routes: Mapping[str, list[int]]) -> None:
    _check_table(key, bus, ["capacity", "route", "direction", "at", "upper"])
    check_number(f"{key}.capacity", bus.get("capacity"), 1, MOST_SEATS)
    check_number(f"{key}.upper", bus.get("upper", 0), 0, MOST_SEATS)
    _check_choice(f"{key}.route", bus.get("route"), list(routes))
    _check_choice(f"{key}.direction", bus.get("direction"), ("up", "down"))
    check_number(f"{key}.at", bus.get("at"), 1, LARGEST_NUMBER)
    if bus["at"] not in (stops := routes[bus["route"]]):
        raise Fault(f"{key}.at", Text("bus_town.off_route", stop=bus["at"], route=shortened(bus["route"]), stops=stops))
