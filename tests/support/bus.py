"""Games of Hide from the Bus, brought to the moment that a test needs."""

from msgspec.structs import replace

from staff.bus.bots.players import Bots
from staff.bus.game_file import BusFile
from staff.bus.inputs.town_file import read_town
from staff.bus.rules import entries as e
from staff.bus.rules.grids import GREY, OBSTACLE, Figure
from staff.bus.rules.rounds import settled, start
from staff.bus.rules.state import with_bus, with_grid, with_passengers
from staff.bus.rules.town import LETTERS
from staff.bus.rules.wants import wanted
from staff.bus.views.drawing import symbol
from staff.bus.views.lookup import SEATING
from staff.bus.views.reading import overruling, read_move
from staff.tabletop.cue import set_cue
from tests.support.side import NAMES, played

RULES = BusFile.rules
SHORT_TOWN = """
rounds = 3
figures = 2
min_distance = 1
homes = [2, 3]
starts = [[1], [2]]
grey_stops = [1]
routes = { red = [1, 2, 3] }
buses = [{ capacity = 3, route = "red", direction = "up", at = 3 }]
stops = { 1 = { size = [2, 2] }, 2 = { size = [2, 2] }, 3 = { size = [2, 2] } }
"""


def setup_for(names=NAMES[:4], language="en", seed=1, **keys):
    return e.Setup(language, SEATING.new_seats(names, language), read_town(None, len(names), keys), seed, True)


def new_game(players=4, **keys):
    return start(setup_for(NAMES[:players], **keys))


def play(game, *lines, overrule=None):
    """Lines as they follow `staff bus`."""
    for step, *words in map(str.split, lines):
        game = RULES.entered(game, overruling(game, read_move(game, step, words), overrule))
    return game


def passing(game):
    """Everybody passes until the buses have moved."""
    round = game.round
    while game.round == round and wanted(game).step == "action":
        game = play(game, "pass")
    return game


def _figure(game, letter, origin):
    if letter not in LETTERS:
        return {".": None, "g": GREY, "#": OBSTACLE}[letter]
    return Figure(LETTERS.index(letter), game.town.homes[LETTERS.index(letter)], origin)


def standing(game, stop, rows):
    return with_grid(game, stop, tuple(tuple(_figure(game, each, stop) for each in row) for row in rows.split()))


def parked(game, stop, rows, aboard, direction="up", upper=""):
    """Bus 1 is at the stop, with passengers who set out from stop 6."""
    route = game.town.routes_at(stop)[0]
    game = with_bus(standing(game, stop, rows), 1, replace(game.bus(1), at=stop, route=route, direction=direction))
    for is_upper, letters in zip((False, True)[: len(game.bus(1).decks)], (aboard, upper), strict=False):
        game = with_passengers(game, 1, is_upper, (_figure(game, each, 6) for each in letters))
    return game


def arriving(game, *arguments, **options):
    """As `parked`, with bus 1's exchange due, and no other."""
    game = parked(game, *arguments, **options)
    return settled(replace(game, turns=20, calls=((1, False), (1, True))[: len(game.bus(1).decks)]))


def text(game, figures):
    return "".join(symbol(game.town, each) for each in figures)


def seen(game, stop):
    """The stop's rows, and then each deck of bus 1."""
    rows = " ".join(text(game, row) for row in game.grids[stop])
    return rows, *(text(game, deck.passengers) for deck in game.bus(1).decks)


def show_exchange(path, part):
    """Every board stays on that one of the latest entry's exchanges."""
    game_file = BusFile(path)
    game_file.read()
    set_cue(path, game_file.history.revision, part, hold_seconds=3600)


def skip_exchanges(path):
    show_exchange(path, 99)


def bots_play(path, stop=lambda game: False):
    return BusFile(path).enter(lambda game: [each for each, _ in played(RULES, Bots(1), game, stop)]).game
