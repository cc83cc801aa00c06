"""One page for the scribe: the console's keys, a term's answers, and what to type when something happens."""

import math
import re

from staff.core.text import Language, Text
from staff.election.printing.order import Order
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.shapes import BLACK, GREY, TINT
from staff.formats.pdf.sheets import Flow
from staff.locale.typed_words import in_japanese

KEYS = {
    "undo": ("Ctrl-Z", "F2"),
    "redo": ("Ctrl-Y", "F3"),
    "board": ("Ctrl-O", "F4"),
    "standings": ("Ctrl-S", "F5"),
    "next": ("Ctrl-N", "F6"),
    "accept": ("Ctrl-A", "F7"),
    "claims": ("Ctrl-R", "F8"),
    "quit": ("Ctrl-Q", "F10"),
}
# What is typed at each of the console's questions.
ANSWERS = {
    "open": "Enter",
    "pledge": "11 84",
    "count": "7 5 3 2 1",
    "questions": "…",
    "enact": "Enter",
    "chips": "7 4 0 3 0 3 0",
    "finish": "Enter",
}
COMMANDS = {
    "checkin": "/checkin 3 7 12",
    "no_shows": "/no-shows",
    "join": "/join Kai Mori",
    "rename": "/rename 7 Gus Hill",
    "away": "/away 7",
    "back": "/back 7",
    "leave": "/leave 7",
    "swap": "/swap 7 12",
    "dropout": "/dropout 7",
    "links": "/links 7",
    "allow": "/rule allow 11",
    "amend_count": "/amend count 2 5 4 3 2 1",
    "amend_pledge": "/amend pledge 2 7 11 85",
    "log": "/log",
    "cash": "/rule cash --all 10",
    "settle": "/settle 100",
    "levy": "/levy 2",
    "explain": "/explain 7",
    "fit": "/fit --minutes 40",
    "end": "/end",
}
# After those, for a team game.
_OF_MEMBERS = {
    "move": "/member Kai --team 3",
    "member_name": "/member Kai --rename Kay",
    "remove": "/member Kai --remove",
}
_JAPANESE_NAMES = {"Kai Mori": "森 海斗", "Gus Hill": "山田 太郎", "Kai": "海斗", "Kay": "快斗", "Owls": "ふくろう党"}
_STEPS_IN_A_TERM = 5


def commands_in(language: Language, in_teams: bool = False) -> dict[str, str]:
    commands = {**COMMANDS, "rename": "/rename 7 Owls", **_OF_MEMBERS} if in_teams else COMMANDS
    if language != "ja":
        return commands
    word = re.compile("|".join([*_JAPANESE_NAMES, "[a-z][a-z-]*"]))
    return {
        event: word.sub(lambda found: in_japanese(found[0]) or _JAPANESE_NAMES.get(found[0], found[0]), typed)
        for event, typed in commands.items()
    }


def crib(order: Order) -> list[Drawing]:
    flow = Flow(order, Text("kit.part_crib"), Text("crib.note"))
    page = flow.page
    flow.heading(Text("crib.answers_title"))
    for number, (step, typed) in enumerate(ANSWERS.items(), start=1):
        row = flow.take(9.4)
        label, keys, words = row.inset(0, 0.7).columns(15, 30, 0, gap=3)
        page.text(label, number if number <= _STEPS_IN_A_TERM else Text(f"crib.when_{step}"), 10, "^", bold=True)
        _typed(page, keys.inset(0, 0.8), typed)
        page.text(words, Text(f"crib.answer_{step}"), 9.5)
        page.underline(row, *((0.35, BLACK) if number == _STEPS_IN_A_TERM else (0.1,)))

    flow.heading(Text("crib.keys_title"))
    for (action, (key, other)), cell in zip(KEYS.items(), flow.take(27).grid(4, 2), strict=True):
        keys, words = cell.inset(0, 0.8).rows(5.6, 0, gap=0.8)
        first, second, _ = keys.columns(17, 14, 0, gap=2)
        _typed(page, first, key)
        page.text(second, Text("crib.or_key", key=other), 8, ink=GREY)
        page.text(words.columns(0, 2)[0], Text(f"crib.key_{action}"), 8.5, top=True)

    flow.heading(Text("crib.commands_title"))
    table, last, other_file = flow.take(flow.room).rows(0, 8.5, 4, gap=1)
    commands = commands_in(order.language, order.in_teams)
    rows = [row for half in table.columns(0, 0, gap=6) for row in half.rows(*[0] * math.ceil(len(commands) / 2))]
    for (event, typed), row in zip(commands.items(), rows, strict=False):
        words, keys = row.inset(0, 0.7).columns(0, 47, gap=2)
        page.text(words, Text(f"crib.if_{event}"), 8.5)
        _typed(page, keys.inset(0, (keys.height - 5.8) / 2), typed)
        page.underline(row, 0.1)
    page.text(last, Text("crib.last_resort"), 9)
    page.text(other_file, Text("kit.other_file"), 9)
    return flow.pages


def _typed(page: Drawing, box: Box, typed: str) -> None:
    page.frame(box, 0, radius=1.2, fill=TINT)
    # Wide spaces, or a row of figures reads as one number.
    page.text(box.inset(1.6, 0.6), typed.replace(" ", "  "), 9.5, bold=True)
