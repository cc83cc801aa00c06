"""How fast the evening is going, and when it will be over at that pace."""

from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from msgspec import Struct

from staff.election.rules import entries as e
from staff.election.rules.state import Game
from staff.election.schedule import timing


class Pace(Struct, frozen=True):
    """Times are in seconds since 1970."""

    # How many seconds a term has been taking beyond its allowance. It is the median, so that one break is no trend.
    overrun: float = 0
    # When the open term, or the pause after the latest, began. None before term 1.
    since: float | None = None
    deadline: float | None = None
    # Before term 1 there is no deadline yet, only the seconds that will be left when it is called.
    budget: float | None = None

    def seconds_left(self, now: float) -> float | None:
        return self.budget if self.deadline is None else self.deadline - now


class Projection(NamedTuple):
    """The evening ends `after` seconds after `due`, when the present step should end, or after now if that is later."""

    due: float
    after: float

    def seconds_needed(self, now: float) -> float:
        return max(0, self.due - now) + self.after


def pace_of(entries: Iterable[tuple[float, e.Entry]]) -> Pace:
    """From the entries in force, each with its time."""
    since = deadline = budget = opened = None
    speech, speakers, overruns = 0, 0, list[float]()
    for at, entry in entries:
        match entry:
            case e.Setup():
                speech = entry.house.speech_seconds
                budget = entry.minutes and entry.minutes * 60.0 - timing.opening_seconds(entry.paperless)
            case e.SetMinutes(minutes):
                budget = minutes * 60.0 - timing.PAPERLESS_OPENING
            case e.Start():
                speech = entry.house.speech_seconds
            case e.ChangeHouse():
                speech = entry.speech_seconds
            case e.SetDeadline(minutes) if since is None:
                budget = minutes * 60.0
            case e.SetDeadline(minutes):
                deadline = at + minutes * 60
            case e.OpenTerm():
                if since is None and budget is not None:
                    deadline, budget = at + budget, None
                # A term lasts until the next is called.
                if overruns and since is not None:
                    overruns[-1] += at - since
                since = opened = at
                speakers = len(entry.candidates)
            case e.Enact() if opened is not None:
                overruns.append(at - opened - timing.TERM_ROUTINE - speakers * speech)
                since = at
            case e.EndEarly():
                since = at
    return Pace(median(overruns) if overruns else 0, since, deadline, budget)


def projection(game: Game, pace: Pace) -> Projection:
    def seconds(candidates: int) -> float:
        return max(0, timing.term_seconds(candidates, game.house) + pace.overrun)

    since, closing = pace.since or 0, timing.closing_seconds(len(game.remaining), game.paperless)
    if game.phase == "tally":
        return Projection(since + closing - timing.RESULTS, timing.RESULTS)
    due = since + (seconds(len(game.open_term.candidates)) if game.open_term else 0)
    return Projection(due, sum(seconds(len(lineup)) for lineup in game.upcoming) + closing)


def minutes_behind(game: Game, pace: Pace, now: float) -> int | None:
    """Negative if the evening is ahead. None unless staff have said how long it may take."""
    left = pace.seconds_left(now)
    if left is None or game.finished or game.in_lobby:
        return None
    return round((projection(game, pace).seconds_needed(now) - left) / 60)
