"""What the side games' tests share."""

from contextlib import chdir

from staff.cli.dispatch import dispatch
from staff.console.commands import Transcript
from tests.support.program import session

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
LONG_NAMES = ("Maximiliana Featherstonehaugh-Smythe", "勅使河原 美智子（営業第二部）", "<b>Bo</b>", "Åsa Öberg", "Ed")


def played(rules, bots, game, stop=lambda game: False):
    """Each of the bots' entries, checked, with the game after it."""
    while not stop(game) and (entry := bots.next_entry(game)):
        game = rules.entered(game, entry)
        yield entry, game


def _dispatched(staff, line, answers):
    """In this process, for tests of many lines."""
    terminal = Transcript(list(answers), can_ask=bool(answers), wants_hints=True)
    with chdir(staff.folder):
        code = dispatch(session(staff.path, terminal, "en"), line.split())
    return code, terminal.lines


def ask(staff, line, answers=()):
    code, lines = _dispatched(staff, line, answers)
    assert code == 0, lines
    return "\n".join(line.content for line in lines)


def refused(staff, line, code=1):
    before = staff.contents()
    exit_code, lines = _dispatched(staff, line, ())
    assert (exit_code, [line.tone for line in lines]) == (code, ["refusal"]), lines
    assert staff.contents() == before
    return lines[0].content
