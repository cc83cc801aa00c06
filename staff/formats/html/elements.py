"""HTML as a tree. Whatever is not an `Element` is worded and escaped, so nobody's text can become markup."""

import re
from collections.abc import Iterable, Iterator, Mapping
from html import escape

from msgspec import Struct

from staff.core.text import Language
from staff.locale import say

_VOID = frozenset(("meta", "br"))


class Element(Struct, frozen=True):
    tag: str
    attributes: Mapping[str, object]
    children: tuple[object, ...]


def h(selector: str, /, *children: object, **attributes: object) -> Element:
    """`h("p.note", text, aria_label=label)`. Lists and generators of children are flattened, and None is left out."""
    tag, *classes = selector.split(".")
    named = {name.replace("_", "-"): value for name, value in attributes.items() if value is not None}
    if classes := list(filter(None, classes)):
        named["class"] = " ".join(classes)
    return Element(tag or "div", named, tuple(_flattened(children)))


def _flattened(child: object) -> Iterator[object]:
    # A Phrase is a tuple too, but is one piece of text.
    if isinstance(child, Iterator) or type(child) in (list, tuple):
        for each in child:  # type: ignore[attr-defined]
            yield from _flattened(each)
    elif child is not None:
        yield child


def with_names_marked(node: Element, names: Iterable[str], language: Language) -> Element:
    """So that a browser which translates the page leaves them alone. `static/lib/names.js` does so for the pages."""
    known = sorted({say(name, language) for name in names if name}, key=len, reverse=True)
    if not known:
        return node
    pattern = re.compile(f"({'|'.join(map(_as_word, known))})", re.ASCII)

    def marked(each: object) -> object:
        if isinstance(each, Element):
            # A title and a drawing's text cannot be marked in part.
            holds_only_text = each.tag in ("title", "text")
            texts = (say(child, language) for child in each.children if not isinstance(child, Element))
            if pattern.search("".join(texts)) if holds_only_text else pattern.fullmatch(_only_text(each)):
                return Element(each.tag, {**each.attributes, "translate": "no"}, each.children)
            return each if holds_only_text else Element(each.tag, each.attributes, tuple(map(marked, each.children)))
        parts = pattern.split(text := say(each, language))
        # One element, so that a row or a grid places it as it would the text.
        run = (h("bdi", part, translate="no") if index % 2 else part for index, part in enumerate(parts))
        return h("text-run", run) if parts[1:] else text

    return Element(node.tag, node.attributes, tuple(map(marked, node.children)))


def _only_text(node: Element) -> str:
    return node.children[0] if len(node.children) == 1 and isinstance(node.children[0], str) else ""


def _as_word(name: str) -> str:
    """Al is not in "Already". Japanese has no spaces, so there a name may touch anything."""
    start, end = (r"\b" if edge.isascii() and edge.isalnum() else "" for edge in (name[0], name[-1]))
    return start + re.escape(name) + end


def markup(node: object, language: Language) -> str:
    if not isinstance(node, Element):
        return escape(say(node, language), quote=False)
    attributes = "".join(f' {name}="{escape(say(value, language))}"' for name, value in node.attributes.items())
    inside = "".join(markup(child, language) for child in node.children)
    return f"<{node.tag}{attributes}>" + ("" if node.tag in _VOID else f"{inside}</{node.tag}>")
