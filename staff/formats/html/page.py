"""A page in one file, which runs no script and asks for nothing, and the blocks that fill it."""

import base64
import hashlib
import re
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path

from staff.core.text import Language
from staff.formats.html.elements import Element, h, markup, with_names_marked


def document(
    title: object,
    language: Language,
    *body: object,
    stylesheets: Sequence[str] = (),
    generator: str = "staff",
    names: Iterable[str] = (),
) -> str:
    """`stylesheets` are the paths of more CSS files. The policy allows those alone, so no `style` attribute.

    `names` are people's, which are marked not to be translated.
    """
    page = with_names_marked(h("html", h("title", title), h("body", h("main", body))), names, language)
    marked_title, content = page.children
    css = _css(("page.css", "charts.css", *stylesheets))
    digest = base64.b64encode(hashlib.sha256(css.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'sha256-{digest}'; base-uri 'none'; form-action 'none'"
    head = (
        h("meta", charset="utf-8"),
        h("meta", name="generator", content=generator),
        h("meta", http_equiv="Content-Security-Policy", content=policy),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        marked_title,
    )
    return (
        f'<!doctype html>\n<html lang="{language}"><head>{"".join(markup(each, language) for each in head)}'
        f"<style>{css}</style></head>\n{markup(content, language)}</html>\n"
    )


def _css(names: Sequence[str]) -> str:
    """The board's own theme, whose light colours serve for paper."""
    theme = (files("staff_static") / "css" / "theme.css").read_text("utf-8")
    light = "".join(re.findall(r'\[data-theme="light"\] \{(.*?)\}', theme, re.DOTALL))
    own = (Path(__file__).parent.joinpath(name).read_text("utf-8") for name in names)
    return "\n".join((theme, f"@media print {{ :root {{{light}}} }}", *own))


def masthead(kicker: object, headline: object, *lead: object) -> Element:
    return h("header.masthead", h("p.kicker", kicker), h("h1", headline), (h("p.lead", line) for line in lead))


def section(heading: object, *content: object, anchor: str | None = None) -> Element:
    return h("section", h("h2", heading), content, id=anchor)


def note(text: object) -> Element:
    return h("p.note", text)


def tile(label: object, value: object, detail: object = None, tone: str = "") -> Element:
    """One figure. `tone` may be `up` or `down`, for good or bad."""
    return h(f".tile.{tone}", h("h3", label), h("p.value", value), None if detail is None else h("p", detail))


def tiles(each: Iterable[Element]) -> Element:
    return h(".tiles", list(each))


def table(align: str, headings: Sequence[object], rows: Iterable[Sequence[object]]) -> Element:
    """`align` has `<` or `>` for each column. A table wider than a phone scrolls by itself."""
    kinds = [".figure" if side == ">" else "" for side in align]
    head = h("tr", (h(f"th{kind}", cell, scope="col") for kind, cell in zip(kinds, headings, strict=True)))
    body = (h("tr", (h(f"td{kind}", cell) for kind, cell in zip(kinds, row, strict=True))) for row in rows)
    return h(".scroller", h("table", h("thead", head), h("tbody", body)), tabindex=0)
