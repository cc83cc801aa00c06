"""From a text file's bytes to its text."""

from pathlib import Path

from staff.core.text import Language, Misuse, Refusal

# chardet has a name for each form, with and without a byte order mark.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# Among more encodings, one Japanese name in a list of Latin ones would be misread.
_ENCODINGS: dict[Language, tuple[str, ...]] = {
    "ja": (*_UNICODE, "cp932"),
    "en": (*_UNICODE, "cp932", "cp1252", "mac_roman", "euc_jp", "cp949", "gb18030"),
}


def decode(data: bytes, path: Path, language: Language, named: str | None = None) -> tuple[str, str | None]:
    """The text, and its encoding unless that is Unicode.

    `named` is for a file that is not Unicode, so that one flag can serve a roster and a deck.
    """
    import chardet  # most commands read no such file

    detected = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=_UNICODE if named else _ENCODINGS[language],
        no_match_encoding=None,
        compat_names=False,
    )
    encoding = detected["encoding"] or named
    if not encoding:
        raise Refusal("files.unknown_bytes", path=path)
    try:
        return data.decode(encoding), None if encoding in _UNICODE else encoding
    except UnicodeError as error:
        line = data[: getattr(error, "start", 0)].count(b"\n") + 1
        raise Refusal("files.bad_bytes", path=path, encoding=encoding, line=line) from None
    except (LookupError, ValueError):
        raise Misuse("files.unknown_encoding", encoding=encoding) from None
