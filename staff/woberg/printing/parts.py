"""The printed files, and the rules sheet."""

from collections.abc import Callable

from staff.kit.drawing import Drawing
from staff.kit.sheets import Flow, cut_sheets
from staff.text import Text
from staff.woberg.printing import pieces
from staff.woberg.printing.board import board_pages
from staff.woberg.printing.order import Order
from staff.woberg.rules.board import ACTIONS, action_name
from staff.woberg.rules.fouls import rule_name

_SECTIONS = {
    "start": ("pieces", "draw"),
    "play": ("round", "bidding", "turn", "replenishing", "placing", "campaign"),
    "scoring": ("scoring", "majorities", "bonuses"),
}
_SIZE, _INDENT = 9.2, 36


def rules_sheet(order: Order) -> list[Drawing]:
    board = order.board
    scorings = [number for number in board.scoring_rounds if number <= board.rounds] or "-"
    flow = Flow(order, Text("woberg_kit.part_rules"), Text("woberg_kit.aim", rounds=board.rounds))
    for section, rules in _SECTIONS.items():
        flow.heading(Text(f"woberg_kit.heading_{section}"))
        for rule in rules:
            words = Text(f"woberg_kit.rule_{rule}", cards=len(board.power), members=board.members, rounds=scorings)
            flow.entry(rule_name(rule), words, _SIZE, _INDENT)
    flow.heading(Text("woberg_kit.heading_actions"))
    for action in ACTIONS:
        if any(action in stack for stack in board.stacks):
            flow.entry(action_name(action), Text(f"woberg_kit.action_{action}"), _SIZE, _INDENT)
    return flow.pages


PARTS: dict[str, Callable[[Order], list[Drawing]]] = {
    "board": board_pages,
    "cards": lambda order: cut_sheets(order, pieces.cards(order)),
    "dials": lambda order: cut_sheets(order, pieces.dials(order)),
    "pieces": lambda order: cut_sheets(order, pieces.tokens(order)),
    "rules": rules_sheet,
}
