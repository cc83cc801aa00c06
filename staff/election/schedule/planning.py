"""Planning who stands when.

Terms are a graph's vertices and players its edges. The graph depends only on the head count and the
house rules, so one check of a head count holds for every seed; the seed deals the players onto its edges.
"""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise

from staff.election.rules.entries import HouseRules, Lineup

# What the search avoids, worst first. The lesser costs are for spreading a player's terms.
_TWICE_IN_A_TERM = 100_000
_TERMS_RUNNING = 1_000
_MEETING_AGAIN = 200
_SAME_HALF = 80
_TRIES_A_SEAT = 25
_FEWEST_TRIES = 4_000
_ATTEMPTS = 4
_REACH = 4


def term_count(players: int, house: HouseRules) -> int:
    seats = players * house.candidacies
    return max(house.candidacies, (2 * seats + house.term_size) // (2 * house.term_size))


def term_sizes(players: int, house: HouseRules) -> list[int]:
    """Large terms go at the ends, which have one neighbour to avoid, and small ones in the middle."""
    terms = term_count(players, house)
    size, larger = divmod(players * house.candidacies, terms)
    ends_first = sorted(range(terms), key=lambda term: (min(term, terms - 1 - term), -term))
    large = set(ends_first[:larger])
    return [size + (term in large) for term in range(terms)]


def plan_schedule(players: Sequence[int], house: HouseRules, rng: random.Random) -> tuple[Lineup, ...]:
    """Each term's candidates, in stage order."""
    sizes = term_sizes(len(players), house)
    lineups: list[list[int]] = [[] for _ in sizes]
    for player, terms in zip(rng.sample(players, len(players)), _best_graph(len(players), sizes), strict=True):
        for term in terms:
            lineups[term].append(player)
    return tuple(tuple(sorted(lineup)) for lineup in lineups)


def _best_graph(players: int, sizes: list[int]) -> list[list[int]]:
    attempts = []
    for attempt in range(_ATTEMPTS):
        search = _Search(players, sizes)
        # Keeping everyone to one early and one late term leaves too little room when terms are few.
        search.improve(random.Random(attempt), keep_rounds=attempt == 0)
        attempts.append(search)
        if search.clashes() == 0:
            break
    return min(attempts, key=_Search.clashes).terms_of


class _Search:
    """Starts with every player's terms evenly apart, then exchanges seats while that is no worse."""

    def __init__(self, players: int, sizes: list[int]) -> None:
        seats = [term for term, size in enumerate(sizes) for _ in range(size)]
        self.terms = len(sizes)
        self.terms_of = [seats[player::players] for player in range(players)]
        self.ideal_gap = self.terms / len(self.terms_of[0])
        self.sharing = Counter(pair for terms in self.terms_of for pair in combinations(sorted(terms), 2))
        self.reach = _REACH * max(sizes)

    def improve(self, rng: random.Random, keep_rounds: bool) -> None:
        players, rounds = len(self.terms_of), len(self.terms_of[0])
        seats = players * rounds
        tries = max(_FEWEST_TRIES, _TRIES_A_SEAT * seats) if rounds > 1 else 0
        for tried in range(tries):
            # Early on, a slightly worse exchange is taken too, to get out of dead ends.
            tolerance = _MEETING_AGAIN * 1.5 * rng.random() ** 8 * max(0.0, 1 - 2 * tried / tries)
            seat = rng.randrange(seats)
            other = (seat + rng.randint(1, self.reach)) % seats
            (round_a, a), (round_b, b) = divmod(seat, players), divmod(other, players)
            allowed = a != b and (round_a == round_b or not keep_rounds)
            if allowed and self._exchange(a, round_a, b, round_b) > tolerance:
                self._exchange(a, round_a, b, round_b)

    def _exchange(self, a: int, round_a: int, b: int, round_b: int) -> float:
        """Exchange two seats, and return the change in cost."""
        first, second = self.terms_of[a], self.terms_of[b]
        saved = self._lift(first) + self._lift(second)
        first[round_a], second[round_b] = second[round_b], first[round_a]
        return self._place(first) + self._place(second) - saved

    def _lift(self, terms: list[int]) -> float:
        ordered = sorted(terms)
        for pair in combinations(ordered, 2):
            self.sharing[pair] -= 1
        return self._cost(ordered)

    def _place(self, terms: list[int]) -> float:
        ordered = sorted(terms)
        cost = self._cost(ordered)
        for pair in combinations(ordered, 2):
            self.sharing[pair] += 1
        return cost

    def _cost(self, ordered: list[int]) -> float:
        cost: float = _MEETING_AGAIN * sum(self.sharing[pair] for pair in combinations(ordered, 2))
        for earlier, later in pairwise(ordered):
            gap = later - earlier
            cost += _TWICE_IN_A_TERM * (gap == 0) + _TERMS_RUNNING * (gap == 1) + (gap - self.ideal_gap) ** 2
        middle = (self.terms - 1) / 2
        return cost + _SAME_HALF * (ordered[0] > middle or ordered[-1] < middle)

    def clashes(self) -> int:
        gaps = Counter(later - earlier for terms in self.terms_of for earlier, later in pairwise(sorted(terms)))
        meetings = sum(count * (count - 1) // 2 for count in self.sharing.values())
        return _TWICE_IN_A_TERM * gaps[0] + _TERMS_RUNNING * gaps[1] + _MEETING_AGAIN * meetings
