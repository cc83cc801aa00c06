"""Small games with a deck in which every card's id says what it does."""

import random
from contextlib import contextmanager

import pytest

from staff.core.colours import Colour, by_name
from staff.core.text import LANGUAGES, Refusal
from staff.election.cards.base import CardSpec
from staff.election.rules import enactment, referee
from staff.election.rules import entries as e
from staff.election.schedule.planning import plan_schedule
from staff.locale import say

CARDS = {
    "shift": ("red +2, white -2", ""),
    "noblue": ("at end: if blue = 0 then +15", ""),
    "draw": ("each term: backers draw 1", ""),
    "repeal": ("repeal", ""),
    "up": ("red +10", ""),
    "zero": ("red = 0", ""),
    "double": ("red x2", ""),
    "crash": ("red -25", ""),
    "cash": ("proposer cash +10", ""),
    "drift": ("each term: red +1", ""),
    "boom": ("each term: red x2", ""),
    "rise": ("each term: green +1", "green"),
    "fall": ("each term: green -1", "green"),
    "trade": ("allow trading", ""),
    "byhand": ("manual", ""),
    "pick": ("chosen +4, proposer gets 1 chosen", ""),
    "level": ("dearest -3, cheapest +3", ""),
    "ice": ("freeze red", ""),
    "floor": ("floor all 8", ""),
    "pension": ("each term: proposer cash +3, losers get 1 pink", ""),
    "baron": ("at end: if most red then +30", ""),
    "solo": ("elections: one winner", ""),
    "allvote": ("elections: candidates vote", ""),
    "topfirst": ("elections: winner first", ""),
    "idle": ("pink +0", ""),
}
DECK = (
    *(CardSpec(name, effect, 50, topic) for name, (effect, topic) in CARDS.items()),
    CardSpec("rare", "blue +1", 1),
)
IDLE = ("idle", "idle")
ENVELOPE = (4, 0, 3, 0, 3, 0)
_SCHEDULES = {}


def setup_for(players=20, dealt=False, bank=100, deck=DECK, names=None, language="en", **house):
    """With `dealt`, everyone holds `ENVELOPE`."""
    house = e.HouseRules(**house)
    numbers = range(1, players + 1)
    entrants = tuple(e.Entrant(n, names[n - 1] if names else f"P{n}", "", ENVELOPE if dealt else None) for n in numbers)
    if (players, house) not in _SCHEDULES:
        _SCHEDULES[players, house] = plan_schedule(list(numbers), house, random.Random(1))
    mode = "dealt" if dealt else "counted"
    return e.Setup(language, 1, mode, bank, entrants, deck, _SCHEDULES[players, house], house)


def deck_of(*effects):
    """The usual test deck, with each of these as a card whose id is its notation."""
    return (*DECK, *(CardSpec(effect, effect, 50) for effect in effects))


def deck_with(**effects):
    """The usual test deck with these cards too, whose ids can be typed."""
    return (*DECK, *(CardSpec(name, effect, 50) for name, effect in effects.items()))


def new(players=20, **options):
    return referee.start(setup_for(players, **options))


def campaign(game, first=IDLE, second=IDLE, candidates=(1, 2, 3, 4, 5)):
    """The entries of a term in which the first two candidates pledge these cards."""
    term = game.term_number + 1
    return [e.OpenTerm(term, candidates), e.Pledge(term, candidates[0], first), e.Pledge(term, candidates[1], second)]


def winning_votes(game, candidates):
    """The first candidate comes first, the second second, and the third has one vote."""
    voters = len(game.present) - (0 if game.procedure.candidates_vote else len(candidates))
    return (voters - 5, 4, 1, 0, 0, 0, 0, 0, 0, 0)[: len(candidates)]


def opened(game, first=IDLE, second=IDLE, candidates=(1, 2, 3, 4, 5)):
    return referee.enter(game, *campaign(game, first, second, candidates))


def counted(game, *votes, accepted=False):
    term = game.terms[-1]
    votes = votes or winning_votes(game, term.candidates)
    return referee.enter(game, e.Count(term.number, term.candidates, votes, accepted))


def enacted(game, swaps=(), choices=()):
    return referee.enter(game, enactment.plan(game, swaps, choices)[0])


def played(game, first=IDLE, second=IDLE, *, swaps=(), choices=(), candidates=(1, 2, 3, 4, 5)):
    """A whole term that player 1 wins with `first`, and player 2 with `second`."""
    return enacted(counted(opened(game, first, second, candidates)), swaps, choices)


def finished(game):
    return referee.enter(game, *([e.EndEarly()] if game.upcoming else []), e.Finish(accepted=True))


def chips(**counts):
    return tuple(counts.get(colour.key, 0) for colour in Colour)


def prices(game):
    return by_name(game.prices)


def laws(game):
    return [law.card.id for law in game.laws]


@contextmanager
def refused(key, *mentions):
    """Expect this refusal, worded in both languages, with these words in the English."""
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.key == key
    english, japanese = (say(caught.value.text, language) for language in LANGUAGES)
    assert english != japanese
    for words in mentions:
        assert words in english


# Effects that no built-in deck has. As cards of `deck_of`, their ids are their notation.
FURTHER = (
    *("everyone cash +10", "everyone gets 1 red", "everyone loses 2 red", "proposer loses 2 pink", "proposer draws 2"),
    *("backers draw 1", "backers cash +5", "each term: backers cash +1, losers lose 1 green", "red = dearest"),
    *("at end: if most chips then -20", "at end: if fewest red then +30", "at end: if most votes then +7"),
    *("at end: if fewest cheapest then +9", "at end: if most cash then -4", "at end: if most wins then -6"),
    *("at end: if cash >= 10 then -15", "at end: +1 per vote", "at end: +10 per set", "elections: three winners"),
)
DESIGNED = tuple(CardSpec(f"own{number}", effect, 50) for number, effect in enumerate(FURTHER))
