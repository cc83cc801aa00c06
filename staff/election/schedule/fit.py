"""The planner's work once the terms are drawn: ways to fit what is left into the time left, the gentlest first."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from staff.election.rules import referee
from staff.election.rules.entries import ChangeHouse, Entry, HouseRules, Reschedule
from staff.election.rules.state import Game
from staff.election.schedule import timing
from staff.election.schedule.pace import Pace, projection
from staff.election.schedule.planner import longest_speech
from staff.election.schedule.repair import regrouped, size_limits, times_stood

Way = Literal["as_it_is", "speeches", "terms", "candidacies"]
# The smallest term that is still an election.
_FEWEST_CANDIDATES = 3


class Refit(Struct, frozen=True):
    way: Way
    entries: tuple[Entry, ...]
    after: Game
    seconds: float


class _Shape(Struct, frozen=True):
    """A schedule by its numbers alone, which are all that its length depends on."""

    candidacies: int
    slips: Mapping[int, int]
    terms: int


class Refitter:
    def __init__(self, game: Game, pace: Pace, now: float) -> None:
        # Bots and rehearsals race, and a room that has been quick may not stay so.
        self.game, self.pace, self.now = game, replace(pace, overrun=max(0, pace.overrun)), now
        slips = Counter(player for lineup in game.upcoming for player in lineup)
        self._present = _Shape(game.house.candidacies, slips, len(game.upcoming))
        self._speech = game.house.speech_seconds

    def plans(self, seconds: float) -> list[Refit]:
        """A later way is offered only if it is the first that fits, or leaves longer speeches than those before it."""
        found: list[Refit] = []
        for way, shapes in self._ways():
            # The first plan changes as few slips as it can. A later one is there for the sake of its speeches.
            fits = [(shape, speech) for shape in shapes if (speech := self._longest_speech(shape, seconds))]
            if found:
                fits = sorted(
                    (fit for fit in fits if fit[1] > found[-1].after.house.speech_seconds), key=lambda fit: -fit[1]
                )
            if fits:
                found.append(self._plan(way, *fits[0]))
        return found

    def full_terms(self) -> Refit | None:
        """As few terms as the house's size calls for. No-shows and departures leave more."""
        seats, size = sum(self._present.slips.values()), self.game.house.term_size
        terms = max((2 * seats + size) // (2 * size), *self._present.slips.values(), 1)
        is_saving = terms < self._present.terms and -(-seats // terms) <= self._largest_term
        return self._plan("terms", replace(self._present, terms=terms), self._speech) if is_saving else None

    def least_seconds(self) -> float:
        speech = min(self._speech, timing.SHORTEST_SPEECH)
        return min(self._seconds(shape, speech) for _, shapes in self._ways() for shape in shapes)

    @property
    def _largest_term(self) -> int:
        return timing.largest_term(len(self.game.remaining))

    def _ways(self) -> Iterator[tuple[Way, list[_Shape]]]:
        present, stood = self._present, times_stood(self.game)
        yield "speeches", [present]
        yield "terms", self._groupings(present.candidacies, present.slips, present.terms - 1)
        for candidacies in range(present.candidacies - 1, 0, -1):
            slips = {player: min(held, max(0, candidacies - stood[player])) for player, held in present.slips.items()}
            if slips != present.slips:
                usual = round(sum(slips.values()) / self.game.house.term_size)
                yield "candidacies", self._groupings(candidacies, self._filled_up(slips), max(usual, *slips.values()))

    def _filled_up(self, slips: dict[int, int]) -> dict[int, int]:
        """One or two who have never stood need others to stand against, so those who have stood least keep a turn."""
        stood = times_stood(self.game)
        spare = sorted((player for player, held in slips.items() if not held), key=lambda player: stood[player])
        standing = len(slips) - len(spare)
        return slips | dict.fromkeys(spare[: max(0, _FEWEST_CANDIDATES - standing)] if standing else (), 1)

    def _groupings(self, candidacies: int, slips: Mapping[int, int], most: int) -> list[_Shape]:
        """The most terms first. Nobody can stand twice in one."""
        fewest = max(-(-sum(slips.values()) // max(1, self._largest_term)), *slips.values(), 0)
        return [_Shape(candidacies, slips, terms) for terms in range(most, fewest - 1, -1)]

    def _longest_speech(self, shape: _Shape, seconds: float) -> int | None:
        return longest_speech(self._speech, lambda speech: self._seconds(shape, speech) <= seconds)

    def _seconds(self, shape: _Shape, speech: int) -> float:
        rest = replace(self.game, changed_house=replace(self.game.house, speech_seconds=speech), upcoming=())
        closing = timing.closing_seconds(len(rest.remaining), rest.paperless)
        # With no term open, the clock has not yet started on the tally.
        around = projection(rest, self.pace).seconds_needed(self.now) if rest.open_term else closing
        return (
            around
            + timing.terms_seconds(shape.terms, sum(shape.slips.values()), speech)
            + shape.terms * self.pace.overrun
        )

    def _plan(self, way: Way, shape: _Shape, speech: int) -> Refit:
        game = self.game
        upcoming = (
            game.upcoming
            if shape is self._present
            else regrouped(game, shape.slips, shape.terms)
            if shape.terms
            else ()
        )
        size = (
            _size_for(game.house, [len(lineup) for lineup in upcoming])
            if upcoming != game.upcoming
            else game.house.term_size
        )
        house = ChangeHouse(speech, size, shape.candidacies)
        entries: list[Entry] = [] if house == house_entry(game) else [house]
        entries += [Reschedule(game.term_number + 1, upcoming)] if upcoming != game.upcoming else []
        return Refit(
            way if entries else "as_it_is", tuple(entries), referee.enter(game, *entries), self._seconds(shape, speech)
        )


def _size_for(house: HouseRules, sizes: list[int]) -> int:
    """Later repairs keep to the house's size, and must not undo the plan."""
    return round(sum(sizes) / len(sizes)) if sizes and max(sizes) > size_limits(house)[1] else house.term_size


def house_entry(game: Game) -> ChangeHouse:
    return ChangeHouse(game.house.speech_seconds, game.house.term_size, game.house.candidacies)
