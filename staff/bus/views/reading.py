"""From a typed line to an answer, and so to an entry. The commands and the console read a move in the same way."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import assert_never

from staff.bus.questions import entries_for, option
from staff.bus.rules import entries as e
from staff.bus.rules import grids, referee
from staff.bus.rules.checks import require_bus, require_step, require_stop
from staff.bus.rules.exchange import current_call
from staff.bus.rules.state import Game
from staff.bus.rules.town import route_names
from staff.bus.rules.wants import OpenWant, far_enough, open_wants, other_routes
from staff.bus.views.lookup import find_figure, find_route, keyword
from staff.core.parsing import as_integer, integer, words
from staff.core.questions import Value
from staff.core.text import Misuse, Text
from staff.tabletop import rules as tabletop
from staff.tabletop.rules import Want

ACTIONS = ("place", "shift", "swap", "reroute", "package", "pass")
_NOBODY = ("0", "none", "no", "-", "なし")


def overruling(game: Game, entry: e.Play, reason: str | None) -> e.Play:
    return tabletop.overruling(referee.check, game, entry, reason)


def parts_of(typed: Sequence[str]) -> list[str]:
    """A number needs no space beside it, as in `shift 4 2left`."""
    return [part for word in words(typed) for part in re.findall(r"[+-]?\d+|\D+", word)]


def wrong_form(step: str) -> Misuse:
    return Misuse("side.wrong_form", form=Text(f"bus.form_{step}"))


def _place(game: Game, player: int, parts: list[str]) -> list[Value]:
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
    return [option("place", stop, columns[0], bound[0])]


def _shift(game: Game, player: int, parts: list[str]) -> list[Value]:
    if len(parts) != 3:
        raise wrong_form("shift")
    return [option("shift", integer(parts[0]), integer(parts[1]), keyword(parts[2], grids.STEPS))]


def _swap(game: Game, player: int, parts: list[str]) -> list[Value]:
    if len(parts) % 4 != 1:
        raise wrong_form("swap")
    stop, *numbers = map(integer, parts)
    cells = list(zip(numbers[::2], numbers[1::2], strict=True))
    pairs = list(zip(cells[::2], cells[1::2], strict=True))
    if not pairs and len(pairs := grids.possible_swaps(require_stop(game, stop))) != 1:
        raise wrong_form("swap")
    return [option("swap", stop, *one, *other) for one, other in pairs]


def _reroute(game: Game, player: int, parts: list[str]) -> list[Value]:
    if not parts:
        raise wrong_form("reroute")
    require_bus(game, bus := integer(parts[0]))
    changes = {find_route(game, part, or_reverse=True) for part in parts[1:] if as_integer(part) is None}
    discards = [integer(part) for part in parts[1:] if as_integer(part) is not None]
    if len(changes - {""}) > 1 or len(discards) > 1:
        raise wrong_form("reroute")
    if not changes and (others := other_routes(game, bus)):
        raise Misuse("bus.which_change", allowed=[Text("bus.word_reverse"), *route_names(game.town, others)])
    if game.town.penalty == "discard" and len(discards := discards or game.in_supply(player)) > 1:
        raise Misuse("bus.which_figure", allowed=discards)
    change = "reverse" if "" in changes or not changes else "reroute"
    return [option(change, bus, max(discards, default=0), max(changes, default=""))]


def _package(game: Game, player: int, parts: list[str]) -> list[Value]:
    if len(parts) != 2 or as_integer(parts[0]) is not None:
        raise wrong_form("package")
    return [option("package", keyword(parts[0], ("stop", "bus", "upper")), integer(parts[1]))]


def _pass(game: Game, player: int, parts: list[str]) -> list[Value]:
    if len(parts) > 1:
        raise wrong_form("pass")
    return [option("pass", *(keyword(part, ["round"]) for part in parts))]


_READERS: dict[str, Callable[[Game, int, list[str]], list[Value]]] = dict(
    zip(ACTIONS, (_place, _shift, _swap, _reroute, _package, _pass), strict=True)
)


def _passengers(groups: Mapping[str, list[int]], form: str, parts: list[str]) -> list[Value]:
    chosen: list[int] = []
    if not parts:
        raise wrong_form(form)
    for part in [] if len(parts) == 1 and parts[0] in _NOBODY else parts:
        chosen += groups[keyword(part, groups)] if as_integer(part) is None else [integer(part)]
    return [*dict.fromkeys(chosen)]


def _answer(game: Game, want: OpenWant, command: str, typed: Sequence[str]) -> list[Value]:
    match want.step:
        case "action":
            # A route's name may have digits in it.
            return _READERS[command](game, want.player, words(typed) if command == "reroute" else parts_of(typed))
        case "off":
            call = current_call(game)
            theirs = call.undecided_of(want.players)
            arrived = [n for n in theirs if n in call.arrived]
            return _passengers({"arrived": arrived, "all": theirs}, command, parts_of(typed))
        case "greys":
            return _passengers({"all": current_call(game).greys}, command, parts_of(typed))
        case _:
            assert_never(want.step)


def read_move(game: Game, step: str, typed: Sequence[str], player: int | None = None) -> e.Play:
    """`step` is an action, `off` or `greys`. The rules will refuse a `player` who is not due."""
    require_step(game, "action" if step in ACTIONS else "greys" if step == "greys" else "off")
    want = next(open_wants(game))
    want = want if player is None else Want(want.step, (player,))
    [entry] = entries_for(game, want, _answer(game, want, step, typed))
    return entry
