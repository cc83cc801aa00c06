"""A file from the page. It comes with every request that needs it, and is on the disk only while it is read."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from staff.core.parsing import shortened, tidy
from staff.formats.tables.reading import LARGEST_FILE
from staff.organiser.wording import Words

# A roster and a deck in Base64, each long enough for the reader to refuse, and the rest of the form.
LARGEST_REQUEST = 3 * LARGEST_FILE


class Upload(Struct, frozen=True):
    name: str
    content: bytes

    @property
    def shown(self) -> str:
        return shortened(tidy(re.split(r"[/\\]", self.name)[-1]), 60) or "?"


@contextmanager
def on_the_disk(upload: Upload, words: Words) -> Iterator[Path]:
    """Its own name is only ever shown."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "upload")
        path.write_bytes(upload.content)
        words.call(path, upload.shown)
        yield path
