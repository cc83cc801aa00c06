"""Logic never asks which sentence it holds, or takes one apart: rewording a message must not change what happens."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# These two define a sentence, and word it.
WORDING = {ROOT / "staff/core/text.py", ROOT / "staff/locale/__init__.py"}
AREAS = "|".join(path.stem for path in (ROOT / "staff/locale").glob("*.toml"))
KEY = re.compile(rf"({AREAS})\.(?!(toml|csv|json|html|staff|pdf|xlsx)$)\w*")


def is_key(node):
    if isinstance(node, ast.Tuple | ast.List | ast.Set):
        return any(map(is_key, node.elts))
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and bool(KEY.fullmatch(node.value))


def pries(node):
    match node:
        case ast.Call(func=ast.Attribute(attr="startswith"), args=[start]):
            return is_key(start)
        case ast.Compare(left=left, comparators=others):
            return any(map(is_key, [left, *others]))
        case ast.MatchValue(value=value):
            return is_key(value)
    return isinstance(node, ast.Attribute) and node.attr == "facts"


def faults(source):
    """The lines. Handing on all of a sentence's facts, as `**text.facts`, looks at none of them."""
    nodes = list(ast.walk(ast.parse(source)))
    handed_on = {node.value for node in nodes if isinstance(node, ast.keyword) and node.arg is None}
    return [node.lineno for node in nodes if pries(node) and node not in handed_on]


@pytest.mark.long
def test_no_logic_compares_a_catalogue_key_or_unpacks_a_sentence():
    paths = {path for top in ("staff", "server") for path in (ROOT / top).rglob("*.py")} - WORDING
    assert len(paths) > 200
    assert {str(path): lines for path in paths if (lines := faults(path.read_text("utf-8")))} == {}


@pytest.mark.parametrize(
    "source",
    [
        'line.key != "amend.votes"',
        'key in ("explain.law", "explain.law_missed")',
        'refusal.key.startswith("journal.")',
        'match text.key:\n case "working.manual": pass',
        'line.source.facts.get("law")',
        '{"points": 1, **text.facts}',
    ],
)
def test_each_way_of_prying_is_seen(source):
    assert faults(source)
