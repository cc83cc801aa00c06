"""Mending the terms that have not been played, with as few new slips as will do."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

from msgspec import Struct

from staff.election.cards.procedure import SEATS
from staff.election.rules.entries import HouseRules, Lineup
from staff.election.rules.state import Game


def size_limits(house: HouseRules) -> tuple[int, int]:
    return house.term_size - 1, house.term_size + 1


def times_stood(game: Game) -> Counter[int]:
    return Counter(player for term in game.terms for player in term.candidates)


def times_scheduled(game: Game) -> Counter[int]:
    return Counter(player for lineup in game.schedule for player in lineup)


def still_owed(game: Game, players: Collection[int]) -> dict[int, int]:
    """How many more times each of these players should stand."""
    stood = times_stood(game)
    return {
        player.number: max(0, game.house.candidacies - stood[player.number]) if player.remains else 0
        for player in game.people(players)
    }


def repaired(game: Game, owed: Mapping[int, int], not_next: Collection[int] = ()) -> tuple[Lineup, ...]:
    """The upcoming terms once each player in `owed` has that many slips, and none of `not_next` is in the first.

    Terms are added or dropped only at the end, because a term's number is printed on its slips.
    """
    wanted = {**Counter(player for lineup in game.upcoming for player in lineup), **owed}
    count = _term_count(game, wanted, not_next)
    return _mended(_Draft(game, count, not_next, size_limits(game.house)), wanted)


def regrouped(game: Game, wanted: Mapping[int, int], terms: int) -> tuple[Lineup, ...]:
    """The upcoming terms as this many of even size, in which each player has the slips in `wanted`."""
    seats = sum(wanted.values())
    return _mended(_Draft(game, terms, (), (seats // terms, -(-seats // terms))), wanted)


def _mended(draft: "_Draft", wanted: Mapping[int, int]) -> tuple[Lineup, ...]:
    for player, slips in sorted(wanted.items()):
        draft.trim(player, slips)
    for player, slips in sorted(wanted.items(), key=lambda item: (-item[1], item[0])):
        draft.top_up(player, slips)
    draft.balance()
    return tuple(tuple(sorted(lineup)) for lineup in draft.lineups[draft.first :] if lineup)


def _term_count(game: Game, wanted: Mapping[int, int], not_next: Collection[int]) -> int:
    least, most = size_limits(game.house)
    planned = len(game.upcoming)
    demand = Counter((slips, player in not_next) for player, slips in wanted.items())

    def seats(terms: int) -> int:
        return sum(players * min(slips, terms - barred) for (slips, barred), players in demand.items())

    def misfit(terms: int) -> tuple[int, int]:
        return max(0, least * terms - seats(terms), seats(terms) - most * terms), abs(terms - planned)

    if seats(1) < (SEATS if planned else least):
        return 0
    return min(range(1, max(planned, sum(wanted.values()) // least) + 2), key=misfit)


class _Draft:
    """Every term's candidates. Those from `first` on may change; the earlier ones show who has met."""

    def __init__(self, game: Game, count: int, not_next: Collection[int], sizes: tuple[int, int]) -> None:
        self.first = game.term_number
        self.open = range(self.first, self.first + count)
        self.least, self.most = sizes
        self.not_next = not_next
        self.printed = [*game.schedule, *[()] * count][: self.open.stop]
        self.lineups = [set(lineup) for lineup in self.printed]
        if count:
            self.lineups[self.first] -= set(not_next)
        self.terms_of: defaultdict[int, set[int]] = defaultdict(set)
        for term, lineup in enumerate(self.lineups):
            for player in lineup:
                self.terms_of[player].add(term)

    def trim(self, player: int, slips: int) -> None:
        while len(held := self._slips(player)) > slips:
            self._remove(player, max(held, key=lambda term: (len(self.lineups[term]), term)))

    def top_up(self, player: int, slips: int) -> None:
        def drawbacks(term: int) -> tuple[int, ...]:
            size = len(self.lineups[term])
            return size >= self.most, size >= self.least, *self._clashes(player, term), size, term == self.first

        while len(self._slips(player)) < slips and (free := [term for term in self.open if self._may(player, term)]):
            self._add(player, min(free, key=lambda term: (drawbacks(term), -self._distance(player, term))))

    def balance(self) -> None:
        """Move players from the largest terms to the smallest until all are within the limits."""
        while self.open:
            sizes = {term: len(self.lineups[term]) for term in self.open}
            smallest, largest = min(sizes.values()), max(sizes.values())
            if (self.least <= smallest and largest <= self.most) or largest - smallest < 2:
                return
            sources = [term for term in self.open if sizes[term] == largest]
            targets = [term for term in self.open if sizes[term] == smallest]
            moves = [
                (player in self.printed[source], self._clashes(player, target, source), -source, player, target)
                for target in targets[:3]
                for source in sources
                for player in self.lineups[source]
                if self._may(player, target)
            ]
            if not moves:
                return
            _, _, source, player, target = min(moves)
            self._remove(player, -source)
            self._add(player, target)

    def _slips(self, player: int) -> list[int]:
        return [term for term in self.terms_of[player] if term >= self.first]

    def _may(self, player: int, term: int) -> bool:
        return player not in self.lineups[term] and not (term == self.first and player in self.not_next)

    def _clashes(self, player: int, term: int, leaving: int | None = None) -> tuple[int, int]:
        """Whether the player would stand in two terms running, and how many they would meet again."""
        others = self.terms_of[player] - {leaving}
        met = sum(len(self.lineups[term] & self.lineups[other]) for other in others if other is not None)
        return bool(others & {term - 1, term + 1}), met

    def _distance(self, player: int, term: int) -> int:
        return min((abs(term - other) for other in self.terms_of[player]), default=0)

    def _add(self, player: int, term: int) -> None:
        self.lineups[term].add(player)
        self.terms_of[player].add(term)

    def _remove(self, player: int, term: int) -> None:
        self.lineups[term].remove(player)
        self.terms_of[player].remove(term)


class SlipChange(Struct, frozen=True):
    player: int
    take_back: tuple[int, ...]
    hand_out: tuple[int, ...]


def slip_changes(before: Game, after: Game) -> list[SlipChange]:
    """The slips to collect and to hand out, for the terms that were still to come."""
    old, new = (_slips(game, before.term_number) for game in (before, after))
    return [
        SlipChange(player, tuple(sorted(old[player] - new[player])), tuple(sorted(new[player] - old[player])))
        for player in sorted({*old, *new})
        if old[player] != new[player]
    ]


def _slips(game: Game, played: int) -> defaultdict[int, set[int]]:
    slips = defaultdict(set)
    for number, lineup in enumerate(game.schedule[played:], start=played + 1):
        for player in lineup:
            slips[player].add(number)
    return slips
