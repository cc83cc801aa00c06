"""Writing for a sender who may repeat itself or be late: each answer or action is recorded once, or not at all."""

import threading
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any, Generic, TypeVar

import msgspec

from staff.core.questions import Question, Value
from staff.core.text import Refusal, Text
from staff.journal import store
from staff.journal.game_file import GameFile, Receipt
from staff.journal.ledger import Seen, Stale
from staff.journal.log import sentences
from staff.journal.noted_answers import Answered, answer_to
from staff.journal.previews import Preview
from staff.journal.question_ids import QuestionIds, id_at

S = TypeVar("S")
E = TypeVar("E")
T = TypeVar("T")


class NotOpen(Refusal):
    """The question has been answered, or the game has moved on. The text quotes the log, so it is for staff alone."""


def action_id(game_file: GameFile[Any, Any], action: object, basis: object = None) -> str:
    """It holds for as long as nothing is entered after the file's latest reading."""
    return id_at(game_file.ledger.rows[-1], action, basis)


class Answerer(Generic[S, E]):
    """For any number of threads. It needs a `game_file` of its own."""

    def __init__(self, game_file: GameFile[S, E]) -> None:
        self.game_file = game_file
        self._ids = QuestionIds(game_file)
        self._lock = threading.Lock()

    def questions(self) -> dict[str, Question[Any]]:
        with self._lock:
            self.game_file.read()
            return self._ids.open()

    def look(self, at: Callable[[Callable[[], dict[str, Question[Any]]]], T]) -> T:
        """`at` sees the file as it is now, undisturbed, and is given a way to get the open questions."""
        with self._lock:
            self.game_file.read()
            return at(self._ids.open)

    def answer(self, id: str, answer: Sequence[Value], write: Callable[[Question[Any], Seen], Receipt]) -> Receipt:
        return self._once(id, answer, partial(self._answering, id, write))

    def _answering(self, id: str, write: Callable[[Question[Any], Seen], Receipt], game: S, seen: Seen) -> Receipt:
        if (question := self._ids.open().get(id)) is None:
            raise NotOpen("question.closed", latest=self.game_file.latest_sentence(game))
        return write(question, seen)

    def preview(self, action: object, work_out: Callable[[S], Preview]) -> tuple[str, Preview]:
        """With the id under which it can be done, for as long as nothing else is entered."""
        with self._lock:
            preview = work_out(self.game_file.read())
            return self._id_of(action, preview), preview

    def act(self, id: str, action: object, work_out: Callable[[S], Preview]) -> Receipt:
        return self._once(id, action, partial(self._acting, id, action, work_out))

    def _acting(self, id: str, action: object, work_out: Callable[[S], Preview], game: S, seen: Seen) -> Receipt:
        preview = Preview([])
        # If the game has moved on, that is the reason to give.
        with nullcontext() if id.startswith(f"{self.game_file.history.revision}-") else suppress(Refusal):
            preview = work_out(game)
        if preview.write and self._id_of(action, preview) == id:
            return preview.write(seen)
        raise Refusal("question.moved_on", latest=self.game_file.latest_sentence(game))

    def _id_of(self, action: object, preview: Preview) -> str:
        if preview.since is None:
            return action_id(self.game_file, action, preview.basis)
        return id_at(self.game_file.ledger.rows[preview.since - 1], action, preview.basis)

    def _once(self, id: str, answer: object, write: Callable[[S, Seen], Receipt]) -> Receipt:
        sent = msgspec.json.encode(answer).decode()
        with self._lock:
            # A scribe's entry may land between the check and the write, and need not close this question.
            while True:
                with store.opened(self.game_file.path) as file:
                    game, earlier = self.game_file.ledger.catch_up(file), answer_to(file, id)
                if earlier:
                    return self._repeated(game, earlier[0] == sent, earlier[1])
                with suppress(Stale):
                    return write(game, Answered(self.game_file.history.revision, id, sent))

    def _repeated(self, game: S, is_same: bool, row: object) -> Receipt:
        history = self.game_file.history
        record = next((each for each in history.records if each.id == row), None)
        lines = (
            sentences(history, record, self.game_file.describer(game)) if record else [Text("question.done_already")]
        )
        if record and record.target is None and all(each.id != row for each in history.done):
            raise NotOpen("question.undone", what=lines[0])
        if not is_same:
            raise NotOpen("question.answered_otherwise", what=lines[0])
        return Receipt(game, lines)
