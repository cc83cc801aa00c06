"""The rules on one page, with this game's house rules."""

from staff.core.colours import Colour
from staff.core.text import Text
from staff.election.printing.labels import chip_row
from staff.election.printing.order import Order
from staff.formats.pdf.drawing import Box, Drawing, one_a_line
from staff.formats.pdf.shapes import BLACK, BOLT, HOUSE, TINT, WHITE
from staff.formats.pdf.sheets import Flow

_HEIGHTS = (30, 52, 38, 43, 47)
_STEPS = ("pledge", "vote", "count", "enact")


def handout(order: Order) -> list[Drawing]:
    game, house = order.game, order.game.house
    # The number of terms and the length of a speech differ from one game of a box to the next.
    aim = Text("kit.rules_aim_any_game") if order.is_nameless else Text("kit.rules_aim", terms=game.term_total)
    speech = Text(
        "kit.rules_speech_any_game" if order.is_nameless else "kit.rules_speech", seconds=house.speech_seconds
    )
    flow = Flow(order, Text("pages.lobby_title"), aim)
    page = flow.page
    # The sections fill a Letter sheet. A4 is taller, and spaces them out.
    gap = (flow.room - sum(_HEIGHTS)) / (len(_HEIGHTS) - 1)
    chips, term, cards, score, small_print = flow.take(flow.room).rows(*_HEIGHTS, gap=gap)

    words, colours = _section(page, chips, Text("kit.rules_chips_title")).columns(0, 76, gap=6)
    page.text(words, Text("kit.rules_chips", chips=house.starting_chips, price=house.opening_price), 10.5, top=True)
    chip_row(page, colours.inset(0, 1), [house.opening_price] * len(Colour), 14)

    lead, steps = _section(page, term, Text("kit.rules_term_title")).rows(4.5, 0, gap=2)
    page.text(lead, Text("kit.rules_term", size=house.term_size, times=house.candidacies), 10.5, top=True)
    for number, (box, step) in enumerate(zip(steps.columns(0, 0, 0, 0, gap=3), _STEPS, strict=True), start=1):
        icon = _panel(page, box, Text(f"kit.rules_{step}_title"), Text(f"kit.rules_{step}", speech=speech))
        page.frame(icon, 0, radius=icon.height / 2, fill=BLACK)
        page.text(icon, number, 10, "^", bold=True, ink=WHITE)

    instant, lasting = _section(page, cards, Text("kit.rules_cards_title")).columns(0, 0, gap=3)
    page.icon(_panel(page, instant, Text("kit.instant"), Text("kit.rules_instant")), BOLT)
    page.icon(_panel(page, lasting, Text("kit.lasting"), Text("kit.rules_lasting")), *HOUSE)

    formula, example, ties = _section(page, score, Text("kit.rules_score_title")).rows(11, 9, 0, gap=2.3)
    page.frame(formula, 0, radius=2, fill=TINT)
    page.text(formula.inset(3, 1), Text("kit.rules_score"), 13, "^", bold=True)
    page.text(example, Text("kit.rules_example"), 10, top=True)
    page.text(ties, Text("script.rulings_ties"), 10, top=True)

    rulings = ("kit.rules_laws", "script.rulings_prices", f"script.rulings_repeal_{house.repeal}", "kit.rules_levy")
    page.text(_section(page, small_print, Text("stage.lobby_rulings")), one_a_line(map(Text, rulings)), 10, top=True)
    return flow.pages


def _section(page: Drawing, box: Box, title: Text) -> Box:
    head, body = box.rows(7.5, 0, gap=1)
    page.text(head, title, 13, bold=True)
    return body


def _panel(page: Drawing, box: Box, title: Text, words: Text) -> Box:
    """Gives the place for its icon."""
    page.frame(box, radius=2)
    head, body = box.inset(2.8).rows(5.5, 0, gap=2)
    icon, name = head.columns(5.5, 0, gap=2)
    page.text(name, title, 11, bold=True)
    page.text(body, words, 9.4, top=True)
    return icon
