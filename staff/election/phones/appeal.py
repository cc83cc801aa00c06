"""Whom a candidate's cards would please: each voter's own figure for them, worked out from what the room knows."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from staff.core.colours import Colour, PerColour
from staff.election.phones.advice import Forecast
from staff.election.phones.fortunes import Fortune
from staff.election.phones.gains import Gain, Setting
from staff.election.rules.holdings import certainty
from staff.election.rules.term import Term


class _Limits(NamedTuple):
    """Past this many scores, evenly spaced voters stand for the rest, if there can be enough of them."""

    scores: int
    smallest_sample: int


_IN_FULL = _Limits(10_000, 20)
# Six of these only pick the colour to promise.
_FOR_A_COLOUR = _Limits(1_500, 3)


class Voter(NamedTuple):
    number: int
    chips: PerColour
    # If they vote for the candidate.
    gain: Gain

    @property
    def gains(self) -> bool:
        return self.gain.worst > 0

    @property
    def may_gain(self) -> bool:
        return self.gain.worst <= 0 < self.gain.best

    @property
    def gains_later(self) -> bool:
        return self.gain.worst == self.gain.best == 0 and self.gain.each_term_worst > 0

    @property
    def may_lose(self) -> bool:
        return self.gain.worst < 0 or self.gain.each_term_worst < 0


class Appeal(NamedTuple):
    voters: int
    # How many of them have chips that are known, and those who were looked at. None if too much is open.
    known: int
    asked: Sequence[Voter] | None
    # Whether `asked` is only a sample, or has chips that are estimated.
    is_rough: bool
    # The colour that the candidate is taken to choose, where their cards let them and it matters to a voter.
    promise: Colour | None
    # The colours whose price is sure to rise, and all on which a voter's figure may hang.
    rising: Sequence[Colour]
    colours: Sequence[Colour]
    pays_backers: bool


def appeal(setting: Setting, term: Term, candidate: int, cards: Sequence[str]) -> Appeal:
    """`setting` must be of the game as the room knows it."""
    choosing = [card for card in cards if setting.game.card(card).effect.chooses_colour]
    if not choosing:
        return _canvass(setting, term, candidate, cards, None, _IN_FULL)

    def promising(colour: Colour, limits: _Limits) -> Appeal:
        decided = replace(term, choices=tuple((card, colour.key) for card in choosing))
        return _canvass(setting, decided, candidate, cards, colour, limits)

    ways = {colour: promising(colour, _FOR_A_COLOUR) for colour in Colour}
    colour = max(ways, key=lambda each: _popularity(ways[each]))
    best = ways[colour]
    if best.asked and len(best.asked) < best.known:
        return promising(colour, _IN_FULL)
    if any(each.asked != best.asked for each in ways.values()):
        return best
    rising = [one for one in best.rising if all(one in way.rising for way in ways.values())]
    return best._replace(promise=None, rising=rising)


def _popularity(found: Appeal) -> tuple[float, ...]:
    asked = found.asked or ()
    tallies = [(each.gains, each.gains_later, each.may_gain, not each.may_lose) for each in asked]
    return tuple(sum(column) / len(asked) for column in zip(*tallies, strict=True))


def _canvass(
    setting: Setting, term: Term, candidate: int, cards: Sequence[str], promise: Colour | None, limits: _Limits
) -> Appeal:
    game, forecast = setting.game, Forecast(setting, term, candidate, cards)
    known = [(each, each.holding.chips) for each in game.people(sorted(setting.voters)) if each.holding.chips]
    size = min(len(known), limits.scores // forecast.effort) if forecast.effort else 0
    sample = [known[place * len(known) // size] for place in range(size)]
    asked = None
    if forecast.effort and size >= min(len(known), limits.smallest_sample):
        gains = (forecast.gain(each.number, Fortune(chips, each.cash), True) for each, chips in sample)
        asked = [Voter(each.number, chips, gain) for (each, chips), gain in zip(sample, gains, strict=True) if gain]
    named = {colour for card in cards for colour in game.card(card).colours}
    moves = forecast.price_moves
    return Appeal(
        voters=len(setting.voters),
        known=len(known),
        asked=asked,
        is_rough=size < len(known) or any(certainty(game, each) != "exact" for each, _ in sample),
        promise=promise,
        rising=[colour for colour in Colour if moves and all(move[colour] > 0 for move in moves)],
        colours=[each for each in Colour if each in (*named, promise) or any(move[each] for move in moves)],
        pays_backers=forecast.pays_backers,
    )
