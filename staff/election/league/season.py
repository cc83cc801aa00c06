"""The table, as it stood after each evening."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from staff.election.league.evenings import Evening, Result


class Line(Struct, frozen=True):
    """One person's. Evenings go by their place in the season, from 0."""

    key: str
    rank: int
    points: int
    results: Mapping[int, Result]
    # The evenings that are not among their best.
    dropped: frozenset[int]

    @property
    def name(self) -> str:
        """As it was last written."""
        return self.results[max(self.results)].person.name

    @property
    def played(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return sum(result.place == 1 for result in self.results.values())


class Season(Struct, frozen=True):
    evenings: Sequence[Evening]
    best: int | None
    # One for each evening: best first, by `name_key`.
    tables: Sequence[Mapping[str, Line]]

    @property
    def lines(self) -> list[Line]:
        return list(self.tables[-1].values())

    @property
    def is_frozen(self) -> bool:
        return any(evening.is_frozen for evening in self.evenings)

    def climb(self, key: str, evening: int = -1) -> int | None:
        """The places that this evening gained them. None if they were not in the table before it."""
        evening %= len(self.tables)
        before = self.tables[evening - 1].get(key) if evening else None
        return before.rank - self.tables[evening][key].rank if before else None


def season_of(evenings: Sequence[Evening], best: int | None = None) -> Season:
    """There must be at least one evening."""
    results: dict[str, dict[int, Result]] = {}
    tables = []
    for index, evening in enumerate(evenings):
        results |= {key: {**results.get(key, {}), index: result} for key, result in evening.results.items()}
        tables.append(_table(results, best))
    return Season(evenings, best, tables)


def _table(results: Mapping[str, Mapping[int, Result]], best: int | None) -> dict[str, Line]:
    unranked = sorted((_line(key, own, best) for key, own in results.items()), key=lambda line: line.key)
    ranks: dict[tuple[int, int], int] = {}
    table = {}
    for place, line in enumerate(sorted(unranked, key=_merit, reverse=True), start=1):
        table[line.key] = replace(line, rank=ranks.setdefault(_merit(line), place))
    return table


def _line(key: str, results: Mapping[int, Result], best: int | None) -> Line:
    """Of two evenings with the same points, the earlier counts."""
    in_order = sorted(results, key=lambda index: -results[index].points)
    counted = in_order[:best]
    return Line(key, 0, sum(results[index].points for index in counted), results, frozenset(in_order[len(counted) :]))


def _merit(line: Line) -> tuple[int, int]:
    return line.points, line.won
