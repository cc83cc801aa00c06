"""Games of Woberg, brought to the moment that a test needs."""

from contextlib import chdir

from msgspec.structs import replace

from staff.cli.main import dispatch
from staff.cli.session import Session
from staff.console.commands import Transcript
from staff.desk.desk import Desk
from staff.woberg.board_file import read_board
from staff.woberg.bots import Bots
from staff.woberg.desk import WobergDesk
from staff.woberg.rules import entries as e
from staff.woberg.rules import referee
from staff.woberg.rules.wants import wanted
from staff.woberg.views.lookup import new_seats
from staff.woberg.views.reading import READERS, overruling

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
LONG_NAMES = ("Maximiliana Featherstonehaugh-Smythe", "勅使河原 美智子（営業第二部）", "<b>Bo</b>", "Åsa Öberg", "Ed")
DEFAULT = read_board(None, None)
SHORT_BOARD = 'rounds = 1\nscoring_rounds = [1]\nstacks = [["march"], ["lure"], ["poll"], ["recruit"], ["campaign"]]\n'


def setup_for(names=NAMES[:3], seed=1, language="en", **board):
    return e.Setup(language, seed, new_seats(names, language), replace(DEFAULT, **board))


def entry_for(game, line, player=None, overrule=None):
    step, *words = line.split()
    return overruling(game, READERS[step](game, words, player), overrule)


def play(game, *lines):
    """Lines as they follow `staff woberg`."""
    for line in lines:
        game = referee.enter(game, entry_for(game, line))
    return game


def bot_entries(game, stop=lambda game: False):
    """Each entry, checked, with the game after it."""
    bots = Bots(game.setup.seed)
    while not stop(game) and (entry := bots.next_entry(game)):
        game = referee.enter(game, entry)
        yield entry, game


def bots_play(path, stop=lambda game: False):
    desk = WobergDesk(path)
    return desk.enter(lambda game: [entry for entry, _ in bot_entries(game, stop)]).game


def at(step, round=0):
    return lambda game: wanted(game).step == step and game.round >= round


def _dispatched(staff, line, answers):
    """In this process, for tests of many lines."""
    terminal = Transcript(list(answers), can_ask=bool(answers), wants_hints=True)
    with chdir(staff.folder):
        code = dispatch(Session(Desk(staff.path), terminal, "en"), line.split())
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
