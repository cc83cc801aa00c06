"""The league as one page to send round or project. It names no file."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from staff.core.names import some_people
from staff.core.text import Language, Text
from staff.election import exports
from staff.election.league.evenings import Evening
from staff.election.league.page_table import key_to, league_table, movement
from staff.election.league.records import day_of, records
from staff.election.league.season import Line, Season
from staff.election.teams.state import TeamGame
from staff.formats.html.charts import Series, line_chart
from staff.formats.html.elements import Element, h
from staff.formats.html.page import document, masthead, note, section, tile, tiles

_STYLESHEETS = (Path(exports.__file__).with_name("special.css"), Path(__file__).with_name("season.css"))
# A longer table would bury the rest of the page, so only its top comes first.
_LONG_TABLE, _TOP = 40, 10
_RUNNERS, _MOVERS, _NAMES_SHOWN = 6, 5, 3
# From here on the lines of the race lie too close to show who is gaining.
_LONG_SEASON = 6
# Pixels between level lines of the race. More would look like a lead.
_APART = 1.3
# A longer name is set smaller in the headline.
_SHORT_NAME = 24


def league_page(season: Season, language: Language) -> str:
    lines, count = season.lines, len(season.evenings)
    is_long, (headline, lead) = len(lines) > _LONG_TABLE, _headline(season)
    top = [line for line in lines if line.rank <= _TOP][: 2 * _TOP] if is_long else lines
    parts = {
        "top" if is_long else "table": [league_table(season, top, "top"), key_to(season)],
        "moves": list(_moves(season)),
        "race": list(_race(season)),
        "records": [tiles(tile(label, figure, _listed(holders)) for label, figure, holders in records(season))]
        if count > 1
        else [],
        "evenings": [h("ol.evenings", (_evening(*each) for each in enumerate(season.evenings, start=1)))],
        "whole": [key_to(season), league_table(season, lines, "whole")] if is_long else [],
    }
    headings = {name: Text(f"league.part_{name}") for name, content in parts.items() if content}
    wordy = sum(len(line.name) for line in lines[:_NAMES_SHOWN] if line.rank == 1) > _SHORT_NAME
    return document(
        Text("league.title", headline=headline),
        language,
        [h("p.embargo", Text("export.frozen"))] if season.is_frozen else [],
        h(".wordy" if wordy else "", masthead(Text("league.kicker", day=day_of(season.evenings[-1])), headline, *lead)),
        _podium(lines),
        h("nav", (h("a", heading, href=f"#{name}") for name, heading in headings.items())),
        (section(heading, parts[name], anchor=name) for name, heading in headings.items()),
        h("footer", note(Text("league.scoring"))),
        stylesheets=list(map(str, _STYLESHEETS)),
        generator="staff league",
        names=[result.person.name for evening in season.evenings for result in evening.results.values()],
    )


def size_of(season: Season) -> Text:
    size = Text("league.size", evenings=len(season.evenings), people=len(season.lines))
    return size if season.best is None else Text("league.size_best", size=size, best=season.best)


def _names(lines: Sequence[Line]) -> list[object]:
    return some_people([line.name for line in lines], _NAMES_SHOWN)


def _listed(names: Sequence[object]) -> Text:
    """An element would run them together."""
    return Text("league.listed", names=names)


def _headline(season: Season) -> tuple[Text, list[Text]]:
    first, *rest = season.lines
    if level := [line for line in rest if line.rank == 1]:
        return Text("league.lead_shared", names=_names([first, *level])), [size_of(season)]
    gaps = []
    if second := [line for line in rest if line.rank == 2]:
        gap, others = first.points - second[0].points, _names(second)
        gaps = [Text("league.ahead", gap=gap, others=others) if gap else Text("league.ahead_on_wins", others=others)]
    is_new = bool(season.climb(first.key))
    return Text("league.takes_lead" if is_new else "league.leads", name=first.name), [*gaps, size_of(season)]


def _podium(lines: Sequence[Line]) -> Element:
    blocks = []
    for rank in (1, 2, 3):
        if level := [line for line in lines if line.rank == rank]:
            plinth = h(".plinth", h("b", rank), h("p", Text("league.n_points", points=f"{level[0].points:,}")))
            blocks.append(h(f"li.rank-{rank}", h(".winners", (h("p", name) for name in _names(level))), plinth))
    return h("ol.podium", blocks, aria_label=Text("story.podium"))


def _moves(season: Season) -> Iterator[Element]:
    if len(season.evenings) < 2:
        return
    climbs = {line.key: season.climb(line.key) for line in season.lines}
    by_size = sorted(season.lines, key=lambda line: -abs(climbs[line.key] or 0))
    groups = {
        "up": [line for line in by_size if (climbs[line.key] or 0) > 0],
        "down": [line for line in by_size if (climbs[line.key] or 0) < 0],
        "new": [line for line in by_size if climbs[line.key] is None],
    }

    def mover(line: Line) -> Element:
        now = h("span.now", Text("league.now", rank=line.rank))
        return h("li", movement(season, line), h("bdi.name", line.name), now)

    cards = [
        h(
            f".movers.{name}",
            h("h3", Text(f"league.moved_{name}")),
            h("ol", map(mover, lines[:_MOVERS])),
            note(Text("entry.more_people", count=len(lines) - _MOVERS)) if lines[_MOVERS:] else None,
        )
        for name, lines in groups.items()
        if lines
    ]
    yield h(".tiles", cards) if cards else note(Text("league.nobody_moved"))


def _race(season: Season) -> Iterator[Element]:
    """Those who have been level all season, as teammates may be, share a line."""
    runners: dict[tuple[int, ...], list[Line]] = {}
    for line in season.lines:
        totals = tuple(table[line.key].points if line.key in table else 0 for table in season.tables)
        runners.setdefault((0, *totals), []).append(line)
    leading = [(_listed(_names(lines)), totals) for totals, lines in runners.items()][:_RUNNERS]
    labels = [Text("story.start"), *range(1, len(season.evenings) + 1)]
    yield line_chart(
        Text("league.race_caption"), labels, [Series(names, totals) for names, totals in leading], apart=_APART
    )
    if len(season.evenings) >= _LONG_SEASON:
        most = [max(after) for after in zip(*runners, strict=True)]
        gaps = [Series(names, [own - top for own, top in zip(totals, most, strict=True)]) for names, totals in leading]
        yield line_chart(Text("league.gap_caption"), labels, gaps, apart=_APART)


def _evening(number: int, evening: Evening) -> Element:
    winners = [result.person.name for result in evening.results.values() if result.place == 1]
    size = Text("league.n_people", count=evening.head_count)
    title, day = evening.game.title, day_of(evening)
    facts = [
        *([day, " · "] if title else []),
        Text("league.in_teams", size=size) if isinstance(evening.game, TeamGame) else size,
    ]
    won = h("p.won", Text("league.won_by", names=some_people(winners, 2 * _NAMES_SHOWN))) if winners else None
    return h("li", h("span.badge", number), h("div", h("h3", title or day), h("p.note", facts), won))
