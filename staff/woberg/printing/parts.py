"""The printed files, and the rules sheet."""

from staff.kit.drawing import Document, Drawing
from staff.kit.sheets import Flow, add_footers, cut_sheets
from staff.locale import say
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


_PARTS = {
    "board": board_pages,
    "cards": lambda order: cut_sheets(order, pieces.cards(order)),
    "dials": lambda order: cut_sheets(order, pieces.dials(order)),
    "pieces": lambda order: cut_sheets(order, pieces.tokens(order)),
    "rules": rules_sheet,
}
FILES = [f"woberg-{part}.pdf" for part in _PARTS]


def documents(order: Order) -> list[Document]:
    printed = []
    for part, draw in _PARTS.items():
        title, pages = Text(f"woberg_kit.part_{part}"), draw(order)
        add_footers(order, pages, title)
        printed.append(Document(say(title, order.language), pages))
    return printed
