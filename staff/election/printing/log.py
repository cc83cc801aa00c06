"""The paper log, on which staff carry on without the laptop. What has been played is filled in."""

from collections.abc import Sequence

from staff.core.colours import Colour
from staff.core.text import Text
from staff.election.printing.order import Order, name_of
from staff.election.printing.tables import name_height, table_row
from staff.election.rules.player import Player
from staff.election.rules.scoring import standings
from staff.election.rules.state import Game
from staff.election.rules.term import Term
from staff.election.views.narration import prices_text
from staff.election.views.tables import phase_line
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.shapes import BLACK, GREY, RULE, TINT
from staff.formats.pdf.sheets import Flow
from staff.locale.layout import columns

_ROW, _COMPACT_ROW, _HEAD = 6.1, 5.1, 5.5
# Two for each of three winners, which a law can allow.
_MOST_ENACTED = 6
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
        _term(flow, order, game.terms[number - 1] if number <= game.term_number else Term(number, lineup))
    _tally(flow, order)
    flow.heading(Text("kit.typing_title"), keep=58)
    flow.paragraph(Text("kit.typing_note"), 9)
    flow.paragraph(Text("kit.other_file"), 9)
    for step, command in _TYPING.items():
        flow.entry(command.replace(" ", "  "), Text(f"kit.typing_{step}"), 9, indent=54)
    return flow.pages


def _row_height(order: Order, player: Player | None = None) -> float:
    """A compact kit has a fixed number of sheets, so there a long name shrinks."""
    if order.is_compact:
        return _COMPACT_ROW
    return max(_ROW, name_height(order.page(), player, 46)) if player else _ROW


def _term(flow: Flow, order: Order, term: Term) -> None:
    """Staff may put any number on stage, so a term can take several blocks."""
    for start in range(0, max(1, len(term.candidates)), _MOST_ROWS):
        _block(flow, order, term, term.candidates[start : start + _MOST_ROWS])


def _block(flow: Flow, order: Order, term: Term, lineup: Sequence[int]) -> None:
    game, title_height = order.game, 5 if order.is_compact else 6.5
    # A spare row, for whoever comes on stage unscheduled.
    heights = [_row_height(order, player) for player in game.people(lineup)]
    heights += [_row_height(order)] * max(1, 5 - len(heights))
    title, body = flow.take(title_height + _HEAD + sum(heights), after=title_height - 3.5).rows(title_height, 0)
    page = flow.page
    page.text(title, Text("kit.term", term=term.number), 10.5 if order.is_compact else 12, bold=True)
    table, outcome = body.columns(0, 66, gap=3)
    head, *rows = table.rows(_HEAD, *heights)
    titles = [Text(f"kit.log_{name}") for name in ("first_card", "second_card", "hands", "place")]
    table_row(page, head, _CANDIDATE_COLUMNS, [*columns("number", "candidate"), *titles], heading=True)
    for index, row in enumerate(rows):
        table_row(page, row, _CANDIDATE_COLUMNS, _candidate(game, term, lineup[index]) if index < len(lineup) else ())
    page.frame(table, 0.35)
    _outcome(page, outcome, term)


def _candidate(game: Game, term: Term, number: int) -> list[object]:
    hands = "" if term.votes is None else term.votes.get(number, "")
    place = term.winners.index(number) + 1 if number in term.winners else ""
    return [number, name_of(game.player(number)), *term.pledges.get(number, ("", "")), hands, place]


def _outcome(page: Drawing, box: Box, term: Term) -> None:
    shapes, prices, *notes = box.rows(_HEAD, min(9, box.height / 4.5), 0, 0, 0)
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
        if name == "enacted":
            _enacted(page, field, cards)
        else:
            page.text(field, cards, 9.5)
        page.underline(note)
    page.frame(box, 0.35, ink=BLACK)


def _enacted(page: Drawing, box: Box, cards: Sequence[str]) -> None:
    cells = box.columns(*[0] * max(_MOST_ENACTED, len(cards)))
    for cell in cells:
        page.line(cell.x, cell.y, cell.x, cell.bottom)
    for cell, card in zip(cells, cards, strict=False):
        page.text(cell.inset(0.4, 0), card, 9.5, "^")


def _tally(flow: Flow, order: Order) -> None:
    game = order.game
    rows = {row.player.number: row for row in standings(game).rows}
    heading = [*columns("number", "name"), *Colour, *columns("cash", "bonus", "score", "wins", "votes")]
    flow.heading(Text("stage.tally"), keep=70)
    for index, player in enumerate(game.remaining):
        height = _row_height(order, player)
        if not index or flow.room < height:
            box = flow.take(8.5)
            table_row(flow.page, box, _TALLY_COLUMNS, heading, heading=True)
        cells: list[object] = [player.number, name_of(player)]
        # Figures that a later term could change are left to the pen.
        if game.phase in ("tally", "finished"):
            row, chips = rows[player.number], player.holding.chips
            known = chips if row.certainty == "exact" else None
            cells += [*known, row.cash, row.bonus, row.score] if known else [*[""] * len(Colour), row.cash, "", ""]
            cells += [row.wins, row.votes]
        box = flow.take(height)
        table_row(flow.page, box, _TALLY_COLUMNS, cells)
    flow.y += 3
