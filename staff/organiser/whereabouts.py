"""A note in the folder of where its page is, so that a second start finds the first."""

import http.client
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

_NOTE = ".staff-open.json"


class Whereabouts(Struct, frozen=True):
    port: int
    key: str

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/?key={self.key}"


def already_open(folder: Path) -> Whereabouts | None:
    """The note may be left from a run that was killed, or copied with the folder."""
    with suppress(OSError, ValueError, LookupError, TypeError, OverflowError, http.client.HTTPException):
        where = msgspec.json.decode((folder / _NOTE).read_bytes(), type=Whereabouts)
        with closing(http.client.HTTPConnection("127.0.0.1", where.port, timeout=5)) as connection:
            connection.request("GET", "/api/folder", headers={"Authorization": f"Bearer {where.key}"})
            if msgspec.json.decode(connection.getresponse().read())["folder"] == str(folder):
                return where
    return None


@contextmanager
def noted(folder: Path, where: Whereabouts) -> Iterator[None]:
    """Only its owner can read it, since it holds the key."""
    note = folder / _NOTE
    note.unlink(missing_ok=True)
    with os.fdopen(os.open(note, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        file.write(msgspec.json.encode(where))
    try:
        yield
    finally:
        with suppress(OSError):
            note.unlink()
