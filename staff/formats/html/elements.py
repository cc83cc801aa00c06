"""HTML as a tree. Whatever is not an `Element` is worded and escaped, so nobody's text can become markup."""

from collections.abc import Iterator, Mapping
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


def markup(node: object, language: Language) -> str:
    if not isinstance(node, Element):
        return escape(say(node, language), quote=False)
    attributes = "".join(f' {name}="{escape(say(value, language))}"' for name, value in node.attributes.items())
    inside = "".join(markup(child, language) for child in node.children)
    return f"<{node.tag}{attributes}>" + ("" if node.tag in _VOID else f"{inside}</{node.tag}>")
