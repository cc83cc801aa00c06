"""Checking and applying any entry."""

from typing import Any

from staff.core.rule import Rule, by_entry
from staff.tabletop.rules import Fouls, enforce
from staff.woberg.rules import entries as e
from staff.woberg.rules import rounds, rulings, turns
from staff.woberg.rules.board import HAND, IN_HAND, POOL
from staff.woberg.rules.state import Game

_RULINGS = (e.RulePoints, e.RuleMove, e.RuleHome, e.RuleLeader, e.RuleCard)
_PLAYS = (
    Rule(e.Draw, rounds.check_draw, rounds.draw),
    Rule(e.OpenRound, rounds.check_open_round, rounds.open_round),
    Rule(e.Bid, rounds.check_bid, rounds.bid),
    Rule(e.Replenish, turns.check_replenish, turns.replenish),
    Rule(e.Take, turns.check_take, turns.take),
    Rule(e.Place, turns.check_place, turns.place),
    Rule(e.Special, turns.check_special, turns.special),
    Rule(e.Decline, turns.check_special, turns.special),
    Rule(e.Dial, rounds.check_dial, rounds.dial),
    Rule(e.Score, rounds.check_score, rounds.score),
)
_RULES: dict[type[e.Entry], Rule[Game, Any, Fouls]] = by_entry(
    *_PLAYS, *(Rule(ruling, rulings.check, rulings.apply) for ruling in _RULINGS)
)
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
    enforce(_RULES[type(entry)].check(game, entry), entry)


def apply(game: Game, entry: e.Entry) -> Game:
    return _RULES[type(entry)].apply(game, entry)
