"""The one thread that writes for the phones. What arrives during one commit shares the next."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from werkzeug.exceptions import HTTPException

from staff.core.text import Refusal
from staff.election.game_file import ElectionFile
from staff.election.paperless.ledger import Writing
from staff.web.answering import NotSaved

T = TypeVar("T")
Job = Callable[[Writing], T]
# A scribe gives up after ten seconds, and is sure of a turn long before.
_LONGEST_HOLD, _PAUSE = 0.5, 0.11


class PostOffice:
    def __init__(self, path: Path) -> None:
        self.game_file = ElectionFile(path)
        self._queue: SimpleQueue[tuple[Job[Any], Future[Any]]] = SimpleQueue()
        threading.Thread(target=self._write, daemon=True).start()

    def send(self, job: Job[T]) -> T:
        """Returns once it is on the disk. A job that refuses must do so before it writes."""
        done: Future[T] = Future()
        self._queue.put((job, done))
        return done.result()

    def _write(self) -> None:
        # So that the first ballot after a restart does not wait for a replay.
        with suppress(Refusal):
            self.game_file.read()
        while True:
            self._commit([self._queue.get()])
            busy_since = time.monotonic()
            while not self._queue.empty():
                if time.monotonic() - busy_since > _LONGEST_HOLD:
                    time.sleep(_PAUSE)
                    busy_since = time.monotonic()
                self._commit([self._queue.get() for _ in range(self._queue.qsize())])

    def _commit(self, batch: list[tuple[Job[Any], Future[Any]]]) -> None:
        try:
            # Any long replay is done before the scribe's lock is taken.
            self.game_file.read()
            with self.game_file.ledger.writing(any_game=True) as writing:
                results = [_attempt(job, writing) for job, _ in batch]
        except Exception as error:  # raised again in each sender's thread
            results = [NotSaved.of(error.text) if isinstance(error, Refusal) else error] * len(batch)
        for (_, done), result in zip(batch, results, strict=True):
            if isinstance(result, Exception):
                done.set_exception(result)
            else:
                done.set_result(result)


def _attempt(job: Job[T], writing: Writing) -> T | Exception:
    try:
        return job(writing)
    except (Refusal, HTTPException) as refusal:
        return refusal
