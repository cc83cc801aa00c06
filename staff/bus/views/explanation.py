"""What followed from an entry, and why: each exchange a step at a time."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from staff.bus.rules import grids
from staff.bus.rules.grids import GREY, Cover, symbol
from staff.bus.rules.state import Alarm, Departure, Event, Exchange, Game, Landing, Missed, NewRound
from staff.bus.rules.town import Cell, route_name
from staff.bus.rules.wants import deck_name
from staff.bus.views.drawing import deck_text, grid_rows
from staff.core.text import Text
from staff.locale.layout import Table


def at_cell(name: str, cell: Cell) -> str:
    return f"{name}({cell[0]},{cell[1]})"


def cover_text(cover: Cover) -> Text:
    row, column = cover.cell
    return Text(f"bus.hidden_by_{cover.kind}", row=row, column=column, theirs=cover.theirs, own=cover.own)


def landing_text(game: Game, landing: Landing) -> Text:
    facts = {"row": landing.cell[0], "column": landing.cell[1], "points": landing.points}
    holder = game.seat(landing.holder)
    return Text(f"bus.fate_{landing.fate}", figure=symbol(game.town, landing.figure), holder=holder, **facts)


def exchange_title(game: Game, exchange: Exchange) -> Text:
    bus, side = exchange.bus, Text(f"bus.from_{exchange.bus.side}")
    name = deck_name(exchange.number, exchange.upper)
    return Text("bus.reaches", bus=name, route=route_name(game.town, bus.route), stop=bus.at, side=side)


def before_and_after(game: Game, exchange: Exchange) -> Table:
    town, seen = game.town, grids.visible(exchange.grid, exchange.bus.side)
    before = [
        deck_text(town, exchange.bus.decks[exchange.upper]),
        *grid_rows(town, exchange.grid, exchange.boarded, seen),
    ]
    after = [deck_text(town, exchange.deck_after), *grid_rows(town, exchange.grid_after)]
    labels = [Text("bus.word_bus"), Text("bus.word_stop")]
    return Table("<<<<", (), list(zip_longest(labels, before, ["->"], after, fillvalue="")))


def exchange_steps(game: Game, exchange: Exchange) -> list[Text]:
    steps = [*_getting_off(game, exchange), *_boarding(game, exchange)]
    if exchange.landings:
        steps.append(Text("bus.step_landings", fates=[landing_text(game, each) for each in exchange.landings]))
    return steps


def _getting_off(game: Game, exchange: Exchange) -> Iterator[Text]:
    passengers, room = exchange.bus.decks[exchange.upper].passengers, len(grids.free_cells(exchange.grid))

    def named(places: Iterable[int]) -> list[str]:
        return [f"{n}:{symbol(game.town, passengers[n - 1])}" for n in places]

    if not passengers:
        return
    if not room:
        yield Text("bus.step_full")
    elif exchange.forced:
        yield Text("bus.step_forced", who=named(exchange.leaving))
    elif owned := [n for n in exchange.leaving if passengers[n - 1] != GREY]:
        yield Text("bus.step_off", room=room, who=named(owned))
    if refused := [n for n in exchange.asked if n not in exchange.leaving]:
        yield Text("bus.step_no_room", who=named(refused))
    if room and GREY in passengers and not exchange.forced:
        greys = named(n for n in exchange.leaving if passengers[n - 1] == GREY)
        if exchange.decider is not None:
            key = "bus.step_greys_off" if greys else "bus.step_greys_kept"
            yield Text(key, player=game.seat(exchange.decider), who=greys)
        elif greys or not exchange.leaving:
            yield Text("bus.step_grey_stop" if greys else "bus.step_greys_alone")
        else:
            is_filled = sum(each.fate == "waits" for each in exchange.landings) == room
            yield Text("bus.step_greys_no_room" if is_filled else "bus.step_greys_tie")


def _boarding(game: Game, exchange: Exchange) -> Iterator[Text]:
    grid, side = exchange.grid, exchange.bus.side

    def named(cells: Iterable[Cell]) -> list[str]:
        return [at_cell(symbol(game.town, grids.at(grid, cell)), cell) for cell in cells]

    if exchange.boarded:
        yield Text("bus.step_board", who=named(exchange.boarded))
    if left := grids.visible(grid, side)[len(exchange.boarded) :]:
        yield Text("bus.step_bus_full", who=named(left))
    for kind in ("figure", "obstacle", "column"):
        if hidden := [cell for cell, cover in grids.covers(grid, side).items() if cover.kind == kind]:
            yield Text(f"bus.step_hidden_{kind}", who=named(hidden))


def event_lines(game: Game, event: Event) -> Iterator[object]:
    match event:
        case Missed(player, is_penalty):
            yield Text("bus.missed" if is_penalty else "bus.must_pass", player=game.seat(player))
        case Alarm(landings) if landings:
            yield Text("bus.cleared", fates=[landing_text(game, each) for each in landings])
        case Departure(stops):
            yield Text("bus.departure", moves=[Text("bus.bus_to", bus=n, stop=stop) for n, stop in enumerate(stops, 1)])
        case NewRound(round, opener):
            yield Text("bus.new_round", round=round, player=game.seat(opener))
        case Exchange():
            yield exchange_title(game, event)
            yield from (Text("bus.indented", line=step) for step in exchange_steps(game, event) or [Text("bus.quiet")])
