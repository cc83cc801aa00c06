"""Whether `static/built` is what the pages' sources give. It needs no Node to tell."""

import hashlib
from collections.abc import Mapping

import msgspec

from staff.core.text import Refusal

# The build notes here the SHA-256 of each file that it read or wrote.
DIGESTS = "built/digests.json"


def plain(content: bytes) -> bytes:
    """A checkout on Windows may have other line ends."""
    return content.replace(b"\r\n", b"\n")


def check_build(files: Mapping[str, bytes]) -> None:
    """`files` are those of `static`, by their path in it."""
    try:
        digests = msgspec.json.decode(files.get(DIGESTS, b""), type=dict[str, str])
    except msgspec.DecodeError:
        raise Refusal("loading.stale", file=f"static/{DIGESTS}") from None
    for path, digest in digests.items():
        if path not in files or hashlib.sha256(plain(files[path])).hexdigest() != digest:
            raise Refusal("loading.stale", file=f"static/{path}")
