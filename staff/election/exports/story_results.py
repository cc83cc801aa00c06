"""The story's full results: a row for each player, which opens to show the score line by line."""

from collections import Counter
from collections.abc import Iterator

from staff.core.text import Text
from staff.election.exports.chronicle import Chronicle
from staff.election.exports.story_parts import figure, members, person, score
from staff.election.rules.player import Player
from staff.election.rules.scoring import Standing
from staff.election.rules.state import Game
from staff.election.views.explanation import FromLaw, ScoreLine, score_lines
from staff.formats.html.elements import Element, h
from staff.formats.html.page import note


def caveats(evening: Chronicle) -> Iterator[Text]:
    """What a reader must know before trusting the ranks."""
    table = evening.table
    certainties = Counter(row.certainty for row in table.rows if row.player.remains)
    if certainties["unknown"] and not table.by_score:
        yield Text("story.by_wins")
    elif certainties["unknown"]:
        yield Text("story.unknown", players=certainties["unknown"])
    if certainties["estimate"]:
        yield Text("table.estimates")


def results(evening: Chronicle) -> list[Element]:
    hint = Text("story.open_a_row" if evening.game.finished else "story.open_a_row_so_far")
    rows = h(".results", (_row(evening, row) for row in evening.table.rows))
    return [note(hint), *map(note, caveats(evening)), rows]


def _row(evening: Chronicle, row: Standing) -> Element:
    remarks = [Text("story.record", wins=row.wins, votes=row.votes)]
    if not row.player.remains:
        remarks.append(Text("table.left"))
    elif row.decided_by and evening.table.by_score:
        remarks.append(Text(f"table.by_{row.decided_by}_note"))
    summary = h(
        "summary",
        h("b.rank", row.rank or "–"),
        h(
            "span.who",
            person(row.player),
            members(evening.game, row.player.number),
            h("small", Text("story.remarks", what=remarks)),
        ),
        h("b.score", score(row)),
    )
    lines = [
        h("tr", h("td", line.source), h("td.figure", "?" if line.points is None else figure(line.points)))
        for line in _lines(evening.game, row.player)
    ]
    total = h("tr.total", h("td", Text(f"explain.total_{row.certainty}")), h("td.figure", score(row)))
    return h("details", summary, h("table", h("tbody", lines, total)), id=f"player-{row.player.number}")


def _lines(game: Game, player: Player) -> Iterator[ScoreLine]:
    """Copies of a law share a line, as do all the laws that gave nothing: a long game has hundreds."""
    by_card: dict[str, list[ScoreLine]] = {}
    missed = 0
    for line in score_lines(game, player):
        if not isinstance(line.source, FromLaw):
            yield line
        elif line.points == 0:
            missed += 1
        else:
            by_card.setdefault(line.source.law.card.id, []).append(line)
    for first, *copies in by_card.values():
        points = None if first.points is None else first.points + sum(line.points or 0 for line in copies)
        yield ScoreLine(points, Text("story.copies", law=first.source, copies=len(copies) + 1)) if copies else first
    if missed:
        yield ScoreLine(0, Text("story.laws_missed", laws=missed))
