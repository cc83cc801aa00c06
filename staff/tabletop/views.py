"""The standings, and the parts of a sentence, that every table game shows alike."""

from collections.abc import Iterable
from functools import reduce
from typing import NotRequired, TypedDict

from staff.core.text import Text
from staff.locale.layout import Table
from staff.tabletop.rules import Seated
from staff.tabletop.seats import colour_name


def joined(sentences: Iterable[object]) -> object:
    return reduce(lambda first, then: Text("side.and_then", first=first, then=then), sentences)


def with_reason(entry: object, what: Text) -> Text:
    """A ruling has a `reason`, and so has a move that was `overruled`."""
    if reason := getattr(entry, "reason", ""):
        return Text("side.ruling", what=what, reason=reason)
    reason = getattr(entry, "overruled", "")
    return Text("side.overruled", what=what, reason=reason) if reason else what


def scores_line(game: Seated) -> Text:
    scores = [Text("side.pair", first=game.seat(n), second=game.scores[n]) for n in game.by_rank]
    return Text("side.scores", scores=scores)


def standings_table(game: Seated) -> Table:
    rows = [[game.rank(n), game.seat(n), colour_name(game.seat(n).colour), game.scores[n]] for n in game.by_rank]
    return Table("><<>", [Text(f"side.column_{name}") for name in ("rank", "name", "colour", "points")], rows)


class SeatData(TypedDict):
    """In data a player is a seat, counted from 1."""

    player: int
    name: str
    colour: str
    score: int
    bot: NotRequired[bool]


class StandingData(SeatData):
    rank: int
    winner: bool


class StandingsData(TypedDict):
    final: bool
    standings: list[StandingData]


class TableStatus(TypedDict):
    """What every table game's status has."""

    kind: str
    phase: str
    round: int
    rounds: int
    waiting_for: list[int]


def seat_data(game: Seated, player: int) -> SeatData:
    seat = game.seat(player)
    data: SeatData = {"player": player + 1, "name": seat.name, "colour": seat.colour, "score": game.scores[player]}
    return {**data, "bot": True} if seat.bot else data


def standings_data(game: Seated) -> StandingsData:
    return {
        "final": game.finished,
        "standings": [{"rank": game.rank(n), **seat_data(game, n), "winner": n in game.winners} for n in game.by_rank],
    }
