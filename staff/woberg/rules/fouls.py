"""The checks that several moves share."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from staff.core.text import Text
from staff.tabletop.rules import Fouls, Objections
from staff.woberg.rules.board import OFF_THE_MAP, place_name
from staff.woberg.rules.entries import Move
from staff.woberg.rules.state import Game
from staff.woberg.rules.wants import Step, now, wanted

_OBJECTIONS = Objections("woberg")
rule_name, foul, impossible = _OBJECTIONS.rule_name, _OBJECTIONS.foul, _OBJECTIONS.impossible


def require_step(game: Game, rule: str, *steps: Step) -> None:
    if wanted(game).step not in steps:
        raise impossible(rule, Text("side.not_now", now=now(game)))


def require_region(game: Game, region: str) -> None:
    if region not in game.board.regions:
        raise impossible("pieces", Text("woberg_rules.not_a_region", regions=list(game.board.regions)))


def require_members(game: Game, moves: Sequence[Move], is_route: Callable[[Move], bool] = lambda _: True) -> None:
    """Moves are made at once, so no member can go on from where another move has just put it."""
    places = {*OFF_THE_MAP, *game.board.regions}
    leaving: Counter[tuple[int, str]] = Counter()
    for move in moves:
        if not {move.source, move.target} <= places or move.source == move.target or not is_route(move):
            route = Text("woberg_rules.no_route", source=place_name(move.source), target=place_name(move.target))
            raise impossible("pieces", route)
        if move.count < 1:
            raise impossible("pieces", Text("woberg_rules.not_positive"))
        leaving[move.owner, move.source] += move.count
    for (owner, source), count in leaving.items():
        if count > (has := game.count(owner, source)):
            why = Text("woberg_rules.too_few", player=game.seat(owner), has=has, place=place_name(source), count=count)
            raise impossible("pieces", why)


def total(moves: Iterable[Move]) -> int:
    return sum(move.count for move in moves)


def over_the_limit(rule: str, moves: Iterable[Move], most: int) -> Fouls:
    if (count := total(moves)) > most:
        yield foul(rule, Text("woberg_rules.too_many", count=count, most=most))


def crossing_the_campaign(game: Game, moves: Iterable[Move], allowed: Sequence[str]) -> Fouls:
    if any(game.leader in (move.source, move.target) for move in moves):
        yield foul("campaign", Text("woberg_rules.closed", region=game.leader, allowed=list(map(place_name, allowed))))
