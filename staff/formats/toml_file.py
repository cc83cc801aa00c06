"""A table game's set-up file, however an editor has saved it."""

import re
import tomllib
from pathlib import Path
from typing import Any

from staff.core.text import Language, Refusal
from staff.formats.tables.decoding import decode

_MOST_KILOBYTES = 64


def read_toml(path: Path, language: Language) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_KILOBYTES * 1024 + 1)
    except FileNotFoundError:
        raise Refusal("files.missing", path=path) from None
    except OSError as error:
        raise Refusal("files.unreadable", path=path, cause=error.strerror or error) from None
    if len(data) > _MOST_KILOBYTES * 1024:
        raise Refusal("side.toml_too_large", path=path, kilobytes=_MOST_KILOBYTES)
    try:
        text, _ = decode(data, path, language)
    except Refusal:
        raise Refusal("side.toml_not_text", path=path) from None
    try:
        # Pasted text brings no-break spaces, and an input method full-width ones.
        return tomllib.loads(re.sub("[\xa0\u3000]", " ", re.sub("\r\n?", "\n", text)))
    except (ValueError, RecursionError) as error:
        raise Refusal("side.toml_syntax", path=path, cause=str(error)[:120]) from None
