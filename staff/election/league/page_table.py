"""The page's table: a line for each person, and a column for each evening."""

from collections.abc import Sequence
from datetime import date

from staff.core.text import Phrase, Text
from staff.election.league.season import Line, Season
from staff.formats.html.elements import Element, h

# The headings cannot stay in view in a table that scrolls sideways, so they come again.
_LINES_TO_A_HEADING = 25
# Evenings that fit across a page at full size, and across an upright sheet at all.
_ROOMY, _UPRIGHT = 10, 16
_SHORT = 5
_SHADES = 4
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def league_table(season: Season, lines: Sequence[Line], part: str) -> list[Element]:
    count, headings = len(season.evenings), _headings(season)
    rows = []
    for place, line in enumerate(lines):
        if place and not place % _LINES_TO_A_HEADING and len(lines) - place > _LINES_TO_A_HEADING // 2:
            rows.append(h("tr.again", headings, aria_hidden="true"))
        rows.append(_row(season, line))
    size = "wide.dense" if count > _UPRIGHT else "dense" if count > _ROOMY else "roomy"
    table = h("table", h("thead", h("tr", headings)), h("tbody", rows))
    scroller = h(f".scroller.league.{size}", table, tabindex=0, role="region", aria_label=Text(f"league.part_{part}"))
    return [*[h("p.note.swipe", Text("league.swipe"))] * (count > 1), scroller]


def key_to(season: Season) -> Element:
    marks = [(h("span.mark.first", 100), "first"), (h("span.mark.absent", "·"), "absent")]
    if any(line.dropped for line in season.lines):
        marks.append((h("span.mark.dropped", h("s", 40)), "dropped"))
    return h("p.key", (h("span", mark, Text(f"league.key_{name}")) for mark, name in marks))


def movement(season: Season, line: Line) -> Element | None:
    places = season.climb(line.key)
    if places is None:
        return h("span.move.new", Text("league.new")) if len(season.evenings) > 1 else None
    if not places:
        return None
    way, sign = ("up", "▲") if places > 0 else ("down", "▼")
    return h(
        f"span.move.{way}", f"{sign}{abs(places)}", role="img", aria_label=Text(f"league.{way}", count=abs(places))
    )


def _headings(season: Season) -> list[Element]:
    fixed = {"place": "column.rank", "entrant": "column.name", "points": "league.points"}
    dated = (
        h("th.night", h("b", number), h("small", _short_day(each.began)), scope="col")
        for number, each in enumerate(season.evenings, start=1)
    )
    return [
        *(h(f"th.{kind}", Text(key), scope="col") for kind, key in fixed.items()),
        *(h("th.tally", Text(f"league.{name}"), scope="col") for name in ("played", "won")),
        *dated,
    ]


def _short_day(day: date) -> Phrase:
    """`3/4` is two different days in English."""
    return Phrase(f"{day.day} {_MONTHS[day.month - 1]}", f"{day.month}/{day.day}")


def _row(season: Season, line: Line) -> Element:
    return h(
        f"tr.medal-{line.rank}" if line.rank <= 3 else "tr",
        h("td.place", h("b", line.rank)),
        h("th.entrant", h("div", h("bdi", line.name), movement(season, line), _bar(season, line)), scope="row"),
        h("td.points", f"{line.points:,}"),
        h("td.tally", line.played),
        h("td.tally", line.won),
        (h("td.night", _mark(line, index)) for index in range(len(season.evenings))),
    )


def _bar(season: Season, line: Line) -> Element | None:
    """Across the gap that a short season leaves between a name and its points."""
    if len(season.evenings) > _SHORT:
        return None
    share = line.points / max(1, season.lines[0].points)
    return h("svg.share", h("rect", width=f"{share:.1%}", height="100%", rx=3), aria_hidden="true")


def _mark(line: Line, evening: int) -> Element:
    if (result := line.results.get(evening)) is None:
        return h("span.mark.absent", "·")
    if evening in line.dropped:
        return h("span.mark.dropped.first" if result.place == 1 else "span.mark.dropped", h("s", result.points))
    shade = "first" if result.place == 1 else f"shade-{min(result.points * _SHADES // 100, _SHADES - 1)}"
    return h(f"span.mark.{shade}", result.points)
