"""A rehearsal's findings, for the terminal and as one HTML page."""

from collections.abc import Iterator, Sequence

from staff.bus.rehearsal.runner import BASE, RANDOM, Finding, Trial, differs
from staff.bus.rules.checks import rule_name
from staff.bus.rules.entries import Setup
from staff.core.estimates import Estimate
from staff.core.text import Text
from staff.formats.html.charts import Bar, Reference, bar_chart
from staff.formats.html.elements import Element, h
from staff.formats.html.page import document, masthead, note, section, table, tile, tiles
from staff.locale.layout import Table

_GENERATOR = "staff bus rehearse"
_FORMATS = {"rounds": "{:.1f} ± {:.1f}", "deliveries": "{:.2f} ± {:.2f}", "advantage": "{:+.0f} ± {:.0f}"}
_HEADINGS = ["", Text("bus_rehearsal.variant"), *(Text(f"bus_rehearsal.{measure}") for measure in Trial._fields)]


def _about(setup: Setup, games: int) -> Text:
    return Text("bus_rehearsal.about", games=games, players=len(setup.seats), seed=setup.seed)


def _name(setup: Setup, variant: str) -> Text:
    if variant in (BASE, RANDOM):
        return Text(f"bus_rehearsal.{variant}")
    return (
        Text("bus_rehearsal.without", option=rule_name(variant))
        if variant in setup.town.options
        else rule_name(variant)
    )


def _figure(finding: Finding, measure: str) -> str:
    return _FORMATS[measure].format(*getattr(finding, measure))


def _rows(setup: Setup, findings: Sequence[Finding]) -> Iterator[list[object]]:
    for number, each in enumerate(findings):
        stars = ("* " * differs(getattr(each, key), getattr(findings[0], key)) for key in Trial._fields)
        cells = (star + _figure(each, key) for star, key in zip(stars, Trial._fields, strict=True))
        yield [number, _name(setup, each.variant), *cells]


def finding_lines(setup: Setup, games: int, findings: Sequence[Finding]) -> list[object]:
    figures = Table("><>>>", _HEADINGS, list(_rows(setup, findings)))
    notes = (Text(f"bus_rehearsal.{key}") for key in ("margins", "advantage_note", "only_bots"))
    return [_about(setup, games), figures, *notes]


def _chart(setup: Setup, findings: Sequence[Finding], measure: str) -> Iterator[Element]:
    estimates: list[Estimate] = [getattr(each, measure) for each in findings]
    bars = [Bar(n, mean, (mean - margin, mean + margin)) for n, (mean, margin) in enumerate(estimates)]
    yield bar_chart(Text(f"bus_rehearsal.{measure}_note"), bars, Reference(_name(setup, BASE), estimates[0].mean))
    yield h("p.key", (h("span", h("b", n), _name(setup, each.variant)) for n, each in enumerate(findings)))


def report_page(setup: Setup, games: int, findings: Sequence[Finding]) -> str:
    title, only_bots = Text("bus_rehearsal.title"), Text("bus_rehearsal.only_bots")
    headline = (tile(Text(f"bus_rehearsal.{key}"), _figure(findings[0], key)) for key in Trial._fields)
    figures = table("><>>>", _HEADINGS, _rows(setup, findings))
    return document(
        title,
        setup.language,
        masthead(Text("rehearsal.kicker"), title, _about(setup, games), only_bots),
        section(_name(setup, BASE), tiles(headline)),
        section(Text("bus_rehearsal.options"), figures, note(Text("bus_rehearsal.margins"))),
        (section(Text(f"bus_rehearsal.{key}"), _chart(setup, findings, key)) for key in Trial._fields),
        section(Text("rehearsal.method"), h("p", Text("bus_rehearsal.method"))),
        generator=_GENERATOR,
    )
