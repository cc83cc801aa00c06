"""Hearing from the operating system that some process has committed to a game file."""

import os
import threading
from contextlib import suppress
from pathlib import Path

from watchdog.events import FileDeletedEvent, FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer


class _Listener(FileSystemEventHandler):
    def __init__(self) -> None:
        self.heard = threading.Event()

    def on_deleted(self, event: FileSystemEvent) -> None:
        if os.fsdecode(event.src_path).endswith("-journal"):
            self.heard.set()


def commit_notices(path: Path) -> threading.Event:
    """Set whenever SQLite deletes a rollback journal in the file's folder, which is how it commits."""
    listener, observer = _Listener(), Observer()
    # Other programs may have used up the system's watches, and that must not keep a game from being served.
    with suppress(OSError):
        observer.schedule(listener, str(path.resolve().parent), event_filter=[FileDeletedEvent])
        observer.start()
    return listener.heard
