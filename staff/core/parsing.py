"""Reading what people type: any width, any case, any dash."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from staff.core.text import Misuse, Refusal

LARGEST_NUMBER = 999_999

# NFKC leaves these alone. An input method gives the long-vowel mark for the minus key.
_DASHES = re.compile(r"[\u2010-\u2015\u2212]|ー(?=\d)")
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffe\uffff\ud800-\udfff]")
# These draw nothing either, but `printable` keeps them: emoji and some scripts need them between other characters.
_BLANK = re.compile(
    r"[\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2061-\u206f\u2800\u3164\ufe00-\ufe0f\uffa0"
    r"\ufff0-\ufffc\U00016fe4\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# Letters that Unicode does not take apart into a plain one and an accent, and the old forms of kanji in surnames.
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th"}
    | dict(zip("øłđðħıŧŋ髙﨑嵜𠮷邊邉齋齊濱澤廣國櫻德惠眞嶋", "olddhitn高崎崎吉辺辺斎斉浜沢広国桜徳恵真島", strict=True))
    | dict.fromkeys("'‘ʻʼ.,-・")
)
# Each join compares the names of the whole room.
_NAMES_KEPT = 2_048
_INTEGER = re.compile(r"[+-]?[0-9]{1,18}")


def printable(text: str) -> str:
    """The text without anything that could steer a terminal or reorder a line."""
    return _CONTROL.sub(" ", _INVISIBLE.sub("", _ESCAPE_SEQUENCE.sub("", text)))


def is_visible(text: str) -> bool:
    """Whether there is anything to see, beyond accents with nothing under them."""
    kinds = map(unicodedata.category, _BLANK.sub("", printable(text)))
    return any(kind[0] not in "ZM" and kind != "Cf" for kind in kinds)


def tidy(text: str) -> str:
    """A name or reason as it is stored: one line, single spaces, composed accents."""
    # Only marks are composed: NFC would also replace the variant kanji in some surnames.
    composed = re.sub(r".[\u0300-\u036f\u3099\u309a]+", lambda mark: unicodedata.normalize("NFC", mark[0]), text)
    return " ".join(printable(composed).split())


@lru_cache(_NAMES_KEPT)
def fold(text: str) -> str:
    """The form in which typed words are compared: `ＲＥＤ　−２` gives `red -2`."""
    return tidy(_DASHES.sub("-", unicodedata.normalize("NFKC", text)).casefold())


@lru_cache(_NAMES_KEPT)
def loose(text: str) -> str:
    """`fold`, also ignoring spaces, what cannot be seen, accents and the kind of kana, for finding a name."""
    bare = re.sub(r"[\u0300-\u036f\s]", "", unicodedata.normalize("NFD", fold(_BLANK.sub("", text)))).replace("’", "'")
    return re.sub("[ァ-ヶ]", lambda kana: chr(ord(kana[0]) - 0x60), unicodedata.normalize("NFC", bare))


def plain(text: str) -> str:
    """`loose`, as typed without the special letters or the punctuation: `Søren O'Neill` gives `sorenoneill`."""
    return loose(text).translate(_PLAIN_LETTERS)


def form_for(typed: str, names: Iterable[str]) -> Callable[[str], str]:
    """How to compare with these names: `plain`, unless a whole name or a special letter was typed as it is there."""
    wanted = loose(typed)
    is_special = wanted != plain(typed)
    return loose if any(wanted in name if is_special else wanted == name for name in map(loose, names)) else plain


def words(arguments: Iterable[str]) -> list[str]:
    """Folded words. A shell does not split at a full-width space or a comma, so this does."""
    line = re.sub(r"\s*=\s*", "=", fold(" ".join(arguments)))
    return [word for word in re.split(r"[\s,、]+", line) if word]


def as_integer(text: str) -> int | None:
    folded = fold(text)
    return int(folded) if _INTEGER.fullmatch(folded) else None


def integer(text: str) -> int:
    """A whole number within the limit, or a refusal."""
    number = as_integer(text)
    if number is None:
        raise Misuse("typed.not_a_number", typed=shortened(text))
    if abs(number) > LARGEST_NUMBER:
        raise Refusal("typed.too_large", typed=number, limit=LARGEST_NUMBER)
    return number


def shortened(text: str, limit: int = 40) -> str:
    """Enough of some bad input to recognise it in a message."""
    return text if len(text) <= limit else text[: limit - 1] + "…"


def is_yes(answer: str) -> bool:
    return fold(answer) in ("y", "yes", "1", "はい")
