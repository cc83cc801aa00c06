"""Majorities: who is paid what in one area, and in a general scoring."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from staff.woberg.rules.board import WOBERG, Board, Values

BONUS = 2
# One player's members, by place.
Members = Mapping[str, int]


class Share(Struct, frozen=True):
    """One player's part of an area's scoring."""

    members: int
    rank: int | None = None
    tied: bool = False
    value: int = 0
    campaign: int = 0
    home: int = 0

    @property
    def points(self) -> int:
        return self.value + self.campaign + self.home


class AreaScore(Struct, frozen=True):
    area: str
    values: Values
    # By seat.
    shares: tuple[Share, ...]


class Arrival(Struct, frozen=True):
    """Members who left Woberg for the region on a dial."""

    player: int
    region: str
    count: int


class Scoring(Struct, frozen=True):
    kind: Literal["general", "poll", "council"]
    round: int
    areas: tuple[AreaScore, ...]
    arrivals: tuple[Arrival, ...] = ()

    @property
    def points(self) -> list[int]:
        by_seat = zip(*(area.shares for area in self.areas), strict=True)
        return [sum(share.points for share in shares) for shares in by_seat]


def paid_ranks(players: int) -> int:
    return min(3, players - 1)


def score_area(
    values: Values, players: int, counts: Sequence[int], campaign: bool = False, at_home: Collection[int] = ()
) -> tuple[Share, ...]:
    """A share for each count. `players` is the size of the game, and `at_home` indexes `counts`."""
    paid = dict(enumerate(values[: paid_ranks(players)], start=1))
    shares, rank = [Share(0)] * len(counts), 1
    for count in sorted(set(counts) - {0}, reverse=True):
        group = [seat for seat, theirs in enumerate(counts) if theirs == count]
        tied = len(group) > 1
        rank += tied
        bonus = BONUS if rank == 1 else 0
        for seat in group:
            shares[seat] = Share(count, rank, tied, paid.get(rank, 0), bonus * campaign, bonus * (seat in at_home))
        rank += 1
    return tuple(shares)


class Position(Struct, frozen=True):
    """All that a scoring depends on. A table with its own board may have no leader or home to name."""

    board: Board
    members: tuple[Members, ...]
    homes: tuple[str, ...]
    leader: str

    def counts(self, place: str) -> list[int]:
        return [theirs.get(place, 0) for theirs in self.members]

    def score(self, area: str) -> AreaScore:
        values, at_home = self.board.values(area), [seat for seat, home in enumerate(self.homes) if home == area]
        return AreaScore(
            area, values, score_area(values, len(self.members), self.counts(area), area == self.leader, at_home)
        )


def general_scoring(position: Position, dials: Mapping[int, str], round: int) -> tuple[Scoring, tuple[Members, ...]]:
    """The scoring, and the members as it leaves them."""
    inside = position.counts(WOBERG)
    arrivals = tuple(Arrival(seat, region, inside[seat]) for seat, region in sorted(dials.items()) if inside[seat])
    members = [dict(theirs) for theirs in position.members]
    for arrival in arrivals:
        theirs = members[arrival.player]
        theirs[arrival.region] = theirs.get(arrival.region, 0) + theirs.pop(WOBERG)
    emptied = Position(position.board, tuple(members), position.homes, position.leader)
    areas = (position.score(WOBERG), *map(emptied.score, position.board.regions))
    return Scoring("general", round, areas, arrivals), emptied.members
