"""The one thread that writes claims, so that a room full of phones never crowds the scribe out of the file."""

import threading
import time
from concurrent.futures import Future
from queue import SimpleQueue

from staff.election.claims.review import Claim
from staff.election.claims.table import add_claims
from staff.election.game_file import ElectionFile
from staff.election.routes.feed import ElectionFeed

# The file is left free for this long after each batch. A waiting writer looks at least as often.
SECONDS_BETWEEN_WRITES = 0.1


class Inbox:
    def __init__(self, feed: ElectionFeed) -> None:
        self._feed, self._game_file = feed, ElectionFile(feed.game_file.path)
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
                game = add_claims(self._game_file, [claim for claim, _ in batch])
                self._feed.refresh()
            except Exception as error:  # raised again in each sender's thread
                for _, written in batch:
                    written.set_exception(error)
            else:
                for _, written in batch:
                    written.set_result(not game.finished)
            time.sleep(SECONDS_BETWEEN_WRITES)
