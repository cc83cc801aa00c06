"""Getting off and on. It is simultaneous, so room and visibility are both judged on the stop as the bus finds it."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from staff.bus.rules.grids import GREY, Figure, at, changed, free_cells, visible
from staff.bus.rules.state import (
    Bus,
    Exchange,
    Game,
    Landing,
    into_supply,
    noting,
    with_grid,
    with_passengers,
    with_points,
)
from staff.bus.rules.town import Town


class Call(Struct, frozen=True):
    """One deck at a stop, before anybody moves. Passengers are counted from 1 at the rear."""

    game: Game
    number: int
    upper: bool

    @property
    def bus(self) -> Bus:
        return self.game.bus(self.number)

    @property
    def passengers(self) -> dict[int, Figure]:
        return dict(enumerate(self.bus.decks[self.upper].passengers, 1))

    @property
    def room(self) -> int:
        return len(free_cells(self.game.grids[self.bus.at]))

    @property
    def greys(self) -> list[int]:
        return [n for n, figure in self.passengers.items() if figure == GREY]

    @property
    def owned(self) -> list[int]:
        return [n for n, figure in self.passengers.items() if figure != GREY]

    @property
    def undecided(self) -> list[int]:
        """The passengers whose owners have yet to answer."""
        answered = dict(self.game.answered)
        return [n for n in self.owned if self.passengers[n].owner not in answered]

    def undecided_of(self, players: Collection[int]) -> list[int]:
        return [n for n in self.undecided if self.passengers[n].owner in players]

    @property
    def arrived(self) -> list[int]:
        return [n for n, figure in self.passengers.items() if figure.destination == self.bus.at]

    @property
    def is_grey_stop(self) -> bool:
        return self.bus.at in self.game.town.grey_stops

    @property
    def may_force(self) -> bool:
        return self.game.town.forced_exit and not self.bus.decks[self.upper].room and self.room > 0

    @property
    def owners_have_a_say(self) -> bool:
        """Not at a full stop, and not for a lone passenger who would be forced off anyway."""
        return bool(self.owned and self.room) and not (self.may_force and len(self.passengers) == 1)

    def granted(self, asked: Iterable[int]) -> list[int]:
        room, arrived = self.room, self.arrived
        needing_a_cell = [n for n in sorted(asked) if n not in arrived]
        return sorted([*(n for n in asked if n in arrived), *needing_a_cell[:room]]) if room else []

    def room_for_greys(self, asked: Iterable[int]) -> int:
        return self.room - len(set(self.granted(asked)) - set(self.arrived))

    def decider(self, asked: Sequence[int]) -> int | None:
        """The player who decides for the greys, if there is anything to decide."""
        if not (asked and self.greys) or self.is_grey_stop or not self.room_for_greys(asked):
            return None
        (leader, most), *others = Counter(self.passengers[n].owner for n in self.granted(asked)).most_common()
        return None if others and others[0][1] == most else leader


def current_call(game: Game) -> Call:
    return Call(game, *game.calls[0])


def exchanged(call: Call, asked: Sequence[int] = (), greys: Sequence[int] = ()) -> Game:
    """The game after it, with the `Exchange` as its latest event."""
    game, bus, passengers = call.game, call.bus, call.passengers
    grid = game.grids[bus.at]
    leaving = sorted([*call.granted(asked), *(call.greys if call.is_grey_stop and call.room else greys)])
    forced = not leaving and call.may_force
    leaving = [1] if forced else leaving
    staying = [figure for n, figure in passengers.items() if n not in leaving]
    boarded = visible(grid, bus.side)[: bus.decks[call.upper].capacity - len(staying)]
    game = with_passengers(game, call.number, call.upper, [*staying, *filter(None, (at(grid, c) for c in boarded))])
    game = with_grid(game, bus.at, changed(grid, dict.fromkeys(boarded)))
    game, landings = put_off(game, bus, [passengers[n] for n in leaving], game.actor)
    record = Exchange(
        call.number,
        call.upper,
        bus,
        grid,
        tuple(asked),
        tuple(leaving),
        call.decider(asked),
        forced,
        tuple(boarded),
        landings,
        game.deck(call.number, call.upper),
        game.grids[bus.at],
    )
    return noting(replace(game, exchanges=(*game.exchanges, record)), record)


def points_for(town: Town, figure: Figure) -> int:
    return town.distances(figure.origin)[figure.destination] if town.scoring == "distance" else 1


def put_off(game: Game, bus: Bus, leavers: Iterable[Figure], actor: int) -> tuple[Game, tuple[Landing, ...]]:
    """Rear first. Only after a package can anybody find no cell."""
    cells, landings, stranded = free_cells(game.grids[bus.at], bus.side), [], []
    for figure in leavers:
        if figure == GREY and bus.at in game.town.grey_stops:
            game = replace(game, delivered=(*game.delivered, figure))
            landings.append(Landing(figure, "left"))
        elif figure.destination == bus.at:
            points = points_for(game.town, figure)
            game = with_points(replace(game, delivered=(*game.delivered, figure)), figure.owner, points)
            landings.append(Landing(figure, "delivered", points=points))
        elif cells:
            game = with_grid(game, bus.at, changed(game.grids[bus.at], {cells[0]: figure}))
            landings.append(Landing(figure, "waits", cells.pop(0)))
        else:
            stranded.append(figure)
    game, returned = sent_back(game, stranded, actor)
    return game, (*landings, *returned)


def sent_back(game: Game, figures: Iterable[Figure], actor: int) -> tuple[Game, tuple[Landing, ...]]:
    """Each to its owner's supply. Greys are dealt round the table, from the player who acted."""
    dealing, landings = count(actor), []
    for figure in figures:
        holder = next(dealing) % len(game.players) if figure == GREY else figure.owner
        game = into_supply(game, holder, figure)
        landings.append(Landing(figure, "supply", holder=holder))
    return game, tuple(landings)
