"""From a text file's bytes to its text. Lists are too short for statistics, so the order of trial is fixed."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from staff.core.text import Misuse, Refusal, Text
from staff.formats.tables.unclear import Unclear, Way

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_FOREIGN_RUN = re.compile(r"([A-Za-z]?)([^\x00-\x7f]+)(?=([A-Za-z]?))")
_KANA = re.compile("[ぁ-ヶ]")
_HALF_WIDTH_KANA = re.compile("[｡-ﾟ]")
_UNASSIGNED = re.compile(r"[\x80-\x9f\ue000-\uf8ff]")
# What another encoding looks like when it is read as cp1252: rare signs, long runs, a capital inside a word.
_NOT_WESTERN = re.compile(r"[ƒ†‡ˆ‰‹›˜¤¦¨¬¯±µ¶¸¼½¾]|[^\x00-\x7f\xa0]{4}|[a-z][À-ÖØ-ÞŠŒŽŸ]|[ÃÂ][¡-¿]")
_OFFERED = ("cp932", "cp1252", "mac_roman", "euc-jp", "cp1250", "cp1251")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(data: bytes, path: Path, encoding: str | None = None) -> str:
    """`encoding` settles a file that is neither marked nor valid UTF-8, so one flag can serve roster and deck."""
    return text_and_encoding(data, path, encoding)[0]


def text_and_encoding(data: bytes, path: Path, encoding: str | None = None) -> tuple[str, str | None]:
    """As `decode`, with the encoding that was given or chosen, unless the file is plainly Unicode."""
    if encoding:
        try:
            b"a".decode(encoding, errors="ignore")
        except (LookupError, ValueError):
            raise Misuse("files.unknown_encoding", encoding=encoding) from None
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    # UTF-16 has a NUL at every line's end, if nowhere else.
    is_wide = data.count(b"\0") >= max(1, data.count(b"\n") // 2)
    chosen = None
    if marked:
        text = _strictly(data, marked, path)
    elif not is_wide and (utf8 := _attempt(data, "utf-8")) is not None:
        text = utf8
    elif encoding:
        text, chosen = _strictly(data, encoding, path), encoding
    elif is_wide:
        text = _unmarked_utf16(data, path)
    else:
        text, chosen = _legacy(data, path)
    if control := _BINARY.search(text):
        raise Refusal("files.control_character", path=path, line=text.count("\n", 0, control.start()) + 1)
    return text.rstrip("\x1a"), chosen


def _attempt(data: bytes, encoding: str) -> str | None:
    with suppress(UnicodeError):
        return data.decode(encoding)
    return None


def _strictly(data: bytes, encoding: str, path: Path) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        line = data[: getattr(error, "start", 0)].count(b"\n") + 1
        raise Refusal("files.bad_bytes", path=path, encoding=encoding, line=line) from None


def _unmarked_utf16(data: bytes, path: Path) -> str:
    readings = [text for name in ("utf-16-le", "utf-16-be") if (text := _attempt(data, name))]
    best = max(readings, key=lambda text: text.count("\n") + text.count("\r"), default="")
    if "\n" not in best and "\r" not in best:
        raise Refusal("files.not_a_table", path=path)
    return best


def _legacy(data: bytes, path: Path) -> tuple[str, str]:
    japanese, western = _attempt(data, "cp932"), _attempt(data, "cp1252")
    if western is not None and _NOT_WESTERN.search(western):
        western = None
    if japanese is not None and _UNASSIGNED.search(japanese) and not _KANA.search(japanese):
        japanese = None
    if japanese is not None and _HALF_WIDTH_KANA.search(japanese) and western is None and _attempt(data, "euc-jp"):
        japanese = None
    if japanese is not None and (_has_japanese_word(japanese) or (western is None and _has_compound(japanese))):
        return japanese, "cp932"
    if western is None:
        question = Text("files.ask_encoding", path=path)
        raise Unclear("files.unknown_bytes", path=path).asking(question, list(_ways_to_decode(data)))
    return western, "cp1252"


def _ways_to_decode(data: bytes) -> Iterator[Way]:
    """For a person to choose from, each with a line as it would read."""
    for encoding in _OFFERED:
        lines = (_attempt(data, encoding) or "").splitlines()
        if line := next((line for line in lines if not line.isascii()), None):
            start = max(0, next(place for place, letter in enumerate(line) if not letter.isascii()) - 12)
            yield Way(Text("files.way_encoding", encoding=encoding, text=line[start:][:30]), "--encoding", encoding)


def _has_japanese_word(text: str) -> bool:
    """An accented letter read as CP932 gives a lone character, glued to the Latin letters around it."""
    return any(
        _KANA.search(run) or not (before or after or _HALF_WIDTH_KANA.fullmatch(run))
        for before, run, after in _FOREIGN_RUN.findall(text)
    )


def _has_compound(text: str) -> bool:
    return any(len(run) > 1 and not (before and after) for before, run, after in _FOREIGN_RUN.findall(text))
