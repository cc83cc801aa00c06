"""The entries in force, row by row, and how to find and replace one of them."""

from collections.abc import Callable, Iterator, Mapping
from functools import reduce
from typing import TypeVar

from staff.election.rules import referee
from staff.election.rules.entries import Entry, OpenTerm, Setup, TermEntry
from staff.election.rules.state import Game

# By their number in the log. One command may have made several.
Rows = Mapping[int, tuple[Entry, ...]]
AnyEntry = TypeVar("AnyEntry", bound=Entry)


def newest_first(history: Rows, kind: type[AnyEntry], term: int | None = None) -> Iterator[tuple[int, AnyEntry]]:
    """A term's entries go back only to its opening: any before that belong to one that was abandoned."""
    for row, entries in reversed(list(history.items())):
        for entry in reversed(entries):
            if term is None or (isinstance(entry, TermEntry) and entry.term == term):
                if isinstance(entry, kind):
                    yield row, entry
                if term is not None and isinstance(entry, OpenTerm):
                    return


def latest(
    history: Rows, kind: type[AnyEntry], term: int | None, test: Callable[[AnyEntry], bool] = lambda entry: True
) -> tuple[int, AnyEntry] | None:
    return next(((row, entry) for row, entry in newest_first(history, kind, term) if test(entry)), None)


def replacing(history: Rows, row: int, old: Entry, *new: Entry) -> Rows:
    return {row: tuple(part for entry in history[row] for part in (new if entry is old else (entry,)))}


def game_before(history: Rows, row: int) -> Game:
    setup, *entries = (entry for each in history if each < row for entry in history[each])
    assert isinstance(setup, Setup)
    return reduce(referee.apply, entries, referee.start(setup))


def own_row(history: Rows) -> int:
    """Stands for the amendment's own number in the log, for entries that follow all the others."""
    return max(history) + 1
