"""Checking and applying any entry."""

from collections.abc import Callable
from typing import Any

from staff.side.rules import Fouls, enforce
from staff.woberg.rules import entries as e
from staff.woberg.rules import rounds, rulings, turns
from staff.woberg.rules.board import HAND, IN_HAND, POOL
from staff.woberg.rules.state import Game

_RULINGS = (e.RulePoints, e.RuleMove, e.RuleHome, e.RuleLeader, e.RuleCard)
_RULES: dict[type[e.Entry], tuple[Callable[[Game, Any], Fouls], Callable[[Game, Any], Game]]] = {
    e.Draw: (rounds.check_draw, rounds.draw),
    e.OpenRound: (rounds.check_open_round, rounds.open_round),
    e.Bid: (rounds.check_bid, rounds.bid),
    e.Replenish: (turns.check_replenish, turns.replenish),
    e.Take: (turns.check_take, turns.take),
    e.Place: (turns.check_place, turns.place),
    e.Special: (turns.check_special, turns.special),
    e.Decline: (turns.check_special, turns.special),
    e.Dial: (rounds.check_dial, rounds.dial),
    e.Score: (rounds.check_score, rounds.score),
    **dict.fromkeys(_RULINGS, (rulings.check, rulings.apply)),
}
ENTRY_TYPES: tuple[type[e.Entry], ...] = (e.Setup, *_RULES)


def start(setup: e.Setup) -> Game:
    board, players = setup.board, len(setup.seats)
    return Game(
        board,
        members=({POOL: board.members - IN_HAND, HAND: IN_HAND},) * players,
        homes=(),
        leader="",
        setup=setup,
        scores=(0,) * players,
        power_cards=(frozenset(range(1, len(board.power) + 1)),) * players,
        unseen=board.stacks,
    )


def check(game: Game, entry: e.Entry) -> None:
    enforce(_RULES[type(entry)][0](game, entry), entry)


def apply(game: Game, entry: e.Entry) -> Game:
    return _RULES[type(entry)][1](game, entry)
