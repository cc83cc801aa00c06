"""The organiser's page: what to bring, what to print, and how to pack it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from staff.core.colours import Colour
from staff.core.text import Text
from staff.election.printing import box, effort
from staff.election.printing.order import Order
from staff.election.printing.sheet import layout_for
from staff.election.printing.spares import spare_count
from staff.election.rules.spares import spares_left
from staff.formats.pdf.drawing import Drawing
from staff.formats.pdf.shapes import GREY
from staff.formats.pdf.sheets import Flow

_COLUMNS = (7, 32, 36, 18, 0)
# The parts of a nameless set that are neither written on nor tied to one game's schedule.
_LASTING = ("labels", "slips", "badges", "rules", "crib")


class Job(NamedTuple):
    """Another part of the kit, as the printer sees it."""

    part: str
    file: str
    pages: int
    copies: int


def checklist(order: Order, jobs: Sequence[Job]) -> list[Drawing]:
    game = order.game
    facts = {"players": len(game.remaining), "terms": game.term_total, "cards": order.card_count}
    summary = Text("kit.checklist_note", people=order.people, **facts)
    flow = Flow(order, Text("kit.part_checklist"), summary)
    size, row_height = (11, 7.5) if order.is_compact else (9, 4.8)
    if game.setup.in_box and not order.is_compact:
        flow.heading(Text("kit.box_title"))
        for line in _box_lines(order, jobs):
            flow.paragraph(line, size)

    flow.heading(Text("kit.bring_title"))
    for thing, count in _things(order).items():
        words = Text(f"kit.bring_{thing}", each=game.setup.bank, colours=list(Colour))
        flow.entry(f"{count} ×", words, size, indent=16, ticked=True)

    flow.heading(Text("kit.print_title"))
    _jobs(flow, order, jobs, size, row_height)

    _preparation(flow, order, size)
    return flow.pages


def _preparation(flow: Flow, order: Order, size: float) -> None:
    work, width = effort.work(order), flow.area.width
    steps = list(_sheet_steps(order) if order.is_compact else _packing_steps(order))
    sums = [Text(f"kit.work_{kind}", count=count, seconds=effort.SECONDS[kind]) for kind, count in work.items()]
    advises_commands = not (order.is_compact and spares_left(order.game))
    small_print = [*[Text("kit.other_file")] * advises_commands, Text("kit.work_method", sums=sums)]
    heights = [flow.page.height_of(note, width, 7.5) + 0.5 for note in small_print]
    together = sum(heights) + sum(max(4, flow.page.height_of(step, width - 7, size)) + size * 0.27 for step in steps)
    title = "sheet.ready_title" if order.is_compact else "kit.pack_title"
    flow.heading(Text(title, minutes=effort.minutes(work)), keep=together)
    for number, step in enumerate(steps, start=1):
        flow.entry(number, step, size, indent=7)
    for note, height in zip(small_print, heights, strict=True):
        row = flow.take(height)
        flow.page.text(row, note, 7.5, ink=GREY)


def _box_lines(order: Order, jobs: Sequence[Job]) -> Iterator[Text]:
    game, cards = order.game, box.in_box(order.game).total()
    if order.all_cards:
        yield Text("kit.box_replaced", cards=cards)
    elif more := order.cards_to_print.total():
        yield Text("kit.box_topped_up", cards=cards, more=more)
    else:
        yield Text("kit.box_enough", cards=cards)
    if surplus := box.to_take_out(game):
        yield Text("kit.box_surplus", cards=[Text("kit.copies", card=card, count=n) for card, n in surplus.items()])
    files = [job.file for job in jobs if job.part in _LASTING]
    needs = {"last": max(game.players), "terms": game.term_total, "slips": max(map(len, game.schedule), default=0)}
    yield Text("kit.box_nameless" if order.is_nameless else "kit.box_named", files=files, **needs)


def _things(order: Order) -> dict[str, int]:
    players = len(order.game.remaining)
    things = {
        "chips": order.game.setup.bank * len(Colour),
        "envelopes": 2 * players,
        "pens": players,
        "holders": order.people,
        "bowls": len(Colour),
        "cutter": 1,
        "laptop": 1,
        "projector": 1,
    }
    unwanted = ("envelopes", "holders", "cutter") if order.is_compact else ()
    return {thing: count for thing, count in things.items() if thing not in unwanted}


def _jobs(flow: Flow, order: Order, jobs: Sequence[Job], size: float, row_height: float) -> None:
    sheets = sum(math.ceil(job.pages / order.sides(job.part)) * job.copies for job in jobs)
    note = "sheet.print_note" if order.sides("sheets") == 2 else "kit.print_note"
    flow.paragraph(Text(note, paper=order.paper.name, sheets=sheets), size)
    for job in jobs:
        row = flow.take(row_height)
        tick, file, title, pages, advice = row.inset(0, 0.5).columns(*_COLUMNS)
        flow.page.frame(tick.columns(3.8, 0)[0].square(3.4), radius=0.5)
        flow.page.text(file, job.file, 9, bold=True)
        flow.page.text(title, Text(f"kit.part_{job.part}"), 9)
        flow.page.text(pages, Text("kit.pages", pages=job.pages), 9)
        flow.page.text(advice, _advice(order, job), 8.5, ink=GREY)
        flow.page.underline(row, 0.1)
    flow.y += 1.5


def _advice(order: Order, job: Job) -> Text:
    if job.part == "cards" and order.backs:
        return Text("kit.print_backs")
    if order.is_nameless and job.part in _LASTING:
        key = "kit.print_lasting_again" if order.game.setup.in_box else "kit.print_lasting"
        return Text("kit.with_copies", copies=job.copies, advice=Text(key)) if job.copies > 1 else Text(key)
    if job.part == "sheets" and spares_left(order.game):
        return Text("sheet.print_with_spares", count=len(spares_left(order.game)))
    return Text(f"kit.print_{job.part}", copies=job.copies, spare=spare_count(order))


def _packing_steps(order: Order) -> Iterator[Text]:
    game, is_listed = order.game, order.is_nameless and order.game.setup.chip_mode == "dealt"
    yield Text("kit.packing_cut")
    yield Text(f"kit.packing_chips_{'listed' if is_listed else game.setup.chip_mode}", chips=game.house.starting_chips)
    if game.dealt:
        yield Text("kit.packing_hands")
    elif rest := order.card_count - order.cards_dealt:
        yield Text("kit.packing_some_cards", hand=order.hand, rest=rest)
    else:
        yield Text("kit.packing_cards", hand=order.hand)
    yield Text("kit.packing_nameless" if order.is_nameless else "kit.packing_papers")
    yield from [Text("team_kit.set_tables")] if order.in_teams else []
    yield Text("kit.packing_door")
    yield Text("kit.packing_keep" if order.is_nameless else "kit.packing_late")


def _sheet_steps(order: Order) -> Iterator[Text]:
    yield from [Text("team_kit.set_tables")] if order.in_teams else []
    yield Text(f"sheet.ready_{layout_for(order)}")
    yield Text(f"sheet.ready_chips_{order.game.setup.chip_mode}", chips=order.game.house.starting_chips)
    yield Text("sheet.ready_stage")
    yield Text("sheet.ready_spares" if spares_left(order.game) else "sheet.ready_late")
