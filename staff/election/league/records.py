"""The season's records."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeVar

from staff.core.names import some_people
from staff.core.text import Text
from staff.election.league.evenings import Evening
from staff.election.league.season import Season

_NAMES_SHOWN = 4
Figure = TypeVar("Figure", int, Fraction)


class Record(NamedTuple):
    label: Text
    figure: Text
    holders: list[object]


def day_of(evening: Evening) -> Text:
    day = evening.began
    return Text("story.day", year=day.year, month=day.month, day=day.day)


def records(season: Season) -> Iterator[Record]:
    """One evening sets none."""
    lines, count = season.lines, len(season.evenings)
    if count < 2:
        return

    def highest(figures: Mapping[str, Figure]) -> tuple[Figure | int, list[object]]:
        most = max(figures.values(), default=0)
        return most, some_people([line.name for line in lines if figures.get(line.key) == most], _NAMES_SHOWN)

    won, names = highest({line.key: line.won for line in lines})
    if won:
        yield Record(Text("league.most_won"), Text("league.n_evenings", count=won), names)

    least = max(2, (count + 1) // 2)
    totals = {line.key: sum(result.points for result in line.results.values()) for line in lines}
    mean, names = highest({line.key: Fraction(totals[line.key], line.played) for line in lines if line.played >= least})
    if mean:
        tenths = int(10 * mean + Fraction(1, 2))
        yield Record(
            Text("league.best_average", least=least), Text("league.n_points", points=f"{tenths / 10:.1f}"), names
        )

    led, names = highest(Counter(key for table in season.tables for key, line in table.items() if line.rank == 1))
    yield Record(Text("league.longest_lead"), Text("league.n_evenings", count=led), names)

    places, names = highest({line.key: max(_climbs(season, line.key)) for line in lines})
    if places:
        yield Record(Text("league.best_climb"), Text("league.n_places", count=places), names)

    played, names = highest({line.key: line.played for line in lines})
    yield Record(Text("league.most_played"), Text("league.n_of", count=played, total=count), names)

    crowd = max(evening.head_count for evening in season.evenings)
    largest = [each.game.title or day_of(each) for each in season.evenings if each.head_count == crowd]
    yield Record(
        Text("league.largest"), Text("league.n_people", count=crowd), [*largest[:2], *["…"] * bool(largest[2:])]
    )


def _climbs(season: Season, key: str) -> list[int]:
    return [season.climb(key, index) or 0 for index in range(len(season.evenings))]
