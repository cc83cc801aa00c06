"""Mangled commands and console lines, through the real dispatcher and a real file."""

import shutil
from collections import Counter

import pytest

from staff.cli.dispatch import dispatch
from staff.console.commands import Transcript
from staff.console.screen import draw
from staff.core.parsing import printable
from staff.election.console.model import Console
from staff.election.decks import built_in_deck
from staff.election.game_file import ElectionFile
from staff.journal.audit import audit
from staff.journal.backup_folder import folder_beside
from staff.locale.layout import width
from tests.support.fuzzing import CONTROL, mutated, rounds
from tests.support.program import COMMANDS, session
from tests.support.scribe import an_evening, as_keys

# These start servers, take seconds, or name folders outside the test's own.
LEFT_OUT = ("open", "run", "serve", "party", "demo", "rehearse", "print", "backup")
LINES = [command.example.split()[1:] for command in COMMANDS.values() if command.name not in LEFT_OUT and command.part]
VOCABULARY = sorted({word for line in LINES for word in line[1:]} | {"--yes", "--accept", "--json", "P1", "final"})


@pytest.fixture
def moments(staff, monkeypatch, tmp_path):
    """The game file before each entry of an evening, with that entry."""
    monkeypatch.chdir(staff.folder)
    entries = an_evening(staff.create(12, deck=built_in_deck(40)), seed=2)
    (staff.folder / "signup.csv").write_text("Ann\nBob\n")
    saved = []
    for number, entry in enumerate(entries):
        saved.append((shutil.copy(staff.path, tmp_path / str(number)), entry))
        staff.game_file.ledger.enter(lambda _, entry=entry: [entry])
    return saved


def inside_the_folder(words):
    """No path that leaves it, and no NUL, which a command line cannot hold."""
    return [word.replace("/", "_").replace("\0", "") for word in words]


@pytest.mark.long
def test_any_command_line_is_done_or_refused_without_a_change(staff, moments):
    codes = Counter()
    for rng in rounds(700):
        shutil.copy(rng.choice(moments)[0], staff.path)
        before, terminal = staff.path.read_bytes(), Transcript([], can_ask=False, wants_hints=True)
        first, *rest = rng.choice(LINES)
        line = [first, *inside_the_folder(mutated(rng, rest, VOCABULARY))]
        code = dispatch(session(staff.path, terminal, rng.choice(["en", "ja"])), line)
        codes[code] += 1
        assert not any(CONTROL.search(each.content) for each in terminal.lines if each.tone != "qr"), line
        if code:
            assert staff.path.read_bytes() == before, line
            assert terminal.lines[-1].tone == "refusal" and len(terminal.lines[-1].content) < 900 + len(str(line)), line
        else:
            assert audit(staff.path, ElectionFile.rules), line
    assert min(codes[code] for code in (0, 1, 2)) > codes.total() / 10


@pytest.mark.long
def test_any_console_line_leaves_a_screen_that_fits_and_a_sound_game(staff, moments):
    recorded = 0
    for rng in rounds(400):
        file, entry = rng.choice(moments)
        shutil.copy(file, staff.path)
        # Each round is a game of its own, and would read through the backups of all before it.
        shutil.rmtree(folder_beside(staff.path), ignore_errors=True)
        console = Console(ElectionFile(staff.path), None, rng.choice(["en", "ja"]), "en")
        before = console.revision
        # The terminal passes on only what can be printed.
        line = printable(
            " ".join(inside_the_folder(mutated(rng, as_keys(entry).split(), ("+7", "red", "赤", "P1", "12"))))
        )
        for typed in (line, console.submit(line)):
            screen = draw(console, typed, 80, 24, "")
            rows = ["".join(text for _, text in row) for row in (*screen.above, *screen.below)]
            assert len(rows) < 24 and max(map(width, rows)) <= 80 and not CONTROL.search("".join(rows)), line
        recorded += console.revision > before
        assert audit(staff.path, ElectionFile.rules) == console.revision
    assert recorded > 40
