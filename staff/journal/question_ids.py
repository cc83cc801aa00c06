"""Ids for the open questions. They follow from the journal alone, so every process gives the same ones."""

import hashlib
from typing import Any, Generic, TypeVar

from staff.core.questions import Question
from staff.journal.game_file import GameFile
from staff.journal.history import History
from staff.journal.store import Row

S = TypeVar("S")
E = TypeVar("E")


def id_at(row: Row, *about: object) -> str:
    """The row's time tells it from the row of the same number in another game, or after a restore."""
    return f"{row.id}-{hashlib.sha256(repr((row.at, *about)).encode()).hexdigest()[:12]}"


class QuestionIds(Generic[S, E]):
    """An id names a subject and the row since which it has been open, so one that reopens has a new id."""

    def __init__(self, game_file: GameFile[S, E]) -> None:
        self._game_file = game_file
        self._start_again()

    def _start_again(self) -> None:
        self._history: History[E] = History()
        self._game: S | None = None
        self._latest: Row | None = None
        self._since: dict[str, int] = {}
        self._open: dict[str, Question[Any]] = {}

    def open(self) -> dict[str, Question[Any]]:
        """By id, the most pressing first, as of the file's latest reading."""
        rows, known = self._game_file.ledger.rows, self._history.revision
        if known and rows[known - 1 : known] != [self._latest]:
            self._start_again()
        if games := self._advance():
            questions = list(self._game_file.questions(games.pop(len(rows))))
            self._since = self._opening_rows({question.subject for question in questions}, games, len(rows))
            self._open = {id_at(rows[self._since[each.subject] - 1], each.subject): each for each in questions}
            self._latest = rows[-1]
        return self._open

    def _advance(self) -> dict[int, S]:
        """The game after each row that is new."""
        games = {}
        for record in self._game_file.history.records[self._history.revision :]:
            games[record.id] = self._game = self._game_file.rules.advanced(self._game, self._history, [record])
        return games

    def _opening_rows(self, subjects: set[str], earlier: dict[int, S], latest: int) -> dict[str, int]:
        """It looks backwards, since few questions stay open for long."""
        since = dict.fromkeys(subjects, latest)
        for row, game in reversed(earlier.items()):
            subjects = subjects.intersection(question.subject for question in self._game_file.questions(game))
            if not subjects:
                break
            since |= dict.fromkeys(subjects, row)
        return since | {subject: self._since[subject] for subject in subjects & self._since.keys()}
