"""A program written against a release keeps working. The list is made by `scripts/released_names.py`."""

import ast
import json
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.released_names import arguments_of
from staff import moved
from staff.core.forwarding import named
from staff.games import GAMES
from tests.support.processes import FIXTURES

ROOT = Path(__file__).parent.parent
RELEASED = json.loads((FIXTURES / "names-12e19a1.json").read_text("utf-8"))


def breaks(released, thing):
    """Why a call that fitted the released arguments might not fit now."""
    takes = getattr(getattr(thing, "__init__", None) if isinstance(thing, type) else thing, "old_words", {})
    old_names = {new: old for old, new in takes.items() if old in released}
    now = [old_names.get(each, each) for each in arguments_of(thing)]
    placed, named_only = ([each for each in released if each.startswith((".", "**")) == way] for way in (False, True))
    for place, argument in enumerate(placed):
        if now[place : place + 1] not in ([argument], [f"{argument}="]):
            yield f"{argument} has moved or gone"
    yield from (f"{each} has gone" for each in named_only if not {each, f"{each}="} & set(now))
    added = [each for each in now[len(placed) :] if each not in named_only]
    yield from (f"{each} is newly needed" for each in added if not each.endswith("=") and "*" not in each)


def test_every_released_function_and_class_is_at_its_path_with_its_arguments():
    assert len(RELEASED) > 900
    found = {place: list(breaks(arguments.split(), named(place))) for place, arguments in RELEASED.items()}
    assert {place: faults for place, faults in found.items() if faults} == {}


@pytest.mark.parametrize("changed", [lambda b, a: 0, lambda a: 0, lambda a, b, c: 0, lambda a, *, b: 0])
def test_a_change_of_arguments_is_seen(changed):
    assert list(breaks(["a", "b"], changed))
    assert not list(breaks(["a", "b"], lambda a, b=0, c=0: 0))


def test_an_old_program_runs(staff):
    staff.create()
    program = """
from pathlib import Path
from staff_server.feed import Feed
import staff.views.show
from staff.desk.claims import ClaimReader
from staff.desk.kinds import desk_for
from staff.desk.stage import read_show
from staff.election import mishaps, rules
from staff.election.entries import OpenTerm

desk = desk_for(Path("game.staff"))
desk.enter(mishaps.open_term)
assert isinstance(desk.history.entries()[-1], OpenTerm)
assert rules.announced(ClaimReader(desk=desk).desk.read())["winners"] == []
assert read_show(desk=desk).stage == staff.views.show.Stage()
print(Feed(desk.path).page)
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=staff.folder, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("board.html\n", "")


def imported(folders):
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module:
                yield from ((path, node.module, alias.name) for alias in node.names)


def test_the_project_uses_no_old_name():
    old = {*moved.MODULES, *moved.NAMES}
    uses = imported(["staff", "server", "scripts", "tests"])
    assert [use for use in uses if {use[1], ".".join(use[1:]), ":".join(use[1:])} & old] == []


def test_shared_code_names_no_game_even_in_a_string():
    names = [kind.name for kind in GAMES.kinds]
    shared = [path for top in ("staff", "server") for path in (ROOT / top).rglob("*.py")]
    shared = [
        path
        for path in shared
        if not {*names, "games.py", "moved.py", "moved_calls.py"} & set(path.parts[len(ROOT.parts) :])
    ]
    assert len(shared) > 70
    strings = (
        (path.name, node.value)
        for path in shared
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )
    assert [each for each in strings if any(each[1] == name or f"staff.{name}" in each[1] for name in names)] == []
