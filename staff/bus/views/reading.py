"""From a typed line to an entry. The commands and the console read a move in the same way."""

import re
from collections.abc import Callable, Sequence

from staff.bus.rules import entries as e
from staff.bus.rules import grids, referee
from staff.bus.rules.checks import require_bus, require_step, require_stop
from staff.bus.rules.exchange import current_call
from staff.bus.rules.state import Game
from staff.bus.rules.town import route_name
from staff.bus.rules.wants import far_enough, other_routes
from staff.bus.views.lookup import find_figure, find_route, keyword
from staff.core.parsing import as_integer, integer, words
from staff.core.text import Misuse, Text
from staff.tabletop import rules as side

ACTIONS = ("place", "shift", "swap", "reroute", "package", "pass")
_NOBODY = ("0", "none", "no", "-", "なし")


def overruling(game: Game, entry: e.Play, reason: str | None) -> e.Play:
    return side.overruling(referee.check, game, entry, reason)


def parts_of(typed: Sequence[str]) -> list[str]:
    """A number needs no space beside it, as in `shift 4 2left`."""
    return [part for word in words(typed) for part in re.findall(r"[+-]?\d+|\D+", word)]


def wrong_form(step: str) -> Misuse:
    return Misuse("side.wrong_form", form=Text(f"bus.form_{step}"))


def _place(game: Game, player: int, parts: list[str]) -> e.Place:
    """The column and the figure may be left out if there is only one. An own figure goes before a grey."""
    numbers = [part for part in parts if as_integer(part) is not None]
    figure = [*numbers[2:], *(part for part in parts if part not in numbers)]
    if not numbers or len(figure) > 1:
        raise wrong_form("place")
    stop = integer(numbers[0])
    columns = [*map(integer, numbers[1:2])] or list(grids.frontmost_free(require_stop(game, stop))) or [1]
    if len(columns) > 1:
        raise Misuse("bus.which_column", allowed=columns)
    own = game.in_supply(player)
    bound = [*map(find_figure, figure)] or [each for each in own if stop in far_enough(game, each)] or own[:1] or [0]
    if len(bound) > 1:
        raise Misuse("bus.which_figure", allowed=bound)
    return e.Place(player, stop, columns[0], bound[0])


def _shift(game: Game, player: int, parts: list[str]) -> e.Shift:
    if len(parts) != 3:
        raise wrong_form("shift")
    return e.Shift(player, integer(parts[0]), integer(parts[1]), keyword(parts[2], grids.STEPS))


def _swap(game: Game, player: int, parts: list[str]) -> e.Swap:
    if len(parts) % 4 != 1:
        raise wrong_form("swap")
    stop, *numbers = map(integer, parts)
    cells = list(zip(numbers[::2], numbers[1::2], strict=True))
    pairs = list(zip(cells[::2], cells[1::2], strict=True))
    if not pairs and len(pairs := grids.possible_swaps(require_stop(game, stop))) != 1:
        raise wrong_form("swap")
    return e.Swap(player, stop, tuple(pairs))


def _reroute(game: Game, player: int, parts: list[str]) -> e.Reroute:
    if not parts:
        raise wrong_form("reroute")
    require_bus(game, bus := integer(parts[0]))
    changes = {find_route(game, part, or_reverse=True) for part in parts[1:] if as_integer(part) is None}
    discards = [integer(part) for part in parts[1:] if as_integer(part) is not None]
    if len(changes - {""}) > 1 or len(discards) > 1:
        raise wrong_form("reroute")
    if not changes and (others := other_routes(game, bus)):
        raise Misuse("bus.which_change", allowed=[Text("bus.word_reverse"), *map(route_name, others)])
    if game.town.penalty == "discard" and len(discards := discards or game.in_supply(player)) > 1:
        raise Misuse("bus.which_figure", allowed=discards)
    return e.Reroute(player, bus, "" in changes or not changes, max(changes, default=""), max(discards, default=0))


def _package(game: Game, player: int, parts: list[str]) -> e.Action:
    if len(parts) != 2 or as_integer(parts[0]) is not None:
        raise wrong_form("package")
    target, number = keyword(parts[0], ("stop", "bus", "upper")), integer(parts[1])
    return e.PackageAtStop(player, number) if target == "stop" else e.PackageInBus(player, number, target == "upper")


def _pass(game: Game, player: int, parts: list[str]) -> e.Pass:
    if parts:
        raise wrong_form("pass")
    return e.Pass(player)


_READERS: dict[str, Callable[[Game, int, list[str]], e.Action]] = dict(
    zip(ACTIONS, (_place, _shift, _swap, _reroute, _package, _pass), strict=True)
)


def _decision(game: Game, step: str, parts: list[str]) -> e.Decision:
    require_step(game, "greys" if step == "greys" else "off")
    call, chosen = current_call(game), list[int]()
    groups = {"all": call.greys} if step == "greys" else {"arrived": call.arrived, "all": call.owned}
    if not parts:
        raise wrong_form(step)
    for part in [] if len(parts) == 1 and parts[0] in _NOBODY else parts:
        chosen += groups[keyword(part, groups)] if as_integer(part) is None else [integer(part)]
    return (e.GreysOff if step == "greys" else e.GetOff)(call.number, call.upper, tuple(sorted(set(chosen))))


def read_move(game: Game, step: str, typed: Sequence[str], player: int | None = None) -> e.Play:
    """`step` is an action, `off` or `greys`."""
    if step not in ACTIONS:
        return _decision(game, step, parts_of(typed))
    require_step(game, "action")
    # A route's name may have digits in it.
    parts = words(typed) if step == "reroute" else parts_of(typed)
    return _READERS[step](game, game.actor if player is None else player, parts)
