"""Entries as sentences, and the game's status."""

from collections.abc import Iterator, Mapping, Sequence

from staff.bus.rules import entries as e
from staff.bus.rules.checks import line_name, pair_name, rule_name
from staff.bus.rules.exchange import Call
from staff.bus.rules.grids import GREY, Figure, symbol
from staff.bus.rules.state import Game
from staff.bus.rules.town import CYCLES, LETTERS, route_name
from staff.bus.rules.wants import deck_name
from staff.bus.views.drawing import routes_line, town_lines
from staff.core.text import Text
from staff.tabletop.views import joined, with_reason


def describe(entries: Sequence[e.Entry], game: Game, before: Mapping[int, Game] | None = None) -> object:
    """`before` has the game that an entry met, by the entry's identity. Only that tells whose a passenger was."""
    return joined(with_reason(entry, _sentence(entry, game, (before or {}).get(id(entry)))) for entry in entries)


def _sentence(entry: e.Entry, game: Game, before: Game | None) -> Text:
    match entry:
        case e.Setup(_, seats, town):
            players = [
                Text("side.pair", first=letter, second=seat) for letter, seat in zip(LETTERS, seats, strict=False)
            ]
            key = "bus.set_up_with" if town.options else "bus.set_up"
            return Text(key, players=players, rounds=town.rounds, options=[*map(rule_name, town.options)])
        case e.Action():
            return _action(entry, game)
        case e.OwnerOff(bus, upper, passengers, player):
            key = "bus.owner_off" if passengers else "bus.owner_off_none"
            return Text(key, bus=deck_name(bus, upper), who=_seats(passengers), player=game.seat(player))
        case e.GetOff(bus, upper, passengers) if passengers and before:
            aboard = Call(before, bus, upper).passengers
            owned = [(n, aboard[n].owner) for n in passengers]
            who = [Text("bus.seat_of", seat=n, player=game.seat(owner)) for n, owner in owned]
            return Text("bus.asked_off", bus=deck_name(bus, upper), who=who)
        case e.Decision(bus, upper, passengers):
            key = ("bus.greys_off" if isinstance(entry, e.GreysOff) else "bus.asked_off") + "_none" * (not passengers)
            return Text(key, bus=deck_name(bus, upper), who=_seats(passengers))
        case e.RulePoints(_, player, amount):
            return Text("side.ruled_points", player=game.seat(player), amount=amount)
        case e.RuleMove(_, source, target):
            return Text("bus.ruled_move", source=_spot(source, game), target=_spot(target, game))
        case e.RuleBus(_, bus, stop, route, direction):
            way = Text(f"bus_pages.{direction}")
            return Text("bus.ruled_bus", bus=bus, stop=stop, route=route_name(game.town, route), direction=way)
        case e.RulePenalty(_, player, owed):
            return Text("bus.ruled_penalty" if owed else "bus.ruled_pardon", player=game.seat(player))
    raise TypeError(entry)


def _seats(passengers: Sequence[int]) -> list[Text]:
    return [Text("bus.seat_number", seat=n) for n in passengers]


def _action(entry: e.Action, game: Game) -> Text:
    player = game.seat(entry.player)
    match entry:
        case e.Place(owner, stop, column, destination):
            figure = symbol(game.town, Figure(owner, destination) if destination else GREY)
            return Text("bus.placed", player=player, figure=figure, stop=stop, column=column)
        case e.Shift(_, stop, line, way):
            return Text("bus.shifted", player=player, stop=stop, line=line_name(line, way))
        case e.Swap(_, stop, pairs):
            return Text("bus.swapped", player=player, stop=stop, pairs=" / ".join(map(pair_name, pairs)))
        case e.Reroute(owner, bus, reverse, route, discard):
            changes = [Text("bus.reversed")] if reverse else []
            changes += [Text("bus.recoloured", route=route_name(game.town, route))] if route else []
            figure = symbol(game.town, Figure(owner, discard))
            cost = "_skip" if game.town.penalty == "skip" else "_discard" if discard else ""
            return Text(f"bus.rerouted{cost}", player=player, bus=bus, changes=changes, figure=figure)
        case e.PackageAtStop(_, stop):
            return Text("bus.packaged", player=player, target=Text("bus_pages.stop", stop=stop))
        case e.PackageInBus(_, bus, upper):
            return Text("bus.packaged", player=player, target=deck_name(bus, upper))
    return Text("bus.passed_round" if isinstance(entry, e.PassRound) else "bus.passed", player=player)


def _spot(spot: e.Spot, game: Game) -> Text:
    if spot.kind in ("supply", "delivered"):
        return Text(f"bus.spot_{spot.kind}", player=game.seat(spot.number))
    if spot.kind == "stop":
        return Text("bus.spot_stop", stop=spot.number, row=spot.at[0], column=spot.at[1])
    return Text("bus.spot_bus", bus=deck_name(spot.number, spot.kind == "upper"), place=spot.at[0])


def summary(game: Game) -> Text:
    if game.over:
        return Text("bus.summary_finished")
    part = Text("bus_pages.exchange") if game.calls else Text("bus_pages.cycle", cycle=game.cycle, cycles=CYCLES)
    return Text("bus.summary", round=game.round, rounds=game.town.rounds, stage=part)


def status_lines(game: Game) -> Iterator[object]:
    yield from (summary(game), routes_line(game.town), *town_lines(game), Text("bus.legend"))
