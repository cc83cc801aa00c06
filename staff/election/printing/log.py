"""The paper log, on which staff carry on without the laptop. What has been played is filled in."""

from collections.abc import Sequence

from staff.core.colours import Colour
from staff.core.text import Text
from staff.election.printing.order import Order, name_of
from staff.election.rules.scoring import standings
from staff.election.rules.state import Game, Player, Term
from staff.election.views.narration import prices_text
from staff.election.views.tables import phase_line
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.shapes import BLACK, GREY, RULE, TINT
from staff.formats.pdf.sheets import Flow
from staff.locale.layout import columns

_ROW, _HEAD = 6.1, 5.5
_MOST_ROWS = 12
_CANDIDATE_COLUMNS = (11, 0, 16, 16, 13, 12)
_TALLY_COLUMNS = (11, 0, *[11] * len(Colour), 12, 12, 16, 11, 11)
# The command that types each thing in afterwards.
_TYPING = {
    "open": "staff term open 4 9 12 15 20",
    "pledge": "staff pledge 4 11 84",
    "count": "staff count 5 5 2 2 1",
    "janken": "staff janken 9 4",
    "enact": "staff enact --swap 4",
    "chips": "staff chips 7 4 0 3 0 3 0",
    "finish": "staff finish",
}


def paper_log(order: Order) -> list[Drawing]:
    game = order.game
    flow = Flow(order, Text("kit.part_log"), Text("kit.log_note"))
    for topic in ("start", "term", "end"):
        flow.entry(Text(f"kit.log_{topic}_title"), Text(f"kit.log_{topic}"), 9)
    flow.entry(Text("kit.log_printed"), phase_line(game), 9)
    flow.entry(Text("kit.log_prices_now"), prices_text(game.prices), 9)
    for index, law in enumerate(game.laws or [Text("table.no_laws")]):
        flow.entry("" if index else Text("kit.log_laws_now"), law, 9)
    flow.y += 2
    for number, lineup in enumerate(game.schedule, start=1):
        _term(flow, game, game.terms[number - 1] if number <= game.term_number else Term(number, lineup))
    _tally(flow, game)
    flow.heading(Text("kit.typing_title"), keep=62)
    flow.paragraph(Text("kit.typing_note"), 9)
    for step, command in _TYPING.items():
        flow.entry(command, Text(f"kit.typing_{step}"), 9, indent=54)
    return flow.pages


def _row(page: Drawing, box: Box, widths: Sequence[float], cells: Sequence[object], heading: bool = False) -> None:
    """The second column holds the names. Cells beyond those given are left to be written in."""
    page.frame(box, 0.2, fill=TINT if heading else None, ink=RULE)
    boxes = box.columns(*widths)
    for cell in boxes[1:]:
        page.line(cell.x, cell.y, cell.x, cell.bottom)
    for index, (cell, content) in enumerate(zip(boxes, cells, strict=False)):
        if isinstance(content, Colour):
            shape, name = cell.inset(0.6).rows(0, 2.4)
            page.chip(shape, content.key)
            page.text(name, content, 6, "^")
        elif content != "":
            size = 7.5 if heading else 9.5
            page.text(cell.inset(1, 0.4), content, size, "<" if index == 1 else "^", bold=heading or not index)


def _row_height(flow: Flow, player: Player) -> float:
    """A long name makes its row taller, rather than its type too small to read."""
    return max(_ROW, flow.page.height_of(player.name, 44, 6) + 1)


def _term(flow: Flow, game: Game, term: Term) -> None:
    """Staff may put any number on stage, so a term can take several blocks."""
    for start in range(0, max(1, len(term.candidates)), _MOST_ROWS):
        _block(flow, game, term, term.candidates[start : start + _MOST_ROWS])


def _block(flow: Flow, game: Game, term: Term, lineup: Sequence[int]) -> None:
    # A spare row, for whoever comes on stage unscheduled.
    heights = [_row_height(flow, player) for player in game.people(lineup)]
    heights += [_ROW] * max(1, 5 - len(heights))
    title, body = flow.take(6.5 + _HEAD + sum(heights), after=3).rows(6.5, 0)
    page = flow.page
    page.text(title, Text("kit.term", term=term.number), 12, bold=True)
    table, outcome = body.columns(0, 66, gap=3)
    head, *rows = table.rows(_HEAD, *heights)
    titles = [Text(f"kit.log_{name}") for name in ("first_card", "second_card", "hands", "place")]
    _row(page, head, _CANDIDATE_COLUMNS, [*columns("number", "candidate"), *titles], heading=True)
    for index, row in enumerate(rows):
        _row(page, row, _CANDIDATE_COLUMNS, _candidate(game, term, lineup[index]) if index < len(lineup) else ())
    page.frame(table, 0.35)
    _outcome(page, outcome, term)


def _candidate(game: Game, term: Term, number: int) -> list[object]:
    hands = "" if term.votes is None else term.votes.get(number, "")
    place = term.winners.index(number) + 1 if number in term.winners else ""
    return [number, name_of(game.player(number)), *term.pledges.get(number, ("", "")), hands, place]


def _outcome(page: Drawing, box: Box, term: Term) -> None:
    shapes, prices, *notes = box.rows(_HEAD, 9, 0, 0, 0)
    page.frame(shapes, 0, fill=TINT)
    widths = [0] * len(Colour)
    for colour, shape, price in zip(Colour, shapes.columns(*widths), prices.columns(*widths), strict=True):
        page.chip(shape.inset(0.7), colour.key)
        page.frame(price, 0.2, ink=RULE)
        if term.enacted:
            page.text(price.inset(0.6), term.steps[-1].after[colour], 11, "^", bold=True)
    written = {
        "enacted": [step.card.id for step in term.steps if step.player is not None],
        "passed": [step.card.id for step in term.steps if step.made],
        "ended": [law.card.id for step in term.steps for law in step.abolished],
    }
    for note, (name, cards) in zip(notes, written.items(), strict=True):
        label, field = note.inset(1.2, 0.5).columns(17, 0, gap=1)
        page.text(label, Text(f"kit.log_{name}"), 7, ink=GREY)
        page.text(field, cards, 9.5)
        page.underline(note)
    page.frame(box, 0.35, ink=BLACK)


def _tally(flow: Flow, game: Game) -> None:
    rows = {row.player.number: row for row in standings(game).rows}
    heading = [*columns("number", "name"), *Colour, *columns("cash", "bonus", "score", "wins", "votes")]
    flow.heading(Text("stage.tally"), keep=70)
    for index, player in enumerate(game.remaining):
        height = _row_height(flow, player)
        if not index or flow.room < height:
            box = flow.take(8.5)
            _row(flow.page, box, _TALLY_COLUMNS, heading, heading=True)
        cells: list[object] = [player.number, name_of(player)]
        # Figures that a later term could change are left to the pen.
        if game.phase in ("tally", "finished"):
            row, chips = rows[player.number], player.holding.chips
            known = chips if row.certainty == "exact" else None
            cells += [*known, row.cash, row.bonus, row.score] if known else [*[""] * len(Colour), row.cash, "", ""]
            cells += [row.wins, row.votes]
        box = flow.take(height)
        _row(flow.page, box, _TALLY_COLUMNS, cells)
    flow.y += 3
