"""Games of Woberg, brought to the moment that a test needs."""

from msgspec.structs import replace

from staff.woberg.bots.players import Bots
from staff.woberg.game_file import WobergFile
from staff.woberg.inputs.board_file import read_board
from staff.woberg.rules import entries as e
from staff.woberg.rules.wants import wanted
from staff.woberg.views.lookup import SEATING
from staff.woberg.views.reading import READERS, overruling
from tests.support.side import NAMES, played

DEFAULT = read_board(None, None)
SHORT_BOARD = 'rounds = 1\nscoring_rounds = [1]\nstacks = [["march"], ["lure"], ["poll"], ["recruit"], ["campaign"]]\n'


def setup_for(names=NAMES[:3], seed=1, language="en", **board):
    return e.Setup(language, seed, SEATING.new_seats(names, language), replace(DEFAULT, **board))


def entry_for(game, line, player=None, overrule=None):
    step, *words = line.split()
    return overruling(game, READERS[step](game, words, player), overrule)


def play(game, *lines):
    """Lines as they follow `staff woberg`."""
    for line in lines:
        game = WobergFile.rules.entered(game, entry_for(game, line))
    return game


def bot_entries(game, stop=lambda game: False):
    return played(WobergFile.rules, Bots(game.setup.seed), game, stop)


def bots_play(path, stop=lambda game: False):
    desk = WobergFile(path)
    return desk.enter(lambda game: [entry for entry, _ in bot_entries(game, stop)]).game


def at(step, round=0):
    return lambda game: wanted(game).step == step and game.round >= round
