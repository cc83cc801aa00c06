"""The one thread that writes claims, so that a room full of phones never crowds the scribe out of the file."""

import threading
import time
from concurrent.futures import Future
from queue import SimpleQueue

from staff.desk.claims import add_claims
from staff.desk.desk import Desk
from staff.views.claims import Claim

from .feed import Feed

# The file is left free for this long after each batch. A waiting writer looks at least as often.
SECONDS_BETWEEN_WRITES = 0.1


class Inbox:
    def __init__(self, feed: Feed) -> None:
        self._feed, self._desk = feed, Desk(feed.desk.path)
        self._queue: SimpleQueue[tuple[Claim, Future[bool]]] = SimpleQueue()
        threading.Thread(target=self._write, daemon=True).start()

    def deliver(self, claim: Claim) -> bool:
        """True once the claim is on the disk; false if the game has finished. May raise the file's `Refusal`."""
        written: Future[bool] = Future()
        self._queue.put((claim, written))
        return written.result()

    def _write(self) -> None:
        while True:
            batch = [self._queue.get()]
            batch += [self._queue.get() for _ in range(self._queue.qsize())]
            try:
                game = add_claims(self._desk, [claim for claim, _ in batch])
                self._feed.refresh()
            except Exception as error:  # raised again in each sender's thread
                for _, written in batch:
                    written.set_exception(error)
            else:
                for _, written in batch:
                    written.set_result(not game.finished)
            time.sleep(SECONDS_BETWEEN_WRITES)
