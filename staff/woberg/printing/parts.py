"""The printed files, and the rules sheet."""

from collections.abc import Callable

from staff.core.text import Text
from staff.formats.pdf.drawing import Drawing
from staff.formats.pdf.sheets import cut_sheets
from staff.tabletop.printing import rules_pages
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
_SIZE = 9.2


def rules_sheet(order: Order) -> list[Drawing]:
    board = order.board
    scorings = [number for number in board.scoring_rounds if number <= board.rounds] or "-"
    facts = {"cards": len(board.power), "members": board.members, "rounds": scorings}
    sections = {
        section: [(rule_name(rule), Text(f"woberg_kit.rule_{rule}", **facts)) for rule in rules]
        for section, rules in _SECTIONS.items()
    }
    in_play = [action for action in ACTIONS if any(action in stack for stack in board.stacks)]
    sections["actions"] = [(action_name(action), Text(f"woberg_kit.action_{action}")) for action in in_play]
    return rules_pages(order, "woberg", Text("woberg_kit.aim", rounds=board.rounds), sections, _SIZE)


PARTS: dict[str, Callable[[Order], list[Drawing]]] = {
    "board": board_pages,
    "cards": lambda order: cut_sheets(order, pieces.cards(order)),
    "dials": lambda order: cut_sheets(order, pieces.dials(order)),
    "pieces": lambda order: cut_sheets(order, pieces.tokens(order)),
    "rules": rules_sheet,
}
