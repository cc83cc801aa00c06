from collections import Counter
from random import Random

from staff.bus.bots.players import Bots
from staff.bus.bots.random_players import RandomBots
from staff.bus.rehearsal.runner import trial
from staff.bus.rules.grids import GREY, OBSTACLE, at, figures
from staff.bus.rules.rounds import start
from staff.bus.rules.town import OPTIONS
from staff.bus.views.explanation import event_lines
from staff.bus.views.hints import hint
from staff.bus.views.narration import describe, status_lines
from staff.bus.views.reading import ACTIONS
from staff.core.text import LANGUAGES, Refusal
from staff.locale.layout import lines_of, width
from tests.support.bus import RULES, play, setup_for
from tests.support.marks import first_is_quick
from tests.support.side import LONG_NAMES, played

MIXED = [{key: value for key, value in OPTIONS.items() if Random(f"{n}{key}").random() < 0.5} for n in range(6)]
VARIANTS = [{}, OPTIONS, *({key: value} for key, value in OPTIONS.items()), *MIXED]


def census(game):
    waiting = [figure for grid in game.grids.values() for figure in figures(grid).values()]
    aboard = [figure for bus in game.buses for deck in bus.decks for figure in deck.passengers]
    held = [figure for supply in game.supplies for figure in supply]
    return Counter(
        (each.owner, each.destination) for each in (*waiting, *aboard, *held, *game.delivered, *game.discarded)
    )


@first_is_quick("bots", [Bots, RandomBots])
@first_is_quick(("seed", "options"), list(enumerate(VARIANTS)))
def test_figures_are_conserved_capacities_hold_and_the_game_ends(bots, seed, options):
    first = start(setup_for(LONG_NAMES[: 2 + seed % 3], rounds=7, **options))
    town, entries, language = first.town, [first.setup], ("en", "ja")[seed % 2]
    for entry, game in played(RULES, bots(seed), first):
        entries.append(entry)
        assert len(entries) < 7 * (20 + 12)
        assert census(game) == census(first)
        assert all(deck.room >= 0 for bus in game.buses for deck in bus.decks)
        assert all(bus.at in town.routes[bus.route] for bus in game.buses)
        assert all(at(game.grids[stop], cell) is OBSTACLE for stop in town.stops for cell in town.blocked(stop))
        assert all(each == GREY or each.owner == n for n, supply in enumerate(game.supplies) for each in supply)
        said = [describe([entry], game), hint(game), *(line for e in game.events for line in event_lines(game, e))]
        assert all(lines_of(thing, language)[0] for thing in said)
    assert game.winners and (game.round == 7 or any(map(game.has_delivered_all, game.players)))
    assert town.scoring == "distance" or game.scores == tuple(map(game.deliveries, game.players))
    assert RULES.replay(RULES.codec.entries(RULES.codec.encode(entries))) == game
    assert max(width(line) for thing in status_lines(game) for line in lines_of(thing, language)) <= 80


def test_bots_deliver_far_more_than_random_moves():
    setup = setup_for(LONG_NAMES[:3])
    sensible, random = (sum(trial(setup, bots(seed)).deliveries for seed in range(4)) for bots in (Bots, RandomBots))
    assert sensible > 3 * random


def test_any_typed_line_is_played_or_refused_in_both_languages():
    chance, accepted = Random(1), 0
    numbers = "0 1 1 2 2 3 4 6 ９ -1 1,1 1,2 ٣"
    vocabulary = f"{numbers} g 灰色 left 後ろ reverse 青 stop bus upper all arrived ?".split()
    for _, game in played(RULES, RandomBots(1), start(setup_for(rounds=4, **OPTIONS))):
        for step in [*ACTIONS, "off", "greys"] * 3:
            line = " ".join([step, *chance.choices(vocabulary, k=chance.randrange(5))])
            try:
                assert census(play(game, line, overrule=chance.choice([None, "agreed"]))) == census(game)
                accepted += 1
            except Refusal as refusal:
                assert all(lines_of(refusal.text, language)[0] for language in LANGUAGES)
    assert accepted > 30
