"""Writing over nothing but what the same game wrote and nobody has changed. Anything else gets another name."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from msgspec import Struct

from staff.core.disk import drafted, unused_name, write_refusal
from staff.core.interrupts import point_of_no_return
from staff.core.text import Refusal, Text


class OwnFiles(Struct, frozen=True):
    """`digests` is a text file with the digest of each file that was written. Without it, more is kept."""

    digests: Path
    # The same of others, whose files may be replaced too.
    others: Sequence[Path] = ()

    def save(self, files: Mapping[Path, bytes]) -> list[Text]:
        """Every file is written out before any takes its place, so a full disk changes nothing. Says what was kept."""
        if folder := next(filter(Path.is_dir, files), None):
            raise Refusal("disk.is_folder", path=folder)
        with point_of_no_return(), ExitStack() as drafts:
            for path, content in files.items():
                drafts.enter_context(drafted(path)).write_bytes(content)
            told = [_kept(path) for path, content in files.items() if self._is_precious(path, content)]
        with suppress(OSError):
            self.digests.parent.mkdir(exist_ok=True)
            with self.digests.open("ab") as noted:
                noted.write(b"".join(_digest(content) + b"\n" for content in files.values()))
        return told

    def clear_away(self, paths: Iterable[Path]) -> tuple[list[Path], list[Text]]:
        """Those that were deleted, and what to say of those that were kept."""
        deleted, told = [], []
        for path in filter(Path.is_file, paths):
            if self._is_precious(path):
                told.append(_kept(path))
            else:
                path.unlink()
                deleted.append(path)
        return deleted, told

    def _is_precious(self, path: Path, replacement: bytes = b"") -> bool:
        try:
            content = path.read_bytes() if path.is_file() else b""
        except OSError:
            return True
        for noted in (self.digests, *self.others):
            with suppress(OSError):
                if _digest(content) in noted.read_bytes().split():
                    return False
        return content not in (b"", replacement)


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()


def _kept(path: Path) -> Text:
    kept = unused_name(path.with_stem(f"{path.stem}-old"))
    try:
        path.rename(kept)
    except OSError as error:
        raise write_refusal(path, error) from None
    return Text("disk.kept", name=path.name, path=kept)
