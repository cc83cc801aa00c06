"""`staff bus rule …`."""

from collections.abc import Sequence

from staff.bus.cli.session import BusSession
from staff.bus.rules import entries as e
from staff.bus.rules.state import Game
from staff.bus.rules.town import LETTERS, Direction
from staff.bus.views.lookup import find_figure, find_route, keyword
from staff.bus.views.reading import wrong_form
from staff.cli.command import command
from staff.cli.options import Reason, one_of
from staff.cli.rulings import enter_ruling
from staff.core.parsing import as_integer, integer, words
from staff.core.text import Misuse
from staff.tabletop.commands import What, Words, existing
from staff.tabletop.seats import find_player

# How many words each takes.
_FORMS = {"points": 2, "move": None, "bus": 4, "penalty": 1, "pardon": 1}
_DIRECTIONS: tuple[Direction, ...] = ("up", "down")


def _spot(game: Game, rest: list[str], is_source: bool) -> e.Spot:
    """Its words are taken off the front of `rest`."""
    kind = keyword(rest.pop(0), ("stop", "bus", "upper", "supply", "delivered"))
    if kind == "stop":
        return e.Spot("stop", integer(rest.pop(0)), (integer(rest.pop(0)), integer(rest.pop(0))))
    if kind in ("bus", "upper"):
        return e.Spot("bus" if kind == "bus" else "upper", integer(rest.pop(0)), (integer(rest.pop(0)),))
    player, figure = find_player(game.setup.seats, rest.pop(0), LETTERS), list[int]()
    if is_source and (as_integer(rest[0]) is not None or rest[0][0] in "g灰"):
        figure = [find_figure(rest.pop(0))]
    elif is_source:
        held = game.supplies[player] if kind == "supply" else game.delivered
        figure = sorted({each.destination for each in held if each.owner == player}) or [0]
    if len(figure) > 1:
        raise Misuse("bus.which_figure", allowed=figure)
    return e.Spot("supply" if kind == "supply" else "delivered", player, tuple(figure))


def _move(game: Game, rest: list[str], reason: str) -> e.RuleMove:
    try:
        ruling = e.RuleMove(reason, _spot(game, rest, is_source=True), _spot(game, rest, is_source=False))
    except IndexError:
        raise wrong_form("rule_move") from None
    if rest:
        raise wrong_form("rule_move")
    return ruling


def _ruling(game: Game, what: str, typed: Sequence[str], reason: str) -> e.Ruling:
    if what == "move":
        return _move(game, words(typed), reason)
    # A name in quotes may have spaces.
    parts = typed if len(typed) == _FORMS[what] else words(typed)
    if len(parts) != _FORMS[what]:
        raise wrong_form(f"rule_{what}")
    if what == "bus":
        bus, stop, route, direction = parts
        return e.RuleBus(reason, integer(bus), integer(stop), find_route(game, route), keyword(direction, _DIRECTIONS))
    player = find_player(game.setup.seats, parts[0], LETTERS)
    if what == "points":
        return e.RulePoints(reason, player, integer(parts[1]))
    return e.RulePenalty(reason, player, owed=what == "penalty")


@command("bus rule", "move stop 4 1 2 supply Ann --reason misheard")
def bus_rule(session: BusSession, what: What, words: Words = None, reason: Reason = None) -> None:
    existing(session)
    what = one_of("rule", what, list(_FORMS))
    enter_ruling(session, reason, lambda game, why: _ruling(game, what, words or (), why))
