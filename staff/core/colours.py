"""The six chip colours, and numbers kept for each of them."""

from collections.abc import Iterable
from enum import IntEnum
from operator import add, mul

from staff.core.parsing import fold
from staff.core.text import Language

# Six numbers, indexed by Colour: a holding, the prices, or a change to either.
PerColour = tuple[int, ...]

NO_CHIPS: PerColour = (0,) * 6
_JAPANESE = ("赤", "黄", "緑", "青", "白", "ピンク")
_ALSO_TYPED = (
    "r 赤色 あか レッド",
    "y 黄色 き きいろ イエロー",
    "g 緑色 みどり グリーン",
    "b 青色 あお ブルー",
    "w 白色 しろ ホワイト",
    "p ピンク色 ぴんく 桃 桃色 もも",
)


class Colour(IntEnum):
    RED = 0
    YELLOW = 1
    GREEN = 2
    BLUE = 3
    WHITE = 4
    PINK = 5

    @property
    def key(self) -> str:
        return self.name.lower()

    def worded(self, language: Language) -> str:
        return _JAPANESE[self] if language == "ja" else self.key


_KEYS = tuple(colour.key for colour in Colour)
COLOUR_NAMES = {
    name: colour for colour in Colour for name in (colour.key, _JAPANESE[colour], *_ALSO_TYPED[colour].split())
}


def colour_named(word: str) -> Colour | None:
    return COLOUR_NAMES.get(fold(word))


def as_said(value: str) -> object:
    """A chosen colour is stored in English, and said in the reader's language. Any other value stays as it is."""
    return next((colour for colour in Colour if colour.key == value), value)


def by_name(numbers: PerColour) -> dict[str, int]:
    return dict(zip(_KEYS, numbers, strict=True))


def added(first: PerColour, second: PerColour) -> PerColour:
    return tuple(map(add, first, second))


def negated(numbers: PerColour) -> PerColour:
    return tuple(-number for number in numbers)


def tallied(chips: Iterable[Colour]) -> PerColour:
    drawn = list[int](chips)
    return tuple(map(drawn.count, range(len(NO_CHIPS))))


def worth(chips: PerColour, prices: PerColour) -> int:
    return int(sum(map(mul, chips, prices)))
