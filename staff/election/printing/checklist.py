"""The organiser's page: what to bring, what to print, and how to pack it."""

from collections.abc import Sequence
from typing import NamedTuple

from staff.core.colours import Colour
from staff.core.text import Text
from staff.election.printing.order import Order
from staff.formats.pdf.drawing import Drawing
from staff.formats.pdf.shapes import GREY
from staff.formats.pdf.sheets import Flow

_COLUMNS = (7, 36, 38, 20, 0)


class Job(NamedTuple):
    """Another part of the kit, as the printer sees it."""

    part: str
    file: str
    pages: int
    copies: int


def checklist(order: Order, jobs: Sequence[Job]) -> list[Drawing]:
    game, players = order.game, len(order.game.remaining)
    summary = Text("kit.checklist_note", players=players, terms=game.term_total, cards=order.card_count)
    flow = Flow(order, Text("kit.part_checklist"), summary)

    flow.heading(Text("kit.bring_title"))
    bring = {
        "chips": game.setup.bank * len(Colour),
        "envelopes": 2 * players,
        "pens": players,
        "holders": players,
        "bowls": len(Colour),
        "cutter": 1,
        "laptop": 1,
        "projector": 1,
    }
    for thing, count in bring.items():
        words = Text(f"kit.bring_{thing}", each=game.setup.bank, colours=list(Colour))
        flow.entry(f"{count} ×", words, 10, indent=16, ticked=True)

    flow.heading(Text("kit.print_title"))
    sheets = sum(job.pages * job.copies for job in jobs)
    flow.paragraph(Text("kit.print_note", paper=order.paper.name, sheets=sheets))
    for job in jobs:
        row = flow.take(6.6)
        tick, file, title, pages, advice = row.inset(0, 0.6).columns(*_COLUMNS)
        flow.page.frame(tick.columns(3.8, 0)[0].square(3.4), radius=0.5)
        flow.page.text(file, job.file, 9, bold=True)
        flow.page.text(title, Text(f"kit.part_{job.part}"), 9)
        flow.page.text(pages, Text("kit.pages", pages=job.pages), 9)
        flow.page.text(advice, Text(f"kit.print_{job.part}", copies=job.copies), 8.5, ink=GREY)
        flow.page.underline(row, 0.1)
    flow.y += 2

    flow.heading(Text("kit.pack_title"))
    steps = ("cut", f"chips_{game.setup.chip_mode}", "cards", "papers", "door")
    for number, step in enumerate(steps, start=1):
        words = Text(f"kit.packing_{step}", chips=game.house.starting_chips, hand=order.hand)
        flow.entry(number, words, 10, indent=7)
    return flow.pages
